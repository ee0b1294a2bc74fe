export { LOG_ROLLERS } from './rollers';
