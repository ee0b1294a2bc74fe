import { dayOf } from '../../../engine/common';
import { dayName, type Entry, type View } from '../../core';
import type { PlayersView } from '../log';
import { chaptersOf, type Chapter } from './chapters';
import { journeyHappenings, journeyHeading, lastDayOf } from './journeys';
import { headingOf } from './places';
import { paragraphsOf } from './sentences';

/** One heading of the chronicle, such as "Day 3" or "Days 3 to 5", with what happened in each place. */
export interface ChronicleDay {
  heading: string;
  passages: { place?: string; paragraphs: string[] }[];
}

type Passage = ChronicleDay['passages'][number] & { days: string };

/** Names some days, as in "Days 3 to 5" or "29 Thaw and 1 Rainmonth". */
function daysFrom(view: View, first: number, last: number): string {
  if (last <= first) return dayName(view, first);
  const link = last > first + 1 ? 'to' : 'and';
  return view.campaign.calendar
    ? `${dayName(view, first)} ${link} ${dayName(view, last)}`
    : `Days ${first} ${link} ${last}`;
}

function passageOf(view: View, { day, place, marches, happenings }: Chapter): Passage {
  const [first] = marches;
  if (!first) {
    // Below ground nobody can tell the time of day.
    const paragraphs = paragraphsOf(view, happenings, place?.kind === 'below' ? 'none' : 'hours');
    return { days: dayName(view, day), place: place && headingOf(place), paragraphs };
  }
  const lastDay = happenings.reduce((last, { time }) => Math.max(last, dayOf(time)), lastDayOf(marches));
  const journey = journeyHappenings(marches).map((told) => ({ ...told, time: first.start }));
  return {
    days: daysFrom(view, day, lastDay),
    place: journeyHeading(marches),
    paragraphs: paragraphsOf(view, [...journey, ...happenings], lastDay > day ? 'days' : 'hours'),
  };
}

/** The weather in which a journey starts is told with that journey. */
const isWorthTelling = ({ day, marches, happenings }: Chapter, index: number, all: Chapter[]): boolean =>
  marches.length > 0 ||
  happenings.length === 0 ||
  happenings.some(({ topic }) => topic !== 'weather') ||
  !(all[index + 1]?.marches.length && all[index + 1]?.day === day);

/** Tells what the players know of some entries by day and place. A day on which nothing happened is left out. */
export function chronicleOf(view: View, entries: readonly Entry[], { rows }: PlayersView): ChronicleDay[] {
  const chronicle: ChronicleDay[] = [];
  const all = chaptersOf(view, entries, rows)
    .filter(isWorthTelling)
    .map((chapter) => ({
      ...passageOf(view, chapter),
      kind: chapter.place?.kind,
    }));
  const named = new Set(all.flatMap(({ place, paragraphs }) => (paragraphs.length > 0 ? place : [])));
  for (const { days, place, paragraphs, kind } of all) {
    // Quiet hours are not told, unless they are all that shows that the party went to a ward.
    if (kind === 'ward' && !named.has(place)) paragraphs.push('The party walked the streets of the ward.');
    if (paragraphs.length === 0) continue;
    named.add(place);
    if (chronicle.at(-1)?.heading !== days) chronicle.push({ heading: days, passages: [] });
    const passages = chronicle.at(-1)?.passages ?? [];
    const last = passages.at(-1);
    if (last && last.place === place) last.paragraphs.push(...paragraphs);
    else passages.push({ place, paragraphs });
  }
  return chronicle;
}
