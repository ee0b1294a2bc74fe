import { counted } from '../../game/core';
import { takePrisoners, type Foe } from '../../game/fight';
import type { Action } from '../frame';

/** Offers to make prisoners of some of a fight's foes, unless there are none. */
export const prisonerAction = (fight: string, foes: Foe[]): Action | false =>
  foes.length > 0 && {
    label: `Take ${counted(foes.length, 'prisoner')}`,
    prominence: 'high',
    run: (store) => store.play(takePrisoners(fight, foes)),
  };
