import { quote } from '../engine/library';
import { pick, type Answers, type Picked } from './doubt';
import type { DraftRow, DraftTable } from './draft';
import { byWeight } from './weights';

export const isByChance = ({ rows }: DraftTable): boolean =>
  rows.filter(({ chance }) => chance !== undefined).length * 2 >
  rows.filter(({ unkeyed }) => !unkeyed).length;

/** Rounds chances such as `2-in-6` to the whole percents that a pack needs, and says so in the note. */
function toPercents(draft: DraftTable): DraftTable {
  const rounded = new Set<string>();
  const rows = draft.rows.map((row): DraftRow => {
    const { chance = 0, printed } = row;
    if (!printed || chance < 1 || Number.isInteger(chance)) return row;
    rounded.add(`${printed} is ${Math.round(chance)}%`);
    return { ...row, chance: Math.round(chance) };
  });
  const said = rounded.size > 0 && `To the nearest percent, ${[...rounded].join(', ')}.`;
  return { ...draft, rows, note: [draft.note, said].filter(Boolean).join('\n') };
}

function asShares(draft: DraftTable): DraftTable {
  const entries = draft.rows.map(({ chance, ...row }): [string, DraftRow] => [`${chance}`, row]);
  return { ...draft, ...byWeight(entries) };
}

/** Decides whether percents that add up to 100 are a chance for each line, or shares of one roll. */
export function settleChances(draft: DraftTable, answers: Answers): Picked<DraftTable> {
  if (!isByChance(draft)) return { value: draft };
  const percents = draft.rows.map(({ chance, printed }) => (printed ? NaN : (chance ?? NaN)));
  const total = percents.reduce((sum, each) => sum + each, 0);
  const each = ['A chance for each line', toPercents(draft)] as const;
  if (percents.length < 2 || !(Math.abs(total - 100) < 0.5)) return { value: each[1] };
  const shares = ['One row a roll', asShares(draft)] as const;
  const question = `The percents of ${quote(draft.name ?? '')} come to 100.`;
  const likelier = draft.shares === true || !percents.every(Number.isInteger);
  return pick(answers, { question }, likelier ? [shares, each] : [each, shares]);
}
