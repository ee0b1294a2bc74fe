import { grouped } from '../../engine/common';
import {
  asLogged,
  currentDisplay,
  dateAndTime,
  dateOf,
  heldIn,
  joined,
  type Entry,
  type Session,
  type View,
  type World,
} from '../../game/core';
import { isReckoning } from '../../game/ledger';
import { playersView, type PlayersView } from '../../game/players';
import { isUnfound } from '../../game/treasure';
import { date } from '../../ui/dates';
import { timePlayed } from '../frame';
import { oneLine } from '../region';
import { comingUpOnPaper } from './coming-up';
import { inBrief } from './folding';
import type { Item, Job, Printout, PrintSource } from './form';
import { frontSections, isPlayed, recapOf } from './front';
import { magicOnPaper } from './magic';
import { headingsOf } from './places';
import { playersCopy } from './players-copy';
import { levelsWalked, refereeCopy } from './referee-copy';

function byDay(view: View, items: Item[]): Printout['days'] {
  const days: Printout['days'] = [];
  for (const item of items) {
    const day = dateOf(view, item.time);
    if (days.at(-1)?.day !== day) days.push({ day, items: [] });
    days.at(-1)?.items.push(item);
  }
  return days;
}

/** Is true for a dungeon key, whose rooms are logged as they are entered, or a hoard that nobody reached. */
function isApart(world: World, entry: Entry): boolean {
  const piles = heldIn(entry, 'pile');
  const isMet = entry.facts.some(({ is }) => is === 'met');
  return (
    heldIn(entry, 'room').length > 0 ||
    (!isMet && piles.length > 0 && piles.every((pile) => isUnfound(world, pile)))
  );
}

/** Returns the session of the first entry, or the session in view if there are no entries. */
export const sessionOf = ({ records, session }: PrintSource, [first]: readonly Entry[]): Session =>
  records.get('sessions', first?.session ?? '') ?? session;

export function printoutOf(state: PrintSource, job: Job): Printout {
  const { campaign, view, world } = state;
  const forPlayers = job.players === true;
  const copy = `${forPlayers ? 'Players’' : 'Referee’s'} copy`;
  if (job.sheet) {
    const subtitle = joined([campaign.name, dateAndTime(view, world.clock.time), copy], ' · ');
    return { ...job.sheet(view, forPlayers), subtitle, days: [], maps: [], apart: [], summary: [] };
  }
  // One entry alone is printed as it is now, and a session as it was played.
  const entries = (job.entries ?? state.entries).map((entry) => (job.alone ? entry : asLogged(entry)));
  const [first] = entries;
  const alone = job.alone && !forPlayers && first ? currentDisplay(view, first).place : undefined;
  const session = sessionOf(state, entries);
  const hasFront = !job.alone && isPlayed(entries);
  const isBrief = hasFront && !job.full && !job.dice;
  const whole = session.id === state.session.id ? state.entries : entries;
  const played = timePlayed(view, session, whole);
  const heading = {
    title: oneLine(joined([alone ?? session.name, job.part])),
    subtitle: joined([campaign.name, alone && session.name, date(played), copy], ' · '),
  };
  const recapWith = (seen?: PlayersView): string | undefined =>
    job.alone ? undefined : recapOf(view, session, entries, seen);
  if (forPlayers) {
    const seen = playersView(view, entries);
    return { ...heading, recap: recapWith(seen), ...playersCopy(view, session, entries, seen, job) };
  }
  const { rows, totals } = refereeCopy(state, entries, job, isBrief);
  const summary = totals.filter(([, text]) => text);
  const magic = magicOnPaper(
    view.library,
    rows.map(({ item }) => item),
    job.alone,
  );
  const comingUp = !job.alone && session.id === campaign.session ? comingUpOnPaper(view) : [];
  if (!hasFront) {
    return {
      ...heading,
      recap: recapWith(),
      summary,
      magic,
      comingUp,
      sections: [],
      maps: [],
      days: byDay(
        view,
        rows.map(({ item }) => item),
      ),
      apart: [],
    };
  }
  const known = playersView(view, entries);
  const logged = rows.filter(({ entry }) => !isApart(world, entry) && !isReckoning(entry));
  const headings = headingsOf(view, whole.map(asLogged));
  return {
    ...heading,
    recap: recapWith(known),
    hasFront,
    summary,
    magic,
    comingUp,
    sections: frontSections(view, entries),
    maps: levelsWalked(view, entries),
    trail: known.trail,
    days: byDay(view, isBrief ? inBrief(state, logged, headings) : logged.map(({ item }) => item)),
    apart: rows.flatMap(({ entry, item }) => (isApart(world, entry) ? item : [])),
  };
}

/** Returns one printout, or one for each session when a whole campaign is printed. */
export function printoutsOf(state: PrintSource, job: Job): Printout[] {
  if (!job.isCampaign) return [printoutOf(state, job)];
  const sessions = grouped(job.entries ?? [], ({ session }) => session);
  return [...sessions.values()].map((entries) => printoutOf(state, { ...job, entries }));
}
