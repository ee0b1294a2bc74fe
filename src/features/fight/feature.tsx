import { heldIn, roll } from '../../game/core';
import { helplessIn, INITIATIVE } from '../../game/fight';
import type { ScreenFeature } from '../frame';
import { fight, FightButton, fightOrFlee, fightWhatIsShown } from './fight-button';
import { FightSteps } from './steps';
import { prisonerAction } from './take-prisoners';

export const fightScreen: ScreenFeature = {
  commands: [
    { title: 'Fight what is shown', run: fightWhatIsShown, keys: ['F'] },
    { title: 'Fight: start one with no foes yet', run: (store) => fight(store) },
    { title: 'Initiative, a d6 a side', run: (store) => store.play(roll(INITIATIVE, undefined)) },
  ],
  lineControls: ({ entry }, entities) =>
    heldIn({ holds: entities }, 'band').map(
      ({ id, beyond }, index) => beyond && <FightButton key={index} entry={entry.id} band={id} />,
    ),
  entryActions: (state, entry) => [
    ...fightOrFlee(state, entry),
    !state.world.fight.current && prisonerAction(entry.id, helplessIn(state.world, entry.id)),
  ],
  slots: { body: FightSteps },
};
