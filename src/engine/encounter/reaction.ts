import type { Dice } from '../dice/dice';
import { wholeNumber } from '../limits';
import type { Party } from '../party';
import type { Library } from '../tables/library';
import { amountOn, Reader } from '../tables/read';
import { rowAt } from '../tables/table';
import type { Group } from './group';

export interface Modifier {
  label: string;
  value: number;
}

export interface MeetingInputs {
  party?: Partial<Party>;
  /** What the players did about it, added afterwards. */
  situation?: Modifier[];
}

export interface Reaction {
  die: number;
  modifiers: Modifier[];
  /** Their sum. */
  modifier: number;
  text: string;
  hostile: boolean;
}

const isPerson = ({ kind }: Group): boolean => kind === 'people' || kind === 'patrol' || kind === 'ship';

export const thinks = (group: Group): boolean =>
  isPerson(group) || (group.kind === 'monster' && group.creature.smart === true);

/** E2 */
function modifiersFor(
  library: Library,
  dice: Dice,
  group: Group,
  party: Partial<Party>,
  inCity: boolean,
): Modifier[] {
  const rules = library.rules('meeting');
  const hitDice = Math.floor(group.hd ?? 0);
  const citizens = inCity && isPerson(group);
  const charisma = (score: number): number =>
    amountOn(dice, 'charisma', rowAt(library.table('charisma'), wholeNumber('Charisma', score, 3, 18)));
  return [
    { label: `for ${hitDice} HD`, value: hitDice * (rules.perHitDie[group.kind] ?? 0) },
    {
      label: 'charisma',
      value: thinks(group) && party.charisma !== undefined ? charisma(party.charisma) : 0,
    },
    { label: 'outsiders', value: citizens && party.outsiders ? rules.outsiders : 0 },
    { label: 'prohibited weapons', value: citizens && party.weapons ? rules.weapons : 0 },
  ].filter(({ value }) => value !== 0);
}

export function rollReaction(
  library: Library,
  dice: Dice,
  group: Group,
  inputs: MeetingInputs,
  inCity = false,
): Reaction {
  const modifiers = [
    ...modifiersFor(library, dice, group, inputs.party ?? {}, inCity),
    ...(inputs.situation ?? []),
  ];
  const modifier = modifiers.reduce((all, { value }) => all + value, 0);
  if (!Number.isInteger(modifier)) throw new RangeError('A reaction’s modifier must be a whole number.');
  const table = library.table('reaction');
  const { row, total } = dice.draw('reaction', table, { modifier });
  const text = new Reader(library).row(dice.at('reaction').at(row.id), table, row);
  return { die: total, modifiers, modifier, text, hostile: /^(violent|hostile|attack)/i.test(text) };
}
