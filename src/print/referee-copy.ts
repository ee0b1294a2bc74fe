import type { Line } from '../display/form';
import { diceName, outcome, throwsByLine } from '../display/throws';
import { joined } from '../display/words';
import type { Throw } from '../engine/dice/recorder';
import { findWords, foundLines } from '../store/finds';
import { markAt, woundsHolder, type Logged } from '../store/log';
import { creatureId } from '../store/marks';
import type { Entry } from '../store/records';
import type { State } from '../store/state';
import type { Item, SheetLine } from './sheet';

function hitPoints(holder: Entry, { path, values }: NonNullable<Line['hp']>): string {
  const each = values.map((full, index) => {
    const { hp = full, out } = markAt(holder, `${path}/${index + 1}`);
    return out ? `${full}\u00a0(out)` : hp < full ? `${hp}/${full}` : `${full}`;
  });
  return each.join(', ');
}

/** Like throws are named once: "Hit points (d6): 3; 5; 1". */
function diceWords(throws: Throw[] = []): string {
  const groups = new Map<string, string[]>();
  for (const made of throws) {
    const name = `${made.label} (${diceName(made)})`;
    (groups.get(name) ?? groups.set(name, []).get(name))?.push(outcome(made));
  }
  return [...groups].map(([name, outcomes]) => `${name}: ${outcomes.join('; ')}.`).join(' ');
}

function sheetLines(state: State, entry: Entry, lines: Line[] = [], dice?: Map<Line, Throw[]>): SheetLine[] {
  return lines.flatMap((line): SheetLine[] => {
    const { found, identified, left, note } = markAt(entry, line.path);
    const own = diceWords(dice?.get(line));
    const isSaid = !line.minor || own || line.set;
    if (!isSaid && !line.lines) return [];
    const hp = line.hp && hitPoints(woundsHolder(state.entries, entry), line.hp);
    const stats =
      line.creature && (state.creatures.get(creatureId(line.creature.name))?.stats || line.creature.stats);
    const marks = joined([
      line.set,
      line.path && found && 'found',
      identified && 'identified',
      left && 'left behind',
    ]);
    const detail = joined([line.detail, stats, line.text && hp && `hp ${hp}`, marks && `(${marks})`], ' · ');
    const below = sheetLines(state, entry, line.lines, dice);
    if (note) below.push({ label: 'Note', text: note, lines: [] });
    const text = isSaid ? line.text || hp || '' : '';
    return [
      {
        label: line.label,
        text,
        detail,
        standIn: line.standIn && line.offer !== 'room',
        dice: own,
        lines: below,
      },
    ];
  });
}

export function refereeItem(state: State, row: Logged, dice?: Map<string, Throw[]>): Item {
  const { entry, found, time } = row;
  if (found !== undefined) {
    // What was rolled in another session is not on these pages, so its find lists it.
    const lines = row.session === entry.session ? [] : sheetLines(state, entry, foundLines(entry, found));
    return { time, ...findWords(entry, found), lines };
  }
  const { place, headline, lines } = entry.display;
  const throws = dice?.get(entry.id);
  return {
    time,
    place,
    headline,
    lines: sheetLines(state, entry, lines, throws && throwsByLine(lines, throws)),
  };
}
