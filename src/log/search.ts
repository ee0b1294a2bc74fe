import { allLines, type Panel } from '../display/form';
import { isWaiting, type Logged } from '../store/log';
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
  const fits = ({ entry, found, session: own }: Logged): boolean => {
    if (filter === 'waiting') {
      if (found !== undefined || !isWaiting(entry)) return false;
    } else if (
      (words.length === 0 && own !== session) ||
      (filter !== 'all' && entry.display.panel !== filter)
    )
      return false;
    return words.every((word) => textOf(entry).includes(word));
  };
  return log.filter(fits).reverse();
}
