export { VILLAGES_ROLLERS } from './rollers';
