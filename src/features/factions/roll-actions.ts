import type { Page } from '../../game/binder';
import { factionNow, rollFactions, rollGoal } from '../../game/factions';
import type { State } from '../../store/state';
import type { Action, Actions } from '../frame';

export const ROLL_FACTIONS: Action = {
  label: 'Roll factions',
  group: 'new',
  run: (store) => store.play(rollFactions),
};

export function goalActions({ view }: State, page: Page): Actions {
  if (page.kind !== 'faction') return [];
  const { goal, obstacle, isReached } = factionNow(view, page);
  return [
    // A goal that is reached must be decided first.
    !isReached && {
      label: 'Roll a goal',
      title: goal
        ? `Roll another goal for ${page.name}, in place of this one`
        : `Roll a goal for ${page.name}`,
      prominence: goal && !obstacle ? 'low' : 'high',
      group: 'new',
      run: (store) => store.play(rollGoal(page.id)),
    },
    { ...ROLL_FACTIONS, title: 'Roll three or four Houses, temples and cults, with goals' },
  ];
}
