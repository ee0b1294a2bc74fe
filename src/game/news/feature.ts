import type { Feature } from '../core';
import { NEWS_FACTS, type NewsState } from './state';

declare module '../core/extensions' {
  interface World {
    news: NewsState;
  }
  interface FactKinds extends Readonly<typeof NEWS_FACTS> {}
}

export const newsFeature: Feature = {
  version: 2,
  initialState: () => ({ news: { items: [], retellings: new Map() } }),
  facts: NEWS_FACTS,
};
