export { chronicleOf, type ChronicleDay } from './chronicle/chronicle';
export { playersFeature } from './feature';
export { seenLevel, type SeenLevel } from './level-map';
export { isSeen, playersView, type PlayersView } from './log';
export { seenMarsh, type SeenMarsh } from './marsh-map';
export { seenPicture, type SeenPicture } from './picture-map';
export { draftRecap } from './recap';
export { seenWard } from './ward';
export { momentOf, playersWindowView, type PlayersWindowView, type Shown } from './window';
