import type { ChangeKind, GoalSubject } from '../../engine/factions';
import {
  canBeClosed,
  closingFact,
  closureOf,
  dungeonOf,
  hasPrices,
  holderOf,
  isSettlement,
  pagesByName,
  percentWords,
  placeStateOf,
  PRICE_CHANGE,
  pricesFact,
  type Closure,
  type Page,
} from '../binder';
import { capital, joined, listed, type Fact, type View } from '../core';
import { survivorCount, survivorWords } from '../creatures';
import { absenceFacts, fateOf, isAtLarge, isInParty, type Absence } from '../people';
import { occupantsOf, placeInSentence, takingFacts } from './taking';
import { calledInSentence } from './words';

// This file says, for each kind of change, what it can befall, what it would do, and with which facts.

export interface Change {
  view: View;
  faction: Page;
  subject: Page;
  /** Prices move by this many per cent. */
  percent: number;
}

interface ChangeRule {
  /** The referee chooses the kind by these words. */
  label: string;
  fits: (view: View, page: Page) => boolean;
  /** Says why the change can no longer happen, if it cannot. */
  hindrance: (change: Change) => string | undefined;
  /** Tells the referee what would change. */
  words: (change: Change) => string;
  /** Returns the news for a change that has no words of its own. */
  news: (change: Change) => string;
  facts: (change: Change) => Fact[];
}

function whyClosed({ view, subject }: Change): string | undefined {
  const closure = closureOf(view, subject.id);
  return closure && `${subject.name} is already ${closure}`;
}

const closing = (closure: Closure): ChangeRule => ({
  label: `A place is ${closure}`,
  fits: (_, page) => canBeClosed(page),
  hindrance: (change) =>
    closure === 'destroyed' && closureOf(change.view, change.subject.id) === 'shut'
      ? undefined
      : whyClosed(change),
  words: ({ subject }) => `${subject.name} would be ${closure}, and would no longer trade.`,
  news: ({ subject }) => `${subject.name} has been ${closure}.`,
  facts: ({ subject }) => [closingFact(subject, closure)],
});

const removing = (absence: Absence): ChangeRule => ({
  label: `A person is ${absence}`,
  fits: (view, page) => page.kind === 'person' && !isInParty(view, page),
  hindrance({ view: { world }, subject: { name, record } }) {
    const fate = fateOf(world, record);
    return isAtLarge(world, record) || (fate === 'gone' && absence === 'dead')
      ? undefined
      : `${name} is already ${fate}`;
  },
  words({ view, subject: { name, record } }) {
    const shop = record.is === 'person' && pagesByName(view).find(({ id }) => id === record.building);
    const trade = shop && `${shop.name} would not trade until it had a new keeper.`;
    return joined([`${name} would be ${absence}, and could not be met.`, trade], ' ');
  },
  news: ({ subject }) =>
    `${subject.name} ${absence === 'dead' ? 'is dead' : 'has gone, and nobody knows where'}.`,
  facts: ({ view, subject }) => absenceFacts(view, subject, absence),
});

/** A change of price is added to any that the place has already (S227). */
function percentAfter({ view, subject, percent }: Change, sign: number): number {
  const now = placeStateOf(view, subject).percent ?? 0;
  return Math.max(PRICE_CHANGE.least, Math.min(PRICE_CHANGE.most, now + sign * percent));
}

const pricing = (sign: 1 | -1): ChangeRule => ({
  label: sign > 0 ? 'Prices rise' : 'Prices fall',
  fits: (_, page) => hasPrices(page),
  hindrance: whyClosed,
  words(change) {
    const { view, subject } = change;
    const [before, after] = [placeStateOf(view, subject).percent, percentAfter(change, sign)];
    const then = after ? `${percentWords(after)} than usual` : 'back to the usual';
    const where = `${isSettlement(subject) ? 'in' : 'at'} ${subject.name}`;
    return joined(
      [`Prices ${where} would be ${then}.`, before && `They are ${percentWords(before)} now.`],
      ' ',
    );
  },
  news: ({ subject }) =>
    `Prices have ${sign > 0 ? 'risen' : 'fallen'} ${isSettlement(subject) ? 'in' : 'at'} ${subject.name}.`,
  facts: (change) => [pricesFact(change.subject, percentAfter(change, sign))],
});

const TAKING: ChangeRule = {
  label: 'A place is taken',
  fits: (_, page) => page.kind === 'place',
  hindrance: ({ view, faction, subject }) =>
    holderOf(view, subject.id)?.id === faction.id ? `${subject.name} is already in its hands` : undefined,
  words({ view, faction, subject }) {
    const [holder, bands] = [holderOf(view, subject.id), occupantsOf(view, subject)];
    const left = bands.filter((band) => survivorCount(view.world, band) > 0);
    const from = holder ? ` from ${calledInSentence(holder.name)}` : '';
    const fate =
      left.length > 0
        ? `It would drive out ${listed(left.map((band) => survivorWords(view.world, band)))}.`
        : bands.length > 0 && 'Nobody is left there to drive out.';
    return joined(
      [`${capital(calledInSentence(faction.name))} would take ${placeInSentence(subject)}${from}.`, fate],
      ' ',
    );
  },
  news: ({ faction, subject }) =>
    `${capital(calledInSentence(faction.name))} has taken ${placeInSentence(subject)}.`,
  facts: ({ view, faction, subject }) => takingFacts(view, subject, faction),
};

export const CHANGE_RULES: Record<Exclude<ChangeKind, 'none'>, ChangeRule> = {
  shut: closing('shut'),
  destroyed: closing('destroyed'),
  gone: removing('gone'),
  dead: removing('dead'),
  pricesUp: pricing(1),
  pricesDown: pricing(-1),
  taken: TAKING,
};

/** Lists the pages that a kind of change can befall, in the order of their names. */
export const subjectsFor = (view: View, kind: ChangeKind): Page[] =>
  kind === 'none' ? [] : pagesByName(view).filter((page) => CHANGE_RULES[kind].fits(view, page));

function subjectKindOf(page: Page): GoalSubject['kind'] {
  if (page.kind === 'person') return 'person';
  if (page.record.is === 'ward') return 'ward';
  if (dungeonOf(page)) return 'dungeon';
  if (isSettlement(page)) return 'village';
  return canBeClosed(page) ? 'shop' : 'lair';
}

export const asSubject = (page: Page): GoalSubject => ({
  kind: subjectKindOf(page),
  id: page.id,
  name: page.name,
});
