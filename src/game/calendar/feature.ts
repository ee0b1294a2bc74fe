import type { Feature, View } from '../core';
import type { Upcoming } from './upcoming';

declare module '../core/feature' {
  interface Feature {
    /** Lists what the feature has to come. Something that repeats is listed once, at its next time. */
    upcoming?: (view: View) => Upcoming[];
  }
}

export const calendarFeature: Feature = { version: 1 };
