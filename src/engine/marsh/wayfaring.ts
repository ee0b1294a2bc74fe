import type { Party } from '../common';
import { oneOf, type Dice } from '../dice';
import type { Library } from '../library';
import { checkGround, type Ground, type Side } from '../region';

export interface LostInputs extends Ground {
  party?: Partial<Party>;
}

/** Makes the morning's check for getting lost (S82), and returns the side that a lost party strays to. */
export function rollLost(library: Library, dice: Dice, inputs: LostInputs): { strays?: Side } {
  checkGround(inputs);
  const { terrain, via, party } = inputs;
  const chance = terrain !== 'ocean' && !via && !party?.guide && library.sections.wayfaring?.lost[terrain];
  if (!chance || !dice.check('lost', 'Getting lost', chance)) return {};
  return { strays: oneOf<Side>(dice, 'side', 'Which way they stray', ['left', 'right']) };
}

/** Rolls a day's foraging on the march (S83). A ration feeds one person for a day. */
export function rollForage(library: Library, dice: Dice): { rations: number } {
  const rules = library.sections.wayfaring;
  const finds = rules && dice.check('forage', 'Foraging', rules.forage);
  return { rations: finds ? dice.roll('rations', 'Mouths fed', rules.foraged) : 0 };
}
