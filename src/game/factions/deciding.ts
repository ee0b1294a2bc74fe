import type { Goal } from '../../engine/factions';
import { withoutLinks } from '../../import/pages/links';
import { changeDisplay, pageWithId, PRICE_CHANGE } from '../binder';
import {
  capital,
  checkedText,
  deleteEntry,
  factsIn,
  joined,
  plainDisplay,
  type Display,
  type Entry,
  type Fact,
  type Line,
  type Move,
  type MoveContext,
  type View,
} from '../core';
import { asSubject } from './change-kinds';
import { factionWithId } from './faction';
import {
  changeFacts,
  faultInTerms,
  plainNews,
  proposalOf,
  resourceWords,
  type Proposal,
  type Terms,
} from './proposal';
import { rollGoal } from './rolling';
import { settledOf, type PastGoal } from './state';
import { calledInSentence, FACTIONS } from './words';

// These moves accept, edit or refuse a proposal. None of them changes a page.

/** Builds a move about a faction's proposal. It does nothing if that has been decided, as by a second click. */
const onProposal =
  (id: string, act: (context: MoveContext, proposal: Proposal) => void): Move =>
  (context) => {
    const faction = factionWithId(context, id);
    const proposal = faction && proposalOf(context, faction);
    if (proposal) act(context, proposal);
  };

export const mostPercent = ({ change }: Terms): number =>
  change === 'pricesDown' ? -PRICE_CHANGE.least : PRICE_CHANGE.most;

function checkedTerms(view: View, { faction }: Proposal, terms: Terms): Terms {
  const { change, percent, news, gains } = terms;
  const fault = faultInTerms(view, faction.page, terms);
  if (fault) throw new Error(`${fault}.`);
  if (
    change.startsWith('prices') &&
    !(Number.isInteger(percent) && percent >= 1 && percent <= mostPercent(terms))
  )
    throw new Error(`Give the change of price as a whole number from 1 to ${mostPercent(terms)}.`);
  return { ...terms, news: withoutLinks(checkedText('note', news)), gains: checkedText('name', gains) };
}

/** Keeps the referee's edits for when they come to decide. */
export const editProposal = (id: string, edited: Terms): Move =>
  onProposal(id, (context, proposal) => {
    const { page, goal, setBy } = proposal.faction;
    const {
      change,
      subject: chosen,
      percent,
      news,
      gains,
      rivalLoses,
    } = checkedTerms(context, proposal, edited);
    const subject = change === 'none' ? undefined : pageWithId(context, chosen);
    const changed: Goal = {
      ...goal,
      ...{ change, outcome: news, gains, rivalLoses },
      subject: subject && asSubject(subject),
      percent: change.startsWith('prices') ? percent : undefined,
    };
    const words = `the change to the proposal of ${page.name}`;
    context.setUndoLabel(words);
    context.logHidden('changeFaction', FACTIONS, words, {
      is: 'goalEdited',
      faction: id,
      setBy,
      goal: changed,
    });
  });

function closingFact({ faction: { page, goal } }: Proposal, how: PastGoal['how']): Fact<'goalClosed'> {
  return { is: 'goalClosed', faction: page.id, wants: goal.wants, needs: goal.needs, how };
}

function logDecision(
  context: MoveContext,
  proposal: Proposal,
  display: Display,
  facts: Fact[],
  said: string,
): void {
  const { faction, reachedIn } = proposal;
  context.log({
    move: 'decideGoal',
    aside: true,
    display,
    facts,
    from: reachedIn === undefined ? undefined : { entry: reachedIn, path: '' },
  });
  context.tell(`${said} ${capital(calledInSentence(faction.page.name))} has no goal now.`, {
    label: 'Roll its next goal',
    move: rollGoal(faction.page.id),
  });
}

/** If the players are shown the entry, they read its news and nothing else. */
function acceptedDisplay(view: View, { faction }: Proposal, terms: Terms): Display {
  const { page, goal } = faction;
  const headline = `${capital(calledInSentence(page.name))} has reached its goal`;
  const parts = {
    Goal: withoutLinks(goal.wants),
    Change: terms.change !== 'none' && plainNews(view, faction, terms),
    Resources: resourceWords(faction, terms),
  };
  const lines = Object.entries(parts).flatMap(([label, text]): Line[] =>
    text ? [{ path: `_${label.toLowerCase()}`, label, text, minor: true }] : [],
  );
  return terms.news
    ? { ...changeDisplay('News', terms.news), place: headline, lines }
    : { ...plainDisplay(FACTIONS, `${headline}.`), lines };
}

/** Accepts a proposal as it stands, or with the `edited` terms. */
export const acceptProposal = (id: string, edited?: Terms): Move =>
  onProposal(id, (context, proposal) => {
    const { page, rival } = proposal.faction;
    const terms = edited ? checkedTerms(context, proposal, edited) : proposal.terms;
    const { news, gains, rivalLoses: resource } = terms;
    const facts: Fact[] = [
      ...changeFacts(context, page, terms),
      ...(news ? [{ is: 'news' as const, text: news, faction: id, stage: 'outcome' as const }] : []),
      {
        ...closingFact(proposal, 'accepted'),
        gains: gains || undefined,
        rivalLoses: rival && resource ? { faction: rival.id, resource } : undefined,
      },
    ];
    context.setUndoLabel(`accepting the proposal of ${page.name}`);
    logDecision(context, proposal, acceptedDisplay(context, proposal, terms), facts, 'It is done.');
  });

export const refuseProposal = (id: string): Move =>
  onProposal(id, (context, proposal) => {
    const { page, goal } = proposal.faction;
    const display = plainDisplay(FACTIONS, `${page.name} is denied its goal: ${withoutLinks(goal.wants)}.`);
    context.setUndoLabel(`refusing the proposal of ${page.name}`);
    logDecision(context, proposal, display, [closingFact(proposal, 'refused')], 'Nothing has changed.');
  });

export interface Unearned {
  name: string;
  words: string;
  takeBack: Move;
}

/** Lists the accepted goals that a turn worked towards, and that changes to the dice have since left short of marks. */
export const unearnedAfter = (view: View, turn: Entry): Unearned[] =>
  factsIn(turn, 'marksGained').flatMap(({ faction }) => {
    const past = settledOf(view.world.factions, faction).pastGoals.find(
      ({ created }) => created > turn.created,
    );
    const name = pageWithId(view, faction)?.name;
    if (!name || past?.how !== 'accepted' || !past.isShort) return [];
    const words = `${name} no longer has the marks for the goal that you accepted. What came of it stands unless you take it back.`;
    return { name, words, takeBack: deleteEntry(past.entry) };
  });

/** When a turn has been changed or deleted, tells the referee of any accepted goal that it no longer reaches. */
export function warnOfUnearned(context: MoveContext, turn: Entry): void {
  if (factsIn(turn, 'marksGained').length === 0) return;
  context.applyAllEntries();
  const unearned = unearnedAfter(context, turn);
  if (unearned.length === 0) return;
  // A deletion has words of its own to add.
  context.tellSideEffect(
    joined(
      unearned.map(({ words }) => words),
      ' ',
    ),
  );
  context.tell(
    '',
    ...unearned.map(({ name, takeBack }) => ({ label: `Take it back from ${name}`, move: takeBack })),
  );
}
