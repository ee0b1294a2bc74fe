import { isDice } from '../engine/notation';
import { rolled, timesOver, trimEnd, unrolled, type Link, type Piece } from './draft';
import { spell } from './printed-dice';

/** Matches Obsidian Dice Roller's `dice: 1d4` and `dice: 2[[Note#^id]]`, with their backticks. */
export const ROLLER = '`dice(?:[-+]|-mod)?:[^`]{1,300}`';

const MOST_ROLLS = 100;
const TABLE_ROLL = /^(\d*)(?:d)?\[\[([^[\]#^|]*)#?(\^?)([^[\]|]*)(?:\|[^[\]]*)?\]\](?:\\?\|(.*))?$/;
const OPTIONS = /\|(?:nodice|form|noform|render|norender|avg|none|paren|noparen|text\([^)]*\))/g;

export const isRoller = (code: string): boolean => /^`+ ?dice(?:[-+]|-mod)?:/i.test(code);

export function readRoller(code: string): Piece[] {
  const formula = trimEnd(code.slice(code.indexOf(':') + 1, 320), '`')
    .replace(OPTIONS, '')
    .trim();
  // A formula that this app exported is read back unchanged.
  if (isDice(formula)) return [rolled(formula)];
  if (isDice(spell(formula))) return [rolled(spell(formula))];
  const [, times, file = '', block, id = '', column] = TABLE_ROLL.exec(formula) ?? [];
  const label = id || file;
  if (!label) return [unrolled(formula)];
  const key = block && (column ? `${id}|${column.trim()}` : id);
  const link: Link = { kind: 'link', key, file, name: label, label, otherwise: 'broken' };
  return timesOver(link, Math.min(MOST_ROLLS, Number(times) || 1));
}
