export { Jottings } from './jottings';
export { Log } from './log';
