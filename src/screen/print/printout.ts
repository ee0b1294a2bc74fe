import { date, dayAndTime, joined } from '../../display/words';
import { dayOf, grouped } from '../../engine/common';
import { heldIn } from '../../game/holdings';
import { draftRecap } from '../../game/ledger/recap';
import { isReckoning } from '../../game/ledger/reckoning';
import { isUnfound } from '../../game/moves/finds';
import type { Entry } from '../../game/records/schemas';
import { currentDisplay } from '../../game/telling';
import type { World } from '../../game/world';
import type { State } from '../../store/state';
import { inBrief } from './folding';
import type { Item, Job, Printout } from './form';
import { frontSections, isPlayed, levelsSeen, sitesWalked, trailOf } from './front';
import { playersCopy } from './players-copy';
import { refereeCopy } from './referee-copy';

function byDay(items: Item[]): Printout['days'] {
  const days: Printout['days'] = [];
  for (const item of items) {
    if (days.at(-1)?.day !== dayOf(item.time)) days.push({ day: dayOf(item.time), items: [] });
    days.at(-1)?.items.push(item);
  }
  return days;
}

/** A key, whose rooms are in the log as they were entered; or a hoard that nobody met or came to. */
function isApart(world: World, entry: Entry): boolean {
  const piles = heldIn(entry, 'pile');
  const isMet = entry.facts.some(({ is }) => is === 'met');
  return (
    heldIn(entry, 'room').length > 0 ||
    (!isMet && piles.length > 0 && piles.every((pile) => isUnfound(world, pile)))
  );
}

export function printoutOf(state: State, job: Job): Printout {
  const { campaign, records, view, world } = state;
  const forPlayers = job.players === true;
  const copy = `${forPlayers ? 'Players’' : 'Referee’s'} copy`;
  if (job.sheet) {
    const subtitle = joined([campaign.name, dayAndTime(world.time), copy], ' · ');
    return { ...job.sheet(state, forPlayers), subtitle, days: [], maps: [], apart: [], summary: [] };
  }
  const entries = job.entries ?? state.entries;
  const [first] = entries;
  const alone = job.alone && !forPlayers && first ? currentDisplay(view, first).place : undefined;
  const session = records.get('sessions', first?.session ?? '') ?? state.session;
  const hasFront = !job.alone && isPlayed(entries);
  const isBrief = hasFront && !job.full && !job.dice;
  const { rows, totals } = forPlayers
    ? playersCopy(view, entries, job.shares ?? 1)
    : refereeCopy(state, entries, job, isBrief);
  const heading = {
    title: joined([alone ?? session.name, job.part]),
    subtitle: joined([campaign.name, alone && session.name, date(session.created), copy], ' · '),
    summary: totals.filter(([, text]) => text),
  };
  if (!hasFront) {
    const maps =
      forPlayers && first && job.alone && world.levels.has(first.id) ? levelsSeen(state, [first.id]) : [];
    return { ...heading, sections: [], maps, days: byDay(rows.map(({ item }) => item)), apart: [] };
  }
  const logged = rows.filter(({ entry }) => !isApart(world, entry) && !isReckoning(entry));
  return {
    ...heading,
    hasFront,
    recap: session.recap || draftRecap(view, entries),
    sections: frontSections(state, entries, forPlayers),
    maps: levelsSeen(state, sitesWalked(world, entries)),
    trail: trailOf(entries),
    days: byDay(isBrief ? inBrief(state, logged, forPlayers) : logged.map(({ item }) => item)),
    apart: rows.flatMap(({ entry, item }) => (isApart(world, entry) ? item : [])),
  };
}

/** One for each session of a whole campaign. */
export function printoutsOf(state: State, job: Job): Printout[] {
  if (!job.isCampaign) return [printoutOf(state, job)];
  const sessions = grouped(job.entries ?? [], ({ session }) => session);
  return [...sessions.values()].map((entries) => printoutOf(state, { ...job, entries }));
}
