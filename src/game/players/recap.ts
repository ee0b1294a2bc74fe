import { dayOf, grouped } from '../../engine/common';
import { sum } from '../../engine/treasure';
import {
  asLogged,
  capital,
  counted,
  dayName,
  factsIn,
  isLive,
  joined,
  listed,
  type Entry,
  type View,
} from '../core';
import { isCoin, isStones, valuablesWords, type Goods } from '../goods';
import { chaptersOf, type Chapter } from './chronicle/chapters';
import type { Happening, Topic } from './chronicle/happening';
import { journeyWords } from './chronicle/journeys';
import { countedOnce, midSentence, thingWords } from './chronicle/words';
import { playersView, type PlayersRow, type PlayersView } from './log';

/** The recap is read aloud, so a longer list ends by counting the rest. */
const MOST_LISTED = 5;

const shortList = (things: string[]): string =>
  listed(
    things.length > MOST_LISTED
      ? [...things.slice(0, MOST_LISTED - 1), `${things.length - MOST_LISTED + 1} more`]
      : things,
  );

/** Joins clauses that may each have an "and" of their own. */
function inTurn(clauses: string[]): string {
  const isPlain = clauses.length < 3 && !clauses.some((clause) => clause.includes(' and '));
  return isPlain || clauses.length < 2
    ? listed(clauses)
    : `${clauses.slice(0, -1).join(', ')}, and ${clauses.at(-1)}`;
}

/** Says where the party went, in order. All the wards share the clause of the first. */
function wentClauses(chapters: Chapter[]): string[] {
  const wards = new Set(chapters.flatMap(({ place }) => (place?.kind === 'ward' && place.name) || []));
  const clauses: string[] = [];
  for (const { place, marches } of chapters) {
    const last = clauses.at(-1);
    // Journeys that follow one another share their verb.
    if (marches.length > 0)
      clauses.push(
        `${last?.startsWith('travelled') ? `${clauses.pop()}, then` : 'travelled'} ${journeyWords(marches)}`,
      );
    else if (place?.kind === 'ward') clauses.push(`went about ${shortList([...wards])}`);
    else if (place?.kind === 'below')
      clauses.push(place.name ? `explored ${midSentence(place.name)}` : 'went below ground');
  }
  return [...new Set(clauses)];
}

/** Returns a clause for each verb of these topics, such as "bought a rope and a lantern". */
function clausesOf(all: Happening[], ...topics: Topic[]): string[] {
  const deeds = topics.flatMap((topic) => all.filter((one) => one.topic === topic));
  return [...grouped(deeds, ({ verb }) => verb)].map(([verb, alike]) => {
    const things = alike.map(({ what }) => what);
    const isOnce = alike[0]?.topic === 'talk' || alike[0]?.topic === 'building';
    return `${verb} ${shortList(isOnce ? [...new Set(things)] : countedOnce(things))}`;
  });
}

/** Counts the rumours, unless there was only one, which is told with its teller. */
function rumourClauses(all: Happening[]): string[] {
  const { length } = all.filter(({ topic }) => topic === 'rumour');
  return length > 1 ? [`heard ${counted(length, 'rumour')}`] : clausesOf(all, 'rumour');
}

function restClauses(all: Happening[]): string[] {
  const days = sum(all.map(({ days = 0 }) => days));
  return days > 1 ? [`rested for ${counted(days, 'day')}`] : clausesOf(all, 'rest');
}

function wonWords(goods: Goods[]): string {
  const valuables = valuablesWords(goods).replaceAll(' not appraised', '').split(', ');
  const others = goods.flatMap(({ what, name }) => (isCoin(what) || isStones(what) ? [] : thingWords(name)));
  return listed([...valuables, ...countedOnce(others)]);
}

/** Gives the days that the players know to have passed, such as "From Day 3 to Day 5". */
function daysOf(view: View, rows: PlayersRow[], entries: Entry[]): string {
  const known = new Set(rows.map(({ id }) => id));
  const clocks = entries.flatMap((entry) => (known.has(entry.id) ? factsIn(entry, 'clock') : []));
  const days = [...new Set([...rows, ...clocks].map(({ time }) => dayOf(time)))];
  const [from, to] = [
    Math.min(...days, ...clocks.slice(0, 1).map((clock) => dayOf(clock.from))),
    Math.max(...days),
  ];
  return from === to ? `On ${dayName(view, from)}` : `From ${dayName(view, from)} to ${dayName(view, to)}`;
}

/**
 * Drafts a session's recap from what the players know, since it is in their copy too. A caller that has already
 * worked out the players' view of these entries passes it as `seen`.
 */
export function draftRecap(view: View, all: readonly Entry[], seen?: PlayersView): string {
  const entries = all.filter(isLive).map(asLogged);
  const { rows, goods } = seen ?? playersView(view, entries);
  const chapters = chaptersOf(view, entries, rows);
  const told = chapters.flatMap(({ happenings }) => happenings);
  const talks = [...clausesOf(told, 'building', 'talk'), ...rumourClauses(told)];
  const fights = clausesOf(told, 'fight');
  const won = wonWords(goods);
  const sentences = [
    wentClauses(chapters),
    // Passers-by are worth a mention only when the party did no more than meet them.
    talks.length + fights.length > 0 ? talks : clausesOf(told, 'meeting'),
    [...clausesOf(told, 'trade'), ...restClauses(told)],
    fights,
    won ? [`came away with ${won}`] : [],
  ]
    .filter((clauses) => clauses.length > 0)
    .map(
      (clauses, index) =>
        `${index ? 'they' : `${daysOf(view, rows, entries)}, the party`} ${inTurn(clauses)}.`,
    );
  const deaths = told.filter(({ topic }) => topic === 'death').map(({ what, brief = what }) => brief);
  const events = new Set(told.filter(({ topic }) => topic === 'event').map(({ what }) => what));
  return joined([...sentences.map(capital), ...events, ...deaths], ' ');
}
