import { grouped } from '../../engine/common';
import type { Throw } from '../../engine/dice';
import {
  describeThrow,
  diceName,
  heldAt,
  joined,
  type Entry,
  type Line,
  type View,
  type World,
} from '../core';
import {
  allRules,
  bandsNamedAt,
  creatureId,
  creaturesOf,
  powersNow,
  statLine,
  statsNow,
  withFiguresAsMet,
  type Band,
} from '../creatures';

/** Lists a band's hit points, such as "4 (slain), 2/5, 6" or "4, 5, 6 (all slain)". */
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

/** Describes throws, naming those of one kind only once: "Hit points (d6): 3; 5; 1". */
function diceWords(throws: Throw[] = []): string {
  const groups = grouped(throws, (made) => `${made.label} (${diceName(made)})`);
  return [...groups].map(([name, alike]) => `${name}: ${alike.map(describeThrow).join('; ')}.`).join(' ');
}

/**
 * Says how the powers of a key's monster work, unless its sort is among `explainedSorts`, to which it is then added.
 * A key from an earlier release has no rules, and prints as it did.
 */
function rulesInKey(view: View, entry: Entry, band: Band, explainedSorts: Set<string>): PrintedLine[] {
  const { room, sort = band.one, stats } = band;
  if (!room || entry.from || !(stats?.rules ?? stats?.invented) || explainedSorts.has(sort)) return [];
  explainedSorts.add(sort);
  const rules = allRules(powersNow(view, band));
  return rules ? [{ label: 'Powers', text: rules, lines: [] }] : [];
}

export function printedLines(
  view: View,
  entry: Entry,
  lines: Line[] = [],
  dice?: Map<Line, Throw[]>,
  explainedSorts = new Set<string>(),
): PrintedLine[] {
  return lines.flatMap((line): PrintedLine[] => {
    const own = diceWords(dice?.get(line));
    const isSaid = !line.minor || own || line.set;
    if (!isSaid && !line.lines) return [];
    const held = heldAt(view.game, entry, line.path);
    const bands = held.filter((entity) => entity.is === 'band');
    const hp = bands.flatMap((band) => (band.path === line.path ? hitPoints(view.world, band) : [])).join();
    const creature = bands.find((band) => band.creature?.path === line.path)?.creature;
    const typed = creature && (view.creatureNote(creatureId(creature.name))?.stats || creature.stats);
    const named = bandsNamedAt(view.game, entry, line.path).map(withFiguresAsMet);
    const [figures] = named.flatMap((band) => {
      const stats = statsNow(view, band);
      return stats ? statLine(view.campaign, band, stats) : [];
    });
    const rules = named.flatMap((band) => rulesInKey(view, entry, band, explainedSorts));
    const below = printedLines(view, entry, line.lines, dice, explainedSorts);
    if (line.note) below.push({ label: 'Note', text: line.note, lines: [] });
    const text = isSaid ? line.text || hp : '';
    const detail = joined([figures, line.detail, typed, line.text && hp && `hp ${hp}`], ' · ');
    const mark = joined([line.set, line.fate]);
    return [
      {
        label: line.label,
        // A mark belongs to the sentence that it follows, so no full stop comes between them.
        text: mark && !detail ? text.replace(/\.$/, '') : text,
        detail,
        mark,
        standIn: line.standIn && !held.some(({ is }) => is === 'room'),
        aloud: line.aloud,
        dice: own,
        lines: [...rules, ...below],
      },
    ];
  });
}

export interface PrintedLine {
  label?: string;
  text: string;
  detail?: string;
  /** Says how the line was set or what has become of it, such as "found". It is printed in brackets. */
  mark?: string;
  standIn?: boolean;
  aloud?: boolean;
  dice?: string;
  lines: PrintedLine[];
}
