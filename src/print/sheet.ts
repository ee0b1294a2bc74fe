import { date } from '../display/words';
import type { Throw } from '../engine/dice/recorder';
import { dayOf } from '../engine/time';
import { logOf, type Logged } from '../store/log';
import { campaignOf, type State } from '../store/state';
import { playersItem } from './players-copy';
import { refereeItem } from './referee-copy';
import { playersSummary, refereeSummary } from './summary';

/** What to print. With nothing set: the referee's copy of the whole session. */
export interface Job {
  players?: boolean;
  /** The rows to print, in place of the session's. */
  rows?: Logged[];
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
  const session = state.sessions.get(rows[0]?.session ?? campaign.session);
  const days: Sheet['days'] = [];
  const shown: Logged[] = [];
  for (const row of rows) {
    const item = job.players ? playersItem(row) : refereeItem(state, row, job.dice);
    if (!item) continue;
    shown.push(row);
    if (days.at(-1)?.day !== dayOf(item.time)) days.push({ day: dayOf(item.time), items: [] });
    days.at(-1)?.items.push(item);
  }
  return {
    title: session?.name ?? '',
    subtitle: `${campaign.name} · ${date(session?.created ?? Date.now())} · ${job.players ? 'Players’' : 'Referee’s'} copy`,
    days,
    summary: job.players ? playersSummary(shown, job.shares ?? 1) : refereeSummary(shown),
  };
}
