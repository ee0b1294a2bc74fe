export { NEWS_ROLLERS } from './rollers';
