import { memo, type Fact, type World } from '../core';
import type { CreaturesState } from '../creatures';
import type { Effect } from './state';

/** Forgets the effects that had already ended before the clock moved. */
export function dropEndedEffects({ fight }: World, { from }: Fact<'clock'>): void {
  if (fight.effects.some(({ until }) => until <= from))
    fight.effects = fight.effects.filter(({ until }) => until > from);
}

const timedConditions = memo((conditions: CreaturesState['conditions']): Effect[] => {
  const timed = [...conditions.values()].flat().filter(({ until }) => until !== undefined);
  return [
    ...new Map(
      timed.map(({ kind, until = 0, label = kind }) => [`${label} ${until}`, { name: label, until }]),
    ).values(),
  ];
});

/** Returns the effects and timed conditions that are running, or that ended as the clock last moved. */
export const runningEffects = ({ fight, creatures, clock }: World): Effect[] => [
  ...fight.effects,
  ...timedConditions(creatures.conditions).filter(({ until }) => until > clock.previous),
];
