import { addTallies, allLines, type Line } from '../display/form';
import { counted, figure, gp, joined, miles } from '../display/words';
import { foundLines, taken } from '../store/finds';
import { findable, markAt, type Logged } from '../store/log';
import type { Entry } from '../store/records';
import { toldOf } from './players-copy';
import type { Sheet } from './sheet';

type Summary = Sheet['summary'];

interface Held {
  entry: Entry;
  line: Line;
}

const foundIn = (rows: Logged[]): Held[] =>
  rows.flatMap(({ entry, found }) =>
    found === undefined ? [] : taken(entry, foundLines(entry, found)).map((line) => ({ entry, line })),
  );

const waitingIn = (rows: Logged[]): Held[] =>
  rows.flatMap(({ entry, found }) =>
    (found === undefined ? findable(entry) : [])
      .filter((path) => !markAt(entry, path).found)
      .flatMap((path) => allLines(foundLines(entry, path)).map((line) => ({ entry, line }))),
  );

const valueOf = (held: Held[]): number => addTallies(held.map(({ line }) => line.tally)).value ?? 0;

function treasure(held: Held[]): string {
  const {
    cp,
    sp,
    gp: gold,
    gems,
    gemsGp = 0,
    jewellery,
    jewelleryGp = 0,
    value,
  } = addTallies(held.map(({ line }) => line.tally));
  const kinds = joined([
    cp && `${figure(cp)} cp`,
    sp && `${figure(sp)} sp`,
    gold && gp(gold),
    gems && `${counted(gems, 'gem')} (${gp(gemsGp)})`,
    jewellery && `${counted(jewellery, 'piece')} of jewellery (${gp(jewelleryGp)})`,
  ]);
  return value ? `${kinds}. In all, ${gp(value)}.` : '';
}

function items(held: Held[], nameOf: (one: Held) => string | undefined): string {
  const counts = new Map<string | undefined, number>();
  for (const one of held)
    if (one.line.tally?.items || one.line.tally?.maps)
      counts.set(nameOf(one), (counts.get(nameOf(one)) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name} (×${count})` : name)).join('; ');
}

function doings(rows: Logged[]): Summary {
  const own = addTallies(
    rows.map(({ entry, found }) => (found === undefined ? entry.display.tally : undefined)),
  );
  const met = foundIn(rows).filter(({ line }) => line.tally?.monsters);
  return [
    ['Encounters', figure((own.encounters ?? 0) + met.length)],
    ['Travelled', miles(own.miles ?? 0)],
  ];
}

const filled = (summary: Summary): Summary => summary.filter(([, text]) => text);

export function refereeSummary(rows: Logged[], isAlone: boolean): Summary {
  const [found, waiting] = [foundIn(rows), waitingIn(rows)];
  const name = ({ line }: Held): string => line.text;
  return filled([
    ['Treasure found', treasure(found) || (isAlone ? '' : 'None')],
    ['Magic found', items(found, name)],
    ['Treasure not yet found', treasure(waiting)],
    ['Magic not yet found', items(waiting, name)],
    ...(isAlone ? [] : doings(rows)),
  ]);
}

/** `rows` are only those that the players' copy shows. */
export function playersSummary(rows: Logged[], shares: number): Summary {
  const found = foundIn(rows);
  return filled([
    ['Treasure', treasure(found) || 'None'],
    [
      'Shares',
      valueOf(found)
        ? `${counted(shares, 'share')} of ${gp(Math.floor((valueOf(found) * 100 + 1e-6) / shares) / 100)}`
        : '',
    ],
    ['Items', items(found, ({ entry, line }) => toldOf(entry, line))],
    ...doings(rows),
  ]);
}
