export { creaturesScreen } from './feature';
export { StatLine } from './stat-line';
