import { wholeNumber, type Party } from '../common';
import { isPerson, thinks, type Group } from '../creatures';
import type { Dice } from '../dice';
import { amountOn, Reader, type Library } from '../library';
import { rangesOf, rowAt, type Table } from '../packs';
import type { Known, Standing } from '../people';
import { isHostile } from './hostility';

export interface Modifier {
  label: string;
  value: number;
  /** The value comes from the referee's own table, which replaces a stand-in. */
  isOwn?: true;
}

export interface MeetingInputs {
  party?: Partial<Party>;
  /** Reaction modifiers for what the players did, which the referee can add after the roll. */
  situation?: Modifier[];
  /** People the party has met before, who may turn up again as the speaker. */
  known?: Known[];
  standings?: Standing[];
  /** Leaves the caller to call `addDetails` last, so that its other throws stay the same for a given seed. */
  detailsLater?: boolean;
}

export interface Reaction {
  die: number;
  modifiers: Modifier[];
  /** The amount added to the die. It is the sum of `modifiers`, fitted to the table's die and direction. */
  modifier: number;
  /** The plain sum of `modifiers`, present only if the die is not a d100 or the sum was reversed. */
  percent?: number;
  text: string;
  hostile: boolean;
}

/** Lists the reaction modifiers for hit dice, charisma, outsiders and prohibited weapons (E2). */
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
  const table = library.table('charisma');
  const charisma = (score: number): number =>
    amountOn(dice, 'charisma', rowAt(table, wholeNumber('Charisma', score, 3, 18)));
  return [
    { label: `for ${hitDice} HD`, value: hitDice * (rules.perHitDie[group.kind] ?? 0) },
    {
      label: 'charisma',
      value: thinks(group) && party.charisma !== undefined ? charisma(party.charisma) : 0,
      ...(!table.rulings && { isOwn: true as const }),
    },
    { label: 'outsiders', value: citizens && party.outsiders ? rules.outsiders : 0 },
    { label: 'prohibited weapons', value: citizens && party.weapons ? rules.weapons : 0 },
  ].filter(({ value }) => value !== 0);
}

const isPercentile = ({ die }: Table): boolean => die.min === 1 && die.max === 100;

/** Tests whether the table's hostile rows lie mostly in the upper half of its die. */
function isHostileHigh(table: Table): boolean {
  const { min, max } = table.die;
  if (isHostile(rowAt(table, min))) return false;
  const hostile = table.rows.filter(isHostile).flatMap(rangesOf);
  return hostile.reduce((lean, [low, high]) => lean + low + high - min - max, 0) > 0;
}

/** Scales a percentage to the table's die, so −20% is 2 steps on 2d6. Penalties move toward hostility. */
function stepsOn(table: Table, percent: number): number {
  const { min, max } = table.die;
  const steps = Math.sign(percent) * Math.round((Math.abs(percent) * (max - min + 1)) / 100);
  return steps !== 0 && isHostileHigh(table) ? 0 - steps : steps + 0;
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
  const percent = modifiers.reduce((all, { value }) => all + value, 0);
  if (!Number.isInteger(percent)) throw new RangeError('A reaction’s modifier must be a whole number.');
  const table = library.table('reaction');
  const modifier = stepsOn(table, percent);
  const { row, total } = dice.draw('reaction', table, { modifier });
  const text = new Reader(library).row(dice.at('reaction').at(row.id), table, row);
  const reaction: Reaction = {
    die: total,
    modifiers,
    modifier,
    text,
    hostile: isHostile({ text, hostile: row.hostile }),
  };
  if (!isPercentile(table) || modifier !== percent) reaction.percent = percent;
  return reaction;
}
