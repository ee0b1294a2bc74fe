export { playersScreen } from './feature';
export { PlayersWindow } from './window';
