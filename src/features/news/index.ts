export { RecentNews } from './recent-news';
