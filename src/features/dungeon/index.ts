export { dungeonScreen } from './feature';
export { PlayersMap } from './level-map';
export { PaperMap } from './paper-map';
export { PlayersPicture } from './players-picture';
