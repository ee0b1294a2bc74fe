import { grouped } from '../../engine/common';
import type { Attack, Chase, ChaseInputs } from '../../engine/fight';
import { sum } from '../../engine/treasure';
import { figure, joined, listed, type Display } from '../core';
import type { ConditionKind, Creature } from '../creatures';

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
export function numberWords(numbers: number[]): string {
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
}

/** A list of foe numbers longer than this many characters is hard to read, so a count replaces it. */
const LONGEST_LIST = 60;

/** Names foes and members, such as "gnolls 1–6", "foes 2 and 13", "143 gnolls" or "Brann". */
export function whoWords(all: Named[]): string {
  const foes = all.filter(({ number }) => number);
  const [first] = foes;
  const noun =
    first &&
    (foes.length === 1 ? first.one : foes.every(({ one }) => one === first.one) ? first.many : 'foes');
  const members = all.filter(({ number }) => !number).map(({ one }) => one);
  const numbers = numberWords(foes.map(({ number = 0 }) => number));
  const named = numbers.length > LONGEST_LIST ? `${figure(foes.length)} ${noun}` : `${noun} ${numbers}`;
  return listed([noun && named, ...members]);
}

export interface Blow extends Named {
  target?: { name: string; hp?: number };
  powers: { power: string; save?: string }[];
}

type Hit = Blow & Attack;

const damageOf = (hits: Hit[]): number => sum(hits.map(({ damage }) => damage));

/** Each power is named once, with how many saves it calls for. */
function powerWords(hits: Hit[]): string {
  const all = hits.flatMap(({ powers }) => powers);
  const words = [...new Map(all.map(({ power, save }) => [power, save]))].map(([power, save]) => {
    const times = all.filter((other) => other.power === power).length;
    return save ? `${power}, ${times > 1 ? `${times} saves` : 'save'} against ${save}` : power;
  });
  return words.join('; ');
}

const reachWords = ({ reaches }: Attack): string =>
  reaches === undefined ? 'any AC' : `AC ${reaches}${reaches < 9 ? ' or worse' : ''}`.replace('-', '−');

/** The number of misses is spelled out, so that it does not run into the damage figure before it. */
const SPELLED = ' One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve'.split(' ');

const MOST_NAMED = 6;

/**
 * Describes a round of attacks, such as "The gnolls hit Brann for 6 and Sseth for 4. Five miss." With no
 * targets, it says which armour classes were hit.
 */
export function attackWords(blows: Blow[], attacks: Attack[]): string {
  const hits = blows.flatMap((blow, index): Hit[] =>
    attacks[index]?.hit ? [{ ...blow, ...attacks[index] }] : [],
  );
  const [first] = blows;
  const isOne = blows.every(({ number }) => number === first?.number);
  const subject = `The ${isOne ? first?.one : blows.every(({ one }) => one === first?.one) ? first?.many : 'foes'}`;
  if (hits.length === 0) return `${subject} ${isOne ? 'misses' : 'all miss'}.`;
  const best = hits.toSorted((a, b) => (a.reaches ?? -99) - (b.reaches ?? -99));
  const groups = first?.target
    ? [...grouped(hits, ({ target }) => target?.name ?? '')]
    : [...grouped(best, reachWords)];
  const struck = groups.map(([whom, own]) => {
    const times = own.length > 1 && (own.length === 2 ? 'twice' : `${own.length} times`);
    const each = !first?.target && own.length <= MOST_NAMED;
    const damage = each ? own.map((hit) => hit.damage).join(' + ') : `${damageOf(own)}`;
    return joined([whom, times, damageOf(own) > 0 && `for ${damage}`], ' ');
  });
  const after = (first?.target ? groups : [['Each hit', hits] as const]).flatMap(([whom, own]) => {
    const hp = own[0]?.target?.hp;
    return [
      powerWords(own) && `${whom}: ${powerWords(own)}.`,
      hp !== undefined && damageOf(own) >= hp && `${whom} is down.`,
    ];
  });
  const misses = blows.length - hits.length;
  return joined(
    [
      `${subject} ${isOne ? 'hits' : 'hit'} ${listed(struck)}.`,
      misses && `${SPELLED[misses] ?? `Another ${misses}`} ${misses > 1 ? 'miss' : 'misses'}.`,
      ...after,
    ],
    ' ',
  );
}

export function chaseWords({ escaped, chance, distracted }: Chase, { dropped }: ChaseInputs): string {
  const odds = chance === undefined ? '' : ` (${chance}% to escape)`;
  if (distracted) return `They stop for the ${dropped}, and the party gets away`;
  return escaped
    ? `The party gets away${odds}`
    : chance === undefined
      ? 'They follow past the corner'
      : `They catch the party${odds}`;
}

export type Fighter = Creature & Named;

/** Describes damage or healing, such as "5 damage to gnoll 7, which dies". */
export function woundWords(all: Fighter[], amount: number): string {
  if (amount < 0) return `${whoWords(all)} ${all.length > 1 ? 'heal' : 'heals'} ${-amount}`;
  const falling = all.filter(({ hp }) => hp && hp <= amount);
  const [first] = all;
  const fate = first?.isMember ? 'who goes down' : 'which dies';
  const after =
    all.length === 1
      ? falling.length > 0
        ? `, ${fate}`
        : first?.hp
          ? `, leaving ${first.hp - amount}`
          : ''
      : falling.length > 0
        ? `: ${falling.length === all.length ? 'all fall' : `${whoWords(falling)} ${falling.length > 1 ? 'fall' : 'falls'}`}`
        : '';
  return `${amount} damage to ${whoWords(all)}${after}`;
}

export interface Length {
  minutes: number;
  words: string;
}

export const conditionWords = (
  all: Fighter[],
  condition: ConditionKind | undefined,
  length?: Length,
): string =>
  joined(
    [
      whoWords(all),
      all.length > 1 ? 'are' : 'is',
      condition ?? 'back in the fight',
      length && `for ${length.words}`,
    ],
    ' ',
  ).replace(
    /(is|are) (fled|surrendered)/,
    (_, verb: string, done: string) => `${verb === 'is' ? 'has' : 'have'} ${done}`,
  );
