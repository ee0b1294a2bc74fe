export const NEWS_ROLLERS = {};
