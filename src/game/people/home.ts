import type { Hex } from '../../engine/region';
import type { View } from '../core';
import type { Person } from './known';

/** Says where a rolled person lives. `isUnknown` means that it is a village which the players' map does not have. */
export interface Home {
  hex?: Hex;
  place?: string;
  isUnknown?: boolean;
}

declare module '../core/feature' {
  interface Feature {
    /** Returns a person's home, if they belong to one of the feature's places. */
    homeOf?: (view: View, person: Person) => Home | undefined;
  }
}

/** Someone who belongs to no place lives where they were first met. */
export function homeOf(view: View, person: Person): Home {
  for (const feature of view.game.features) {
    const home = feature.homeOf?.(view, person);
    if (home) return home;
  }
  return { hex: person.met?.hex, place: person.met?.place };
}
