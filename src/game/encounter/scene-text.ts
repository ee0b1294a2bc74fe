import { join } from '../../engine/dice';
import type { Encounter } from '../../engine/encounter';
import type { Library } from '../../engine/library';
import { capital, joined, type Line } from '../core';
import { lookRulings } from '../creatures';

/** Returns the box to read aloud: where they are, and what they look like. The players get it with the entry. */
export function sceneLines(library: Library, encounter: Encounter): Line[] {
  const { at, path, where, look } = encounter;
  const text = joined([where, look], ' ');
  if (!text) return [];
  return [
    {
      path: join(at, 'where'),
      otherPaths: [join(path, 'look')],
      label: 'Scene',
      text,
      player: text,
      aloud: true,
      rulings: lookRulings(library, encounter),
    },
  ];
}

/** Returns what they are doing, and the motive behind it. The motive is a full line only if it must stand alone. */
export function doingLines({ at, doing, motive = 'inscrutable' }: Encounter): Line[] {
  const motiveLine: Line = {
    path: join(at, 'motive'),
    label: 'Motive',
    text: capital(motive),
    rulings: ['E4'],
  };
  if (!doing) return [motiveLine];
  return [
    {
      path: join(at, 'doing'),
      otherPaths: [join(at, 'reason')],
      label: 'Doing',
      text: doing,
      detail: `motive: ${motive}`,
    },
    { ...motiveLine, minor: true },
  ];
}
