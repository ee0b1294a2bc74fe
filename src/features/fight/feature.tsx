import { heldIn, roll } from '../../game/core';
import { INITIATIVE } from '../../game/fight';
import type { ScreenFeature } from '../frame';
import { fight, FightButton, FightOrFlee, fightWhatIsShown } from './fight-button';
import { KeepTheHelpless } from './keep-prisoners';
import { FightSteps } from './steps';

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
  slots: { body: FightSteps, mainActions: FightOrFlee, otherActions: KeepTheHelpless },
};
