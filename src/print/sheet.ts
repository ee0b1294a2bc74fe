import { date } from '../display/words';
import type { Throw } from '../engine/dice/recorder';
import { dayOf } from '../engine/time';
import { isSeen, logOf, type Logged } from '../store/log';
import { campaignOf, type State } from '../store/state';
import { playersItem } from './players-copy';
import { refereeItem } from './referee-copy';
import { playersSummary, refereeSummary } from './summary';

/** What to print. With nothing set: the referee's copy of the whole session. */
export interface Job {
  players?: boolean;
  /** The rows to print, in place of the session's. */
  rows?: Logged[];
  /** They are one entry's, which gives the title. */
  alone?: boolean;
  /** Each entry's throws by its id, to print the dice. */
  dice?: Map<string, Throw[]>;
  shares?: number;
  /** With none, the printer's paper decides. */
  paper?: 'a4' | 'letter';
}

export interface SheetLine {
  label?: string;
  text: string;
  detail?: string;
  standIn?: boolean;
  dice?: string;
  lines: SheetLine[];
}

export interface Item {
  time: number;
  place: string;
  headline: string;
  lines: SheetLine[];
}

/** A document, ready for paper or Markdown. */
export interface Sheet {
  title: string;
  subtitle: string;
  days: { day: number; items: Item[] }[];
  summary: [label: string, text: string][];
}

export const sessionRows = (state: State): Logged[] =>
  logOf(state).filter(({ session }) => session === campaignOf(state).session);

export function sheetOf(state: State, job: Job): Sheet {
  const campaign = campaignOf(state);
  const rows = job.rows ?? sessionRows(state);
  const alone = job.alone && !job.players ? rows[0]?.entry.display.place : undefined;
  const session = state.sessions.get(rows[0]?.session ?? campaign.session);
  const days: Sheet['days'] = [];
  const shown: Logged[] = [];
  const doors = new Set(
    rows.map(
      ({ entry }) =>
        entry.roller === 'openDoor' && isSeen(entry) && `${entry.from?.entry} ${entry.from?.path}`,
    ),
  );
  for (const row of rows) {
    // A room's monster is met once, whether its door was opened or it was marked as found.
    if (doors.has(row.key)) continue;
    const item = job.players ? playersItem(row) : refereeItem(state, row, job.dice);
    if (!item) continue;
    shown.push(row);
    if (days.at(-1)?.day !== dayOf(item.time)) days.push({ day: dayOf(item.time), items: [] });
    days.at(-1)?.items.push(item);
  }
  return {
    title: alone ?? session?.name ?? '',
    subtitle: `${campaign.name} · ${alone ? `${session?.name} · ` : ''} ${date(session?.created ?? Date.now())} · ${job.players ? 'Players’' : 'Referee’s'} copy`,
    days,
    summary: job.players
      ? playersSummary(shown, job.shares ?? 1)
      : refereeSummary(shown, alone !== undefined),
  };
}
