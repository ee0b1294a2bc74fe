import type { Line } from '../../display/form';
import { magicWords, treasureWords } from '../../display/goods';
import { statLine } from '../../display/stats';
import { diceName, outcome, throwsByLine } from '../../display/throws';
import { counted, figure, joined, listed, miles } from '../../display/words';
import { grouped } from '../../engine/common';
import type { Throw } from '../../engine/dice';
import { creaturesOf, statsNow } from '../../game/creatures';
import { levelIn } from '../../game/dungeon/level';
import { factsIn } from '../../game/facts';
import { heldIn, type Band } from '../../game/holdings';
import { creatureId } from '../../game/lairs';
import { purseWords } from '../../game/ledger/purse';
import { takenIn } from '../../game/moves/finds';
import { isLive, type Entry } from '../../game/records/schemas';
import { summaryOf, unfoundIn } from '../../game/summary';
import { currentDisplay, hasRow } from '../../game/telling';
import type { World } from '../../game/world';
import type { State } from '../../store/state';
import { bandsNamedAt, heldAt } from '../result/shown';
import type { Row } from './folding';
import type { Item, Job, PrintedLine, Totals } from './form';
import { isPlayed } from './front';

/** "4 (slain), 2/5, 6", or "4, 5, 6 (all slain)". */
function hitPoints(world: World, band: Band): string {
  const creatures = creaturesOf(world, band);
  const shared = creatures[0]?.condition;
  if (shared && creatures.length > 1 && creatures.every(({ condition }) => condition === shared))
    return `${creatures.map(({ full }) => full).join(', ')}\u00a0(all\u00a0${shared})`;
  return creatures
    .map(({ full, hp, condition }) =>
      condition ? `${full}\u00a0(${condition})` : hp < full ? `${hp}/${full}` : `${full}`,
    )
    .join(', ');
}

/** Like throws are named once: "Hit points (d6): 3; 5; 1". */
function diceWords(throws: Throw[] = []): string {
  const groups = grouped(throws, (made) => `${made.label} (${diceName(made)})`);
  return [...groups].map(([name, alike]) => `${name}: ${alike.map(outcome).join('; ')}.`).join(' ');
}

function printedLines(
  state: State,
  entry: Entry,
  lines: Line[] = [],
  dice?: Map<Line, Throw[]>,
): PrintedLine[] {
  return lines.flatMap((line): PrintedLine[] => {
    const own = diceWords(dice?.get(line));
    const isSaid = !line.minor || own || line.set;
    if (!isSaid && !line.lines) return [];
    const held = heldAt(entry, line.path);
    const bands = held.filter((entity) => entity.is === 'band');
    const hp = bands.flatMap((band) => (band.path === line.path ? hitPoints(state.world, band) : [])).join();
    const creature = bands.find((band) => band.creature?.path === line.path)?.creature;
    const typed = creature && (state.creatures.get(creatureId(creature.name))?.stats || creature.stats);
    const [figures] = bandsNamedAt(entry, line.path).flatMap((band) => {
      const stats = statsNow(band, (sort) => state.creatures.get(sort));
      return stats ? statLine(band, stats) : [];
    });
    const marks = joined([line.set, line.fate]);
    const below = printedLines(state, entry, line.lines, dice);
    if (line.note) below.push({ label: 'Note', text: line.note, lines: [] });
    return [
      {
        label: line.label,
        text: isSaid ? line.text || hp : '',
        detail: joined(
          [figures, line.detail, typed, line.text && hp && `hp ${hp}`, marks && `(${marks})`],
          ' · ',
        ),
        standIn: line.standIn && !held.some(({ is }) => is === 'room'),
        dice: own,
        lines: below,
      },
    ];
  });
}

export function refereeItem(state: State, entry: Entry, throws?: Throw[], isBrief = false): Item {
  const { place, headline, lines: all } = currentDisplay(state.view, entry);
  // In brief, a reaction and a march are what they came to, without their sums.
  const reaction = heldIn(entry, 'reaction')[0]?.path;
  const lines = isBrief
    ? all.flatMap((line) =>
        line.fleeting || line.absent
          ? []
          : line.path === reaction || (line.player && factsIn(entry, 'marched').length > 0)
            ? { ...line, detail: undefined }
            : line,
      )
    : all;
  const printed = printedLines(state, entry, lines, throws && throwsByLine(lines, throws));
  return { time: entry.time, place, headline, lines: printed, level: levelIn(state.view, entry) };
}

export function refereeCopy(
  state: State,
  entries: readonly Entry[],
  { alone, dice, full }: Job,
  isBrief = false,
): { rows: Row[]; totals: Totals } {
  const { world } = state;
  const rows = entries.filter((entry) => hasRow(world, entry) || (alone && world.levels.has(entry.id)));
  const onThesePages = new Set(
    rows.flatMap(({ holds }) => holds.flatMap(({ id, room }) => (isBrief && room ? [] : id))),
  );
  const parts = grouped(full ? entries.filter(isLive) : [], ({ partOf }) => partOf);
  const printed = rows.map((entry): Row => {
    const item = refereeItem(state, entry, dice?.get(entry.id), isBrief);
    const steps = (parts.get(entry.id) ?? []).map(({ display }) => ({ text: display.headline, lines: [] }));
    const piles = takenIn(world, entry);
    // A find lists its goods only where their hoard does not.
    const isListed = piles.length > 0 && piles.every(({ id }) => onThesePages.has(id));
    return {
      entry,
      item: { ...item, lines: isListed ? [] : [...item.lines, ...steps] },
    };
  });
  const summary = summaryOf(world, entries);
  const [found, waiting] = [summary.taken.map(({ goods }) => goods), unfoundIn(world, entries)];
  const doings: Totals = [
    ['Encounters', summary.encounters ? figure(summary.encounters) : ''],
    ['Slain', listed(summary.slain.map(({ count, one, many }) => counted(count, one, many)))],
    ['Experience for foes', summary.experience ? figure(summary.experience) : ''],
    ['Travelled', summary.miles ? miles(summary.miles) : ''],
    ['Purse now', alone || !isPlayed(entries) ? '' : purseWords(state)],
  ];
  return {
    rows: printed,
    totals: [
      ['Treasure found', treasureWords(found)],
      ['Magic found', magicWords(found)],
      ['Treasure not yet found', treasureWords(waiting)],
      ['Magic not yet found', magicWords(waiting)],
      ...(alone ? [] : doings),
    ],
  };
}
