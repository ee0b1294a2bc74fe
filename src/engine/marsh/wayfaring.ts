import type { Party } from '../common';
import { oneOf, type Dice } from '../dice';
import type { Library } from '../library';
import { checkGround, type Ground, type Side } from '../region';

export interface LostInputs extends Ground {
  party?: Partial<Party>;
}

/** S82: the morning's check, on the ground of the next step. Gives the side that a lost party strays to. */
export function rollLost(library: Library, dice: Dice, inputs: LostInputs): { strays?: Side } {
  checkGround(inputs);
  const { terrain, via, party } = inputs;
  const chance = terrain !== 'ocean' && !via && !party?.guide && library.sections.wayfaring?.lost[terrain];
  if (!chance || !dice.check('lost', 'Getting lost', chance)) return {};
  return { strays: oneOf<Side>(dice, 'side', 'Which way they stray', ['left', 'right']) };
}

/** S83: a day's foraging on the march. A ration feeds one mouth for a day. */
export function rollForage(library: Library, dice: Dice): { rations: number } {
  const rules = library.sections.wayfaring;
  const finds = rules && dice.check('forage', 'Foraging', rules.forage);
  return { rations: finds ? dice.roll('rations', 'Mouths fed', rules.foraged) : 0 };
}
