import type { Chase, ChaseInputs } from '../../engine/fight';
import { counted, figure, joined, listed, type Display } from '../core';
import { ruleOf, type Creature } from '../creatures';

/** Builds the display of a fight's step: one sentence, and one line for any dice. */
export const stepDisplay = (headline: string): Display => ({
  panel: 'other',
  place: 'Fight',
  headline,
  lines: [{ path: '', label: 'Dice', text: '', minor: true }],
});

export const initiativeWords = ({ party, opposition }: { party: number; opposition: number }): string =>
  `Initiative ${party} to ${opposition}: ${party === opposition ? 'both sides at once' : party > opposition ? 'the party first' : 'the foes first'}`;

/** Lists numbers with runs collapsed, such as "1, 3 and 5–8". */
function numberWords(numbers: number[]): string {
  const runs: number[][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.at(-1) === number - 1) run.push(number);
    else runs.push([number]);
  }
  return listed(runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String))));
}

export interface Named {
  one: string;
  many: string;
  /** Only a foe has a number. A member of the party has none. */
  number?: number;
  /** A foe who is a named person is called by their name alone. */
  isNamed?: boolean;
}

/** A list of foe numbers longer than this many characters is hard to read, so a count replaces it. */
const LONGEST_LIST = 60;

/** Names foes and members, such as "gnolls 1–6", "foes 2 and 13", "143 gnolls" or "Brann". */
export function whoWords(all: Named[]): string {
  const foes = all.filter(({ number, isNamed }) => number && !isNamed);
  const [first] = foes;
  const noun =
    first &&
    (foes.length === 1 ? first.one : foes.every(({ one }) => one === first.one) ? first.many : 'foes');
  const members = all.filter(({ number, isNamed }) => !number || isNamed).map(({ one }) => one);
  const numbers = numberWords(foes.map(({ number = 0 }) => number));
  const named = numbers.length > LONGEST_LIST ? `${figure(foes.length)} ${noun}` : `${noun} ${numbers}`;
  return listed([noun && named, ...members]);
}

/** The `landscape` multiplies both sides' rates (M1), so it changes the figures given here and not the odds. */
export function chaseWords(
  { escaped, chance, distracted }: Chase,
  inputs: ChaseInputs,
  landscape = 1,
): string {
  const { dropped, party, foes } = inputs;
  const rates = [party, foes].map(({ move }) => `${figure(move * landscape)}″`).join(' against ');
  const odds = chance === undefined ? '' : ` (${chance}% to escape, at ${rates})`;
  if (distracted) return `They stop for the ${dropped}, and the party gets away`;
  return escaped
    ? `The party gets away${odds}`
    : chance === undefined
      ? 'They follow past the corner'
      : `They catch the party${odds}`;
}

/** This much of a fighter is stored with a roll, as it stood when the dice were thrown. */
export type FighterSnapshot = Omit<Creature, 'conditions'> & Named;

const isOrAre = ({ length }: unknown[]): string => (length > 1 ? 'are' : 'is');

function healingWords(all: FighterSnapshot[], amount: number): string {
  const risen = all.filter(({ condition }) => condition === 'slain');
  const healing = `${whoWords(all)} ${all.length > 1 ? 'heal' : 'heals'} ${amount}`;
  return risen.length > 0 ? `${healing}, and ${isOrAre(risen)} alive again` : healing;
}

/** Describes damage or healing, such as "5 damage to gnoll 7, which dies". */
export function woundWords(all: FighterSnapshot[], amount: number): string {
  if (amount < 0) return healingWords(all, -amount);
  const damage = `${amount} damage to ${whoWords(all)}`;
  const falling = all.filter(({ hp }) => hp && hp <= amount);
  const [only] = all.length === 1 ? all : [];
  if (falling.length === 0) return only?.hp ? `${damage}, leaving ${only.hp - amount}` : damage;
  if (only) return `${damage}, ${only.isMember ? 'who goes down' : only.isNamed ? 'who dies' : 'which dies'}`;
  if (falling.length === all.length) return `${damage}: all fall`;
  return `${damage}: ${whoWords(falling)} ${falling.length > 1 ? 'fall' : 'falls'}`;
}

/** Says how long something lasts. With neither `minutes` nor `endsWithFight`, it lasts until it is lifted. */
export interface Length {
  minutes?: number;
  endsWithFight?: boolean;
  /** These end a sentence, as in "for 3 rounds". */
  words: string;
}

/** A foe is "slain", and a member "dead". */
export const conditionName = (kind: string, [first]: FighterSnapshot[]): string =>
  kind === 'slain' && first?.isMember ? 'dead' : kind;

export function conditionWords(all: FighterSnapshot[], kind: string, length?: Length): string {
  const verb = ruleOf(kind).isChosen ? (all.length > 1 ? 'have' : 'has') : isOrAre(all);
  return joined([whoWords(all), verb, conditionName(kind, all), length?.words], ' ');
}

/** Describes the lifting of some kinds of condition. With none, one who was down gets up. */
export function recoveryWords(all: FighterSnapshot[], kinds: string[]): string {
  const who = `${whoWords(all)} ${isOrAre(all)}`;
  const hp = all[0]?.hp;
  if (kinds.includes('slain'))
    return joined([
      `${who} alive again`,
      hp !== undefined && `with ${counted(Math.max(1, hp), 'hit point')}`,
    ]);
  if (kinds.length === 0) return `${who} up`;
  return kinds.some((kind) => ruleOf(kind).place !== 'here')
    ? `${who} back`
    : `${who} no longer ${kinds.join(' or ')}`;
}
