export { newsFeature } from './feature';
export { newsKey, type News } from './state';
export { freshNews, isHeard, newsFrom, retellingsOf, tellNews } from './telling';
