import { ROUND } from '../../engine/common';
import { MOST_FOES } from '../../engine/fight';
import { isDice } from '../../engine/notation';
import { SAVES, type Save } from '../../engine/packs';
import { capital, counted, joined, roll, type Move } from '../core';
import { canAct, hasCondition, isPresent, withConditions, type ConditionKind } from '../creatures';
import { DICE } from '../log';
import { editMember, type Member } from '../party';
import { foeMeant } from './foe-names';
import { moraleDue, type Foe } from './foes';
import { UNBREAKABLE, type FightStatus } from './status';
import { conditionWords, whoWords, woundWords, type Fighter, type Length } from './step-text';
import * as steps from './steps';
import { foesIn, membersIn } from './who';

// This file parses the fight's Orders box. The readers are tried in turn, and the first match wins.

/** `says` previews what Enter will do. With no `move`, it explains why nothing will happen. */
export interface Order {
  says: string;
  move?: Move;
}

type Reader = (text: string, status: FightStatus) => Order | undefined | false;

/** Most conditions match on three letters, so that `6 sla` slays foe 6 and does not add six slaadi. */
const CONDITIONS: [RegExp, ConditionKind | undefined][] = [
  [/^(sla(in?|y)?|dead|die[sd]?|kill(ed)?)$/, 'slain'],
  [/^(a?sle(ep?)?|asl|sleeps|sleeping|slept)$/, 'asleep'],
  [/^(fle(d|es?)?|runs?|ran)$/, 'fled'],
  [/^(sur(r[a-z]*)?|yields?)$/, 'surrendered'],
  [/^(up|awake|wakes?|back|ok)$/, undefined],
];

const conditionIn = (word: string): (typeof CONDITIONS)[number] | undefined =>
  CONDITIONS.find(([pattern]) => pattern.test(word.toLowerCase()));

/** Splits text such as "web for 3 turns" into its words and its duration. */
function lengthIn(text: string, { library }: FightStatus): [rest: string, length?: Length] {
  const [, rest, count, unit] = /^(.*?),? (?:for )?([1-9]\d{0,3}) ?(r|rounds?|t|turns?)$/i.exec(text) ?? [];
  if (!rest || !unit) return [text];
  const isTurns = /^t/i.test(unit);
  const minutes = Number(count) * (isTurns ? library.rules('dungeon').turnMinutes : ROUND);
  return [rest, { minutes, words: counted(Number(count), isTurns ? 'turn' : 'round') }];
}

const keysOf = (all: Fighter[]): string[] => all.map(({ key }) => key);

/** Returns " Morale is next." if these losses would trigger a morale check, or else an empty string. */
function moraleAfter(
  { foes, fight, rules, morale }: FightStatus,
  falls: (foe: Foe) => ConditionKind | undefined,
): string {
  const after = foes.map((foe) => {
    const kind = falls(foe);
    return kind ? { ...foe, ...withConditions([...foe.conditions, { kind }]) } : foe;
  });
  return morale.score < UNBREAKABLE &&
    morale.due.length === 0 &&
    moraleDue(after, fight, rules.moralePasses).length > 0
    ? ' Morale is next.'
    : '';
}

/** Parses an amount of damage: `5`, `-5` and `5 damage` give 5, while `+5` and `heal 5` give -5. */
function damageIn(text: string): number | undefined {
  const [, heals, amount] =
    /^(?:(\+|heals?)|[-−–]|takes?)? ?(\d{1,4}) ?(?:hp|dmg|damage)?$/i.exec(text) ?? [];
  return amount === undefined ? undefined : Number(amount) * (heals ? -1 : 1);
}

/** Parses an order of damage, healing or a condition, for foes and members alike. */
function treat(all: Fighter[], rest: string, status: FightStatus): Order | undefined {
  const damage = damageIn(rest);
  const [word, length] = lengthIn(rest, status);
  const named = conditionIn(word);
  if (damage === undefined && !named) return undefined;
  const condition = named?.[1];
  const isMending = named ? !condition : Number(damage) < 0;
  // An order for several foes skips the dead and fled, and sleeping foes cannot flee or surrender.
  const isAble = (one: Fighter): boolean =>
    condition === 'fled' || condition === 'surrendered' ? canAct(one) : isPresent(one);
  const those =
    all.length === 1
      ? all.filter((one) => isMending || isPresent(one))
      : all.filter((one) => isAble(one) || (isMending && hasCondition(one, 'fled')));
  if (those.length === 0)
    return {
      says:
        all.length > 1 ? 'None of them is standing.' : `${capital(conditionWords(all, all[0]?.condition))}.`,
    };
  const keys = keysOf(those);
  const chosen = new Set(keys);
  const morale = moraleAfter(status, ({ key, hp }) =>
    chosen.has(key) ? (hp <= Number(damage) ? 'slain' : condition) : undefined,
  );
  if (named)
    return {
      says: `${capital(conditionWords(those, condition, condition && length))}.${morale}`,
      move: steps.setCondition(keys, condition, condition && length),
    };
  return damage
    ? { says: `${capital(woundWords(those, damage))}.${morale}`, move: steps.hurt(keys, damage) }
    : { says: 'That is no damage.' };
}

const OTHER_SAVES: [RegExp, Save][] = [
  [/^poison/, 'death'],
  [/^paral/, 'wands'],
  [/^petrif/, 'stone'],
  [/^magic/, 'spells'],
];

const saveIn = (word: string): Save | undefined =>
  SAVES.find((save) => word.length > 2 && save.startsWith(word)) ??
  OTHER_SAVES.find(([pattern]) => pattern.test(word))?.[1];

/** Parses a saving throw, such as `save spells 14` or `save against spells asleep 3 turns`. */
function saving(foes: Foe[], rest: string, status: FightStatus): Order | undefined {
  const [stated, length] = lengthIn(rest.toLowerCase(), status);
  const words = stated.split(/[ ,:]+/);
  if (!words.some((word) => /^saves?$/.test(word))) return undefined;
  const against = words.map(saveIn).find(Boolean);
  const those = foes.filter(isPresent);
  if (those.length === 0) return { says: 'None of them is left.' };
  if (!against) return { says: `Save against what? ${capital(SAVES.join(', '))}.` };
  const thrown = words.find(isDice);
  if (thrown) return { says: `Throw ${thrown} first, and give its total as the damage.` };
  const damage = Math.max(0, ...words.map((word) => damageIn(word) ?? 0)) || undefined;
  const condition = words.map((word) => conditionIn(word)?.[1]).find(Boolean);
  const lasts = condition && length;
  const stakes = joined(
    [
      damage && `${damage} damage, or half`,
      condition && joined([condition, lasts && `for ${lasts.words}`, 'if they fail'], ' '),
    ],
    '; ',
  );
  return {
    says: `${joined([`A save against ${against} for ${whoWords(those)}`, stakes], ': ')}.`,
    move: steps.saveAgainst(keysOf(those), against, {
      damage,
      condition,
      until: lasts && status.world.clock.time + lasts.minutes,
    }),
  };
}

const WORDS: [RegExp, (status: FightStatus, match: string[]) => Order][] = [
  [
    /^(|n|next|next round)$/,
    ({ fight }) => ({ says: `Enter alone goes on to round ${fight.round + 1}.`, move: steps.nextRound }),
  ],
  [
    /^(a|attack|foes attack)$/,
    ({ foes, members, targets }) => {
      const count = members.length > 0 ? targets.size : foes.filter(canAct).length;
      return count
        ? { says: `${counted(count, 'foe attacks', 'foes attack')}.`, move: steps.foesAttack }
        : { says: 'No foe can strike.' };
    },
  ],
  [
    /^(m|morale)$/,
    ({ morale }) => ({ says: `A morale check against ${morale.score}.`, move: steps.checkMorale }),
  ],
  [
    /^(?:flee|run)(?: (?:drop(?:ping)? )?(food|treasure))?$/,
    (_, [, dropped]) => ({
      says: `The party runs${dropped ? `, dropping ${dropped}` : ''}.`,
      move: steps.flee(dropped as 'food' | 'treasure' | undefined),
    }),
  ],
  [/^(end|end fight|done)$/, () => ({ says: 'End the fight.', move: steps.endFight })],
  [
    /^([1-9]\d?) each$/,
    (_, [, each]) => ({ says: `Up to ${each} can reach each member.`, move: steps.press(Number(each)) }),
  ],
];

const command: Reader = (text, status) => {
  const [pattern, order] = WORDS.find(([test]) => test.test(text.toLowerCase())) ?? [];
  return order?.(status, pattern?.exec(text.toLowerCase()) ?? []);
};

const dice: Reader = (text) => isDice(text) && { says: `Throw ${text}.`, move: roll(DICE, { dice: text }) };

const whichOf = (members: Member[]): Order => ({ says: `${members.map(({ one }) => one).join(' or ')}?` });

function aiming(foes: Foe[], rest: string, status: FightStatus): Order | undefined {
  const [, name] = /^(?:on|attacks?) (.+)$/i.exec(rest) ?? [];
  if (!name) return undefined;
  const [members = []] = membersIn(name, status) ?? [];
  const [member] = members;
  if (!member) return { says: `No member is called “${name}”.` };
  if (members.length > 1) return whichOf(members);
  if (member.isDown) return { says: `${member.one} is down.` };
  return { says: `${capital(whoWords(foes))} on ${member.one}.`, move: steps.aim(keysOf(foes), member.key) };
}

const FOR_FOES = 'damage, +healing, asleep, fled, surrendered, “save spells” or “on” a member';

/** Rewrites `sleep 2-5` as `2-5 sleep`, and applies a save that names nobody to all foes. */
function foesFirst(text: string): string {
  const [, verb = '', list] = /^(\p{L}+) (all|\d[-–\d, ]*)$/iu.exec(text) ?? [];
  return conditionIn(verb) ? `${list} ${verb}` : text.replace(/^saves?\b/i, 'all $&');
}

const onFoes: Reader = (text, status) => {
  // A member may be called Ran, and then `ran 3` is a wound.
  const isWound = damageIn(membersIn(text, status)?.[1] ?? '') !== undefined;
  const [foes, rest = ''] = foesIn(isWound ? text : foesFirst(text), status) ?? [];
  if (!foes) return undefined;
  const isOrder =
    /^([-+−–\d].*|(on|attacks?)( .*)?|.*\bsaves?\b.*|)$/i.test(rest) ||
    damageIn(rest) !== undefined ||
    conditionIn(lengthIn(rest, status)[0]);
  if (typeof foes === 'string') return isOrder && { says: foes };
  const hint = { says: `${capital(whoWords(foes))}: now ${FOR_FOES}.` };
  return (
    treat(foes, rest, status) ?? aiming(foes, rest, status) ?? saving(foes, rest, status) ?? (isOrder && hint)
  );
};

const onMember: Reader = (text, status) => {
  const [members = [], rest = ''] = membersIn(text, status) ?? [];
  const [member] = members;
  if (!member) return undefined;
  const behind = /^behind$/i.test(rest);
  const order =
    behind || /^front$/i.test(rest)
      ? {
          says: `${member.one} goes ${behind ? 'behind' : 'to the front'}.`,
          move: editMember(member.key, { behind }),
        }
      : treat([member], rest, status);
  return order && (members.length > 1 ? whichOf(members) : order);
};

const effect: Reader = (text, status) => {
  const [rest, length] = lengthIn(text, status);
  if (!length) return undefined;
  const [foes, words = rest] = foesIn(rest, status) ?? [];
  if (typeof foes === 'string') return { says: foes };
  const name = foes ? `${words} on ${whoWords(foes)}` : rest;
  return { says: `${capital(name)}, for ${length.words}.`, move: steps.startEffect(name, length) };
};

const CREATURES = /^(add |\+ ?)?(?:(\d+) |an? |(?!all\b))(\p{L}.{2,})$/iu;

const newFoes: Reader = (text, status) => {
  const [, , number = '1', name] = CREATURES.exec(text) ?? [];
  // A partly typed member's name must not add a creature whose name starts the same way.
  const isMember = membersIn(text, status)?.[1] === '';
  const match = name && !isMember && foeMeant(status.library, name, status.fight.ground === 'below');
  if (!match) return undefined;
  const count = Number(number);
  if (count < 1 || count + status.foes.length > MOST_FOES)
    return { says: `A fight holds 1 to ${MOST_FOES.toLocaleString('en')} foes.` };
  return {
    says: `Add ${counted(count, match.one, match.many).toLowerCase()} (${match.from}).`,
    move: steps.addFoes(match.sort, count),
  };
};

/** Gives a hint for text that no other reader accepts, based on the order that it most resembles. */
const mistyped: Reader = (text, status) => {
  const [, verb, number, name] = CREATURES.exec(text) ?? [];
  const [members = []] = (!verb && !/^an? \D/i.test(text) && membersIn(text, status)) || [];
  if (members.length > 1) return whichOf(members);
  if (members[0]) return { says: `${members[0].one}: now damage, +healing, dead, “behind” or “front”.` };
  const [foes] = foesIn(text, status) ?? [];
  if (!name) return Array.isArray(foes) && { says: `${capital(whoWords(foes))}: now ${FOR_FOES}.` };
  const [, who] = (!number && /^(.+) [-+−–]?\d+$/.exec(name)) || [];
  if (who) return { says: `No member is called “${who}”.` };
  const own = `add its hit dice: ${number ?? 1} ${name} 2hd.`;
  return {
    says: Array.isArray(foes)
      ? `“${name}” is no state and no creature. Try asleep, fled or slain; or for a creature of your own, ${own}`
      : `No creature is called “${name}”. For one of your own, ${own}`,
  };
};

const READERS = [command, dice, onFoes, onMember, effect, newFoes, mistyped];

const LONGEST = 200;

export function readOrder(typed: string, status: FightStatus): Order {
  const text = typed.slice(0, LONGEST).trim().replace(/\s+/g, ' ');
  for (const read of READERS) {
    const order = read(text, status);
    if (order) return order;
  }
  return { says: 'Try 7 5, 2-5 asleep, a member’s name and damage, 6 bandits, or web 3 rounds.' };
}
