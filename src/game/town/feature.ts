import type * as z from 'zod/mini';
import type { Feature } from '../core';
import { bringTownNews, TOWN_NEWS, visitorSchema } from './town-news';

declare module '../core/extensions' {
  interface RolledEntityKinds {
    visitor: z.infer<typeof visitorSchema>;
  }
}

export const townFeature: Feature = {
  version: 1,
  moves: [TOWN_NEWS],
  rolledEntities: { visitor: { schema: visitorSchema, identityKey: ({ person }) => person } },
  afterTimePasses: bringTownNews,
};
