import { DAY, HOUR } from '../../engine/common';
import type { World } from '../core';

interface ConditionRule {
  /** A creature that cannot act makes no attack, gives no chase and holds no room. */
  canAct: boolean;
  /**
   * A creature that is `here` can be struck. One that is `away` returns when its band is next met, and one
   * that is `gone` never returns.
   */
  place: 'here' | 'away' | 'gone';
  /** A foe that ends a fight in this condition has been overcome. */
  yieldsExperience: boolean;
  /** It lasts this many minutes unless a length is typed (S123). */
  minutes?: number;
  /** Unless a length is typed, it ends with the fight, for everyone or for the party's members alone. */
  endsWithFight?: 'everyone' | 'members';
  /** It is something that a creature does, so only one that can act comes by it. */
  isChosen?: true;
  /** A named person is rid of it when they are met somewhere else. */
  endsWithMeeting?: true;
}

const TURN = 10;
const HELPLESS = { canAct: false, place: 'here', yieldsExperience: true } as const;
const HINDERED = { canAct: true, place: 'here', yieldsExperience: false } as const;
const AWAY = { canAct: false, place: 'away', yieldsExperience: false, endsWithMeeting: true } as const;
const GONE = { canAct: false, place: 'gone', yieldsExperience: true } as const;

/** The creatures of a lair have this condition while a faction holds it. */
export const DRIVEN_OUT = 'driven out';

/** What each kind of condition means. Every rule that depends on a condition asks this table. */
export const CONDITION_RULES = new Map<string, ConditionRule>([
  ['slain', GONE],
  ['asleep', { ...HELPLESS, minutes: 10 * TURN }],
  ['held', { ...HELPLESS, minutes: 9 * TURN }],
  ['webbed', { ...HELPLESS, minutes: 8 * HOUR }],
  ['paralysed', { ...HELPLESS, minutes: 5 * TURN }],
  ['charmed', { ...HELPLESS, minutes: 7 * DAY }],
  ['unconscious', { ...HELPLESS, minutes: 6 * TURN }],
  ['petrified', HELPLESS],
  ['stunned', { ...HELPLESS, yieldsExperience: false, endsWithFight: 'everyone' }],
  ['poisoned', { ...HINDERED, minutes: DAY }],
  ['blinded', { ...HINDERED, minutes: 12 * TURN }],
  ['fled', { ...AWAY, endsWithFight: 'members', isChosen: true }],
  ['turned', { ...AWAY, endsWithFight: 'members' }],
  ['surrendered', { ...HELPLESS, endsWithFight: 'members', isChosen: true, endsWithMeeting: true }],
  ['captured', GONE],
  ['freed', { ...GONE, endsWithMeeting: true }],
  ['ransomed', { ...GONE, endsWithMeeting: true }],
  // These three come about away from the party, which earns nothing by them.
  ['dead', { ...GONE, yieldsExperience: false }],
  ['gone', { ...GONE, yieldsExperience: false }],
  [DRIVEN_OUT, { ...GONE, yieldsExperience: false, endsWithMeeting: true }],
]);

/** The screen has a button for each of these. */
export const COMMON_CONDITIONS = ['asleep', 'held', 'webbed', 'paralysed', 'charmed', 'poisoned', 'blinded'];

/** A word of the referee's own is a reminder, and stops nothing. */
const OWN_WORD: ConditionRule = { ...HINDERED, endsWithFight: 'everyone' };

export const ruleOf = (kind: string): ConditionRule => CONDITION_RULES.get(kind) ?? OWN_WORD;

/** Says when a condition ends by itself. With neither `until` nor `endsWithFight`, it lasts until it is lifted. */
export interface Ending {
  /** It ends at this game time. */
  until?: number;
  /** It ends with the fight in which it was given, if it has not ended before. */
  endsWithFight?: boolean;
}

export interface Condition extends Ending {
  /** This is a key of `CONDITION_RULES`, or a word of the referee's own. */
  kind: string;
  /** This labels the countdown of a timed condition, such as "Gnolls 1–3 asleep". */
  label?: string;
}

interface Afflicted {
  conditions: readonly Condition[];
}

export const canAct = ({ conditions }: Afflicted): boolean =>
  conditions.every(({ kind }) => ruleOf(kind).canAct);

export const isPresent = ({ conditions }: Afflicted): boolean =>
  conditions.every(({ kind }) => ruleOf(kind).place === 'here');

/** Tests whether a creature has left its band for good, by dying or by being taken prisoner. */
export const isGone = ({ conditions }: Afflicted): boolean =>
  conditions.some(({ kind }) => ruleOf(kind).place === 'gone');

export const hasCondition = ({ conditions }: Afflicted, kind: string): boolean =>
  conditions.some((condition) => condition.kind === kind);

/** Returns each kind of condition that any of these creatures has. */
export const kindsAmong = (all: readonly Afflicted[]): string[] => [
  ...new Set(all.flatMap(({ conditions }) => conditions.map(({ kind }) => kind))),
];

export const isDead = (creature: Afflicted): boolean => hasCondition(creature, 'slain');

/** Tests whether a creature already has a kind of condition for longer than a new one would last. */
export function hasForLonger({ conditions }: Afflicted, kind: string, ending: Ending): boolean {
  const had = conditions.find((condition) => condition.kind === kind && !condition.endsWithFight);
  return (
    had !== undefined && (had.until ?? Infinity) > (ending.until ?? (ending.endsWithFight ? 0 : Infinity))
  );
}

/** Returns a creature's conditions that have not ended, oldest first. */
export const conditionsOf = ({ creatures, clock }: World, key: string): Condition[] =>
  (creatures.conditions.get(key) ?? []).filter(({ until = Infinity }) => until > clock.time);

/** Lifts the conditions that belong to a fight. It is for the reducer that ends one. */
export function liftFightConditions({ creatures }: World): void {
  for (const key of creatures.afflictedInFight) {
    const lasting = creatures.conditions.get(key)?.filter(({ endsWithFight }) => !endsWithFight);
    if (lasting) creatures.conditions.set(key, lasting);
  }
  creatures.afflictedInFight.clear();
}
