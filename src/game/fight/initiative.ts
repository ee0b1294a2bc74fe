import type { ResultOf } from '../../engine/rollers';
import { defineRoll, type Display } from '../core';

const initiativeDisplay = ({ party, opposition }: ResultOf<'rollInitiative'>): Display => ({
  panel: 'other',
  place: 'Initiative',
  headline: `${party === opposition ? 'Both sides act at once' : party > opposition ? 'The party acts first' : 'The opposition acts first'} (party ${party}, opposition ${opposition})`,
  lines: [
    { path: 'party', label: 'Party', text: `${party}`, minor: true },
    { path: 'opposition', label: 'Opposition', text: `${opposition}`, minor: true },
  ],
});

export const INITIATIVE = defineRoll({
  roller: 'rollInitiative',
  isIncidental: true,
  inputs: () => ({}),
  effects: (result) => ({ display: initiativeDisplay(result), aside: true }),
});
