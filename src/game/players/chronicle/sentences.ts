import { periodName, periodOf } from '../../../engine/common';
import { capital, dateOf, joined, listed, type View } from '../../core';
import type { Chapter } from './chapters';
import type { Happening, Topic } from './happening';
import { countedOnce } from './words';

type Timed = Chapter['happenings'][number];
type Run = [Timed, ...Timed[]];

/** Says how many happenings of a topic may share a sentence. Any other has a sentence to itself. */
const MOST_IN_A_SENTENCE: Partial<Record<Topic, number>> = { room: 3, building: 3, talk: 3, trade: 6 };

/** A paragraph that has this many sentences is ended. */
const MOST_IN_A_PARAGRAPH = 6;

/** Ends a sentence, unless it ends in a quotation that has its own stop. */
const stopped = (sentence: string): string => (/[.!?]”$/.test(sentence) ? sentence : `${sentence}.`);

/**
 * Groups the happenings that share a sentence. Weather that was rolled again at once is left out, and so is a
 * statement that only repeats the last. Hunger is told once.
 */
function runsOf(happenings: Timed[]): Run[] {
  const runs: Run[] = [];
  for (const [index, next] of happenings.entries()) {
    if (next.topic === 'weather' && happenings[index + 1]?.topic === 'weather') continue;
    if (next.topic === 'hunger' && runs.some(([{ topic }]) => topic === 'hunger')) continue;
    const run = runs.at(-1);
    const isAlike = run?.[0].topic === next.topic && run[0].verb === next.verb && run[0].where === next.where;
    if (isAlike && run.length < (MOST_IN_A_SENTENCE[next.topic] ?? 1)) run.push(next);
    else if (!isAlike || next.verb || next.topic !== 'other' || run[0].what !== next.what) runs.push([next]);
  }
  return runs;
}

function objectOf(run: Run): string {
  const things = run.map(({ what, detail = '' }) => `${what}${detail}`);
  if (run[0].topic !== 'room') return listed(countedOnce(things));
  return things.map((look, index) => (look === things[index - 1] ? 'another like it' : look)).join(', then ');
}

function whereWords({ where }: Happening, previous: Happening | undefined): string | undefined {
  if (where && where === `at ${previous?.what}`) return 'there';
  return where === previous?.where ? undefined : where;
}

function sentenceOf(run: Run, previous: Happening | undefined, subject: string, when?: string): string {
  const [{ verb, what, sequel }] = run;
  if (!verb) return what;
  if (sequel && !when && sequel.after === previous?.what && previous.topic !== 'fight')
    return sequel.sentence;
  const where = whereWords(run[0], previous);
  const lead = when && where ? `${when}, ${where},` : (when ?? where);
  const isAgain = !lead && verb === previous?.verb;
  return stopped(capital(joined([lead, subject, isAgain && 'also', verb, objectOf(run)], ' ')));
}

/** Says when something happened. A chapter of several days names the day too. */
function whenWords(view: View, time: number, hasDays: boolean): string {
  const period = periodName(time);
  if (period === 'night') return hasDays ? `before dawn on ${dateOf(view, time)}` : 'before dawn';
  return hasDays ? `on the ${period} of ${dateOf(view, time)}` : `in the ${period}`;
}

const standsAlone = (happening: Happening | undefined): boolean =>
  happening !== undefined && ['note', 'event', 'rumour', 'news'].includes(happening.topic);

/** Puts a chapter's happenings into paragraphs. `clock` says how much of the time is told when it has moved on. */
export function paragraphsOf(view: View, happenings: Timed[], clock: 'none' | 'hours' | 'days'): string[] {
  const paragraphs: string[][] = [];
  let previous: Timed | undefined;
  let period: number | undefined;
  let isPartyNamed = false;
  for (const run of runsOf(happenings)) {
    const [{ topic, verb, time }] = run;
    const isDated = verb !== undefined && topic !== 'travel' && clock !== 'none';
    const isWorthDating = period !== undefined || topic === 'meeting' || clock === 'days';
    const when =
      isDated && isWorthDating && period !== periodOf(time)
        ? whenWords(view, time, clock === 'days')
        : undefined;
    const isFull = (paragraphs.at(-1)?.length ?? Infinity) >= MOST_IN_A_PARAGRAPH;
    const isNewMeeting = topic === 'meeting' && previous?.topic !== 'meeting';
    const opens = isFull || when || isNewMeeting || standsAlone(run[0]) || standsAlone(previous);
    // Straight after a meeting or a fight, "they" could be either side.
    const isUnclear =
      !opens && topic !== previous?.topic && (previous?.topic === 'meeting' || previous?.topic === 'fight');
    if (opens) paragraphs.push([]);
    paragraphs
      .at(-1)
      ?.push(sentenceOf(run, previous, isPartyNamed && !isUnclear ? 'they' : 'the party', when));
    if (isDated) period = periodOf(time);
    isPartyNamed = topic !== 'note' && (isPartyNamed || verb !== undefined);
    previous = run.at(-1);
  }
  return paragraphs.map((sentences) => sentences.join(' '));
}
