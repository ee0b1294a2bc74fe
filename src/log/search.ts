import { allLines, type Panel } from '../display/form';
import { waitingIn, type Logged } from '../store/log';
import type { Entry } from '../store/records';

export type Filter = Panel | 'all' | 'waiting';

const texts = new WeakMap<Entry, string>();

function textOf(entry: Entry): string {
  let text = texts.get(entry);
  if (text === undefined) {
    const { place, headline, lines } = entry.display;
    const parts = [place, headline];
    for (const line of allLines(lines)) parts.push(line.text, line.detail ?? '');
    for (const path in entry.marks) parts.push(entry.marks[path]?.note ?? '');
    texts.set(entry, (text = parts.join('\n').toLowerCase()));
  }
  return text;
}

/** The session's rows; or, for a search or for what is still to be found, the whole campaign's. Newest first. */
export function searchLog(log: Logged[], session: string, query: string, filter: Filter): Logged[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (filter !== 'waiting' && words.length === 0) log = log.filter((row) => row.session === session);
  if (filter === 'waiting') log = waitingIn(log);
  else if (filter !== 'all') log = log.filter(({ entry }) => entry.display.panel === filter);
  for (const word of words) log = log.filter(({ entry }) => textOf(entry).includes(word));
  return log.toReversed();
}
