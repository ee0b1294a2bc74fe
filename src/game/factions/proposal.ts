import type { ChangeKind, Goal } from '../../engine/factions';
import { withoutLinks } from '../../import/pages/links';
import { pageOfDungeon, pageWithId, type Page } from '../binder';
import { capital, joined, lowerFirst, lowerThe, type EntryId, type Fact, type View } from '../core';
import { pinId } from '../region';
import { CHANGE_RULES, type Change } from './change-kinds';
import { factionNow, factionsInPlay, type Faction } from './faction';
import { settledOf } from './state';
import { calledInSentence } from './words';

// A goal that is reached proposes a change. A proposal is worked out afresh, so it always fits the world as it is.

/** Prices move by this many per cent, and a goal with no resource of its own gives this one (S227). */
const USUAL = { pricesUp: 50, pricesDown: 25, gains: 'a name for getting its way' };

/** Holds the parts of a proposal that the referee can edit. */
export interface Terms {
  change: ChangeKind;
  /** This is the id of a page. */
  subject?: string;
  percent: number;
  /** Any of these three may be empty. */
  news: string;
  gains: string;
  rivalLoses: string;
}

export interface Proposal {
  faction: Faction & { goal: Goal };
  terms: Terms;
  /** This sentence says why the goal's own change is no longer proposed. */
  lapse?: string;
  /** This turn, or this change of marks, reached the goal. */
  reachedIn?: EntryId;
}

export const usualPercent = (change: ChangeKind): number =>
  change === 'pricesDown' ? USUAL.pricesDown : USUAL.pricesUp;

/** A rolled dungeon has a new page once the referee makes one for it. */
const subjectWithId = (view: View, id = ''): Page | undefined =>
  pageWithId(view, id) ?? pageOfDungeon(view, id.replace(pinId(''), ''));

function changeOf(view: View, faction: Page, { subject: id, percent }: Terms): Change | undefined {
  const subject = id ? subjectWithId(view, id) : undefined;
  return subject && { view, faction, subject, percent };
}

/** Says why some terms cannot be carried out, if they cannot. */
export function faultInTerms(view: View, faction: Page, terms: Terms): string | undefined {
  if (terms.change === 'none') return undefined;
  const [rule, change] = [CHANGE_RULES[terms.change], changeOf(view, faction, terms)];
  if (!change) return 'Choose what it happens to';
  return rule.fits(view, change.subject)
    ? rule.hindrance(change)
    : `That cannot happen to ${change.subject.name}`;
}

/** Returns the news that says no more than the terms do. */
export function plainNews(view: View, { page, goal }: Proposal['faction'], terms: Terms): string {
  const change = changeOf(view, page, terms);
  if (change && terms.change !== 'none') return CHANGE_RULES[terms.change].news(change);
  const wants = withoutLinks(goal.wants);
  const what = /^(?:to|the|an?) /i.test(wants) ? lowerFirst(wants) : wants;
  return `${capital(calledInSentence(page.name))} has got what it wanted: ${what.replace(/[.!?]$/, '')}.`;
}

/** Puts a subject's present name in words that were written with its former one. */
function renamed(text: string, former: string, name: string): string {
  if (!former || former === name || (name.includes(former) && text.includes(name))) return text;
  const [exact, inSentence] = [text.split(former), lowerThe(former)];
  return exact.map((part) => part.split(inSentence).join(lowerThe(name))).join(name);
}

/** A rival loses its newest resource, but never its last (S228). */
function lossOf(view: View, { goal, rival }: Proposal['faction']): string {
  const resources = rival ? factionNow(view, rival).resources : [];
  const lost = goal.rivalLoses ?? (resources.length > 1 ? resources.at(-1) : undefined) ?? '';
  return resources.includes(lost) ? lost : '';
}

export function proposalOf(view: View, standing: Faction): Proposal | undefined {
  const { page, goal, isReached } = standing;
  if (!goal || !isReached) return undefined;
  const faction = { ...standing, goal };
  const { change = 'none', percent = usualPercent(change), gains = USUAL.gains, outcome } = goal;
  const subject = goal.subject && subjectWithId(view, goal.subject.id);
  const now = (text: string): string =>
    subject ? renamed(text, goal.subject?.name ?? '', subject.name) : text;
  const own = {
    change,
    subject: subject?.id,
    percent,
    news: '',
    gains: now(gains),
    rivalLoses: lossOf(view, faction),
  };
  const isLost = goal.subject && !subject && change !== 'none';
  const fault = isLost ? `${goal.subject?.name} is no longer in the campaign` : faultInTerms(view, page, own);
  const last = settledOf(view.world.factions, page.id).progress.at(-1);
  return {
    faction,
    // The goal's own news would be false without its change.
    terms: fault
      ? { ...own, change: 'none' }
      : { ...own, news: outcome === undefined ? plainNews(view, faction, own) : now(outcome) },
    lapse: fault && `${fault}.`,
    reachedIn: last && last.to >= goal.needs ? last.entry : undefined,
  };
}

/** Lists the proposals that wait for the referee. */
export const proposalsOf = (view: View): Proposal[] =>
  factionsInPlay(view).flatMap((faction) => proposalOf(view, faction) ?? []);

/** Says what some terms would do to the world, apart from the news and the resources. */
export function changeWords(view: View, faction: Page, terms: Terms): string {
  const change = changeOf(view, faction, terms);
  return change && terms.change !== 'none'
    ? CHANGE_RULES[terms.change].words(change)
    : 'No place or person would change.';
}

export function changeFacts(view: View, faction: Page, terms: Terms): Fact[] {
  const change = changeOf(view, faction, terms);
  return change && terms.change !== 'none' ? CHANGE_RULES[terms.change].facts(change) : [];
}

/** Says what some terms do to the resources of a faction and its rival. */
export const resourceWords = ({ rival }: Faction, { gains, rivalLoses }: Terms): string =>
  joined(
    [
      gains && `It gains ${gains}.`,
      rival && rivalLoses && `${capital(calledInSentence(rival.name))} loses ${rivalLoses}.`,
    ],
    ' ',
  );
