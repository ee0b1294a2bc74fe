export { newsFeature } from './feature';
export { newsKey, type News } from './state';
export { isHeard, newsFrom, newsToPassOn, retellingsOf, tellNews } from './telling';
