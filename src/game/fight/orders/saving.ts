import { saveNeeded } from '../../../engine/fight';
import { isDice } from '../../../engine/notation';
import { SAVES, type Save } from '../../../engine/packs';
import { capital, joined, signed } from '../../core';
import { isPresent } from '../../creatures';
import type { Fighter } from '../foes';
import { figuresForSave, saveAgainst, type Peril } from '../saves';
import { conditionName, whoWords } from '../step-text';
import type { Order, Scope } from './order';
import { amountIn, canBeOwnWord, conditionIn, lengthIn, lengthOf, MODIFIER, modifierFrom } from './words';

// This file reads a saving throw, such as `save spells +2 6d6` or `save against spells asleep 3 turns`.

const OTHER_SAVES: [RegExp, Save][] = [
  [/^poison/, 'death'],
  [/^paral/, 'wands'],
  [/^petrif/, 'stone'],
  [/^magic/, 'spells'],
];

const saveIn = (word: string): Save | undefined =>
  SAVES.find((save) => word.length > 2 && save.startsWith(word)) ??
  OTHER_SAVES.find(([pattern]) => pattern.test(word))?.[1];

const FILLER =
  /^(saves?|saving|throws?|against|vs?\.?|versus|or|for|at|and|be|takes?|half|damage|dmg|hp|dragon|ray)$/;

/** After "or", a save's name says what failing it does, as in "save poison or death". */
const FATES = new Map([
  ['death', 'slain'],
  ['stone', 'petrified'],
]);

/** A word of the referee's own is a condition only after "or" or before a length, and otherwise may be a slip. */
function stakeIn(word: string, isMeant: boolean): string | undefined {
  if (!isMeant) return conditionIn(word);
  return conditionIn(word) ?? FATES.get(word) ?? (canBeOwnWord(word) ? word : undefined);
}

/** Reads each word of a save. A word that has no place, or says a thing twice, is refused and never dropped. */
function perilIn(words: string[], hasLength: boolean): Peril | Order {
  const named = words.findIndex(saveIn);
  const against = saveIn(words[named] ?? '');
  if (!against) return { says: `Save against what? ${capital(SAVES.join(', '))}.` };
  const peril: Peril = { against };
  for (const [index, word] of words.entries()) {
    // "Poison" only names the save, but "poisoned" is also what failing it does.
    if (FILLER.test(word) || (index === named && !word.endsWith('ed'))) continue;
    const amount = /^[\dd]/.test(word) ? amountIn(word)?.amount : undefined;
    const stake = stakeIn(word, words[index - 1] === 'or' || (hasLength && index === words.length - 1));
    if (new RegExp(`^${MODIFIER}$`).test(word) && !('modifier' in peril)) {
      const modifier = modifierFrom(word);
      if (typeof modifier === 'object') return modifier;
      peril.modifier = modifier;
    } else if (amount && !peril.damage && !peril.damageDice) {
      if (isDice(amount)) peril.damageDice = amount;
      else peril.damage = Number(amount);
    } else if (stake && !peril.condition) peril.condition = stake;
    else
      return { says: `“${word}” has no place in a save. Try: save spells −2 6d6, or save poison or dead.` };
  }
  return peril;
}

export function saving(all: Fighter[], rest: string, scope: Scope): Order | undefined {
  if (!/\bsaves?\b/i.test(rest)) return undefined;
  const [stated, typed] = lengthIn(rest.toLowerCase(), scope);
  const those = all.filter(isPresent);
  const [first] = those;
  if (!first) return { says: 'None of them is left.' };
  // A sign with spaces on both sides continues the dice before it. Any other belongs to the number after it.
  const spaced = stated
    .replace(/(d\d+) ([-+]) (?=\d)/g, '$1$2')
    .replace(/([-+−–]) (?=\d)/g, '$1')
    .replace(/(?<=\p{L})(?=[-+−–]\d)/gu, ' ');
  const peril = perilIn(spaced.split(/[ ,:]+/).filter(Boolean), typed !== undefined);
  if ('says' in peril) return peril;
  const { against, modifier, condition, damageDice, damage = damageDice } = peril;
  if (typed && !condition) return { says: `What lasts ${typed.words}? Try: save spells held 3 rounds.` };
  const length = condition ? lengthOf(scope, condition, first.isMember === true, typed) : { words: '' };
  const needs =
    first.isMember &&
    those.every((one) => one.many === first.many) &&
    saveNeeded(scope.library, { ...figuresForSave(first, against), against, modifier });
  const save = joined(
    [`A save against ${against}`, modifier && `at ${signed(modifier)}`, `for ${whoWords(those)}`],
    ' ',
  );
  const stakes = joined(
    [
      damage && `${damage} damage, or half`,
      condition && joined([conditionName(condition, those), length.words, 'if they fail'], ' '),
    ],
    '; ',
  );
  return {
    says: `${joined([joined([save, needs && `needing ${needs}`]), stakes], ': ')}.`,
    move: saveAgainst(those, peril, length),
  };
}
