import { quote } from '../../engine/tables/problem';
import {
  isRecord,
  plain,
  unreadable,
  warning,
  type Details,
  type Draft,
  type Key,
  type Piece,
  type Reading,
} from '../draft';
import { formulaOf, readEnriched, wordsOf } from './foundry-text';

const textAt = (record: Details, ...keys: string[]): string =>
  keys
    .map((key) => record[key])
    .map((value) => (typeof value === 'number' ? `${value}` : value))
    .find((value): value is string => typeof value === 'string' && value !== '') ?? '';

const wholeIn = (value: unknown): number | undefined =>
  /^-?\d{1,9}$/.test(typeof value === 'string' || typeof value === 'number' ? `${value}` : '')
    ? Number(value)
    : undefined;

export const isFoundryTable = (value: unknown): value is Details & { results: unknown[] } =>
  isRecord(value) && Array.isArray(value.results);

function piecesOf(result: Details, unrolled: string[]): Piece[] {
  const [title, description] = [
    textAt(result, 'name', 'text'),
    textAt(result, 'description') || (result.name ? textAt(result, 'text') : ''),
  ];
  const label = wordsOf(title);
  const uuid = textAt(result, 'documentUuid');
  const collection = textAt(result, 'documentCollection', 'collection');
  const key = uuid.split('.').at(-1) || textAt(result, 'documentId', 'resultId');
  const isText = result.type === 0 || result.type === 'text';
  const isTable = !isText && (collection === 'RollTable' || /(?:^|\.)RollTable\./.test(uuid));
  // Before v13, a result from a compendium does not say what kind of thing it is.
  const mayBeTable = !isText && !uuid && collection.includes('.');
  const byName = isTable || /table/i.test(collection);
  const first: Piece[] =
    isTable || mayBeTable
      ? [
          {
            kind: 'link',
            key,
            name: byName ? label : undefined,
            label: label || key,
            otherwise: isTable ? 'warn' : 'label',
          },
        ]
      : readEnriched(title, unrolled);
  const more = wordsOf(description) === label ? [] : readEnriched(description, unrolled);
  return first.length > 0 && more.length > 0 ? [...first, plain(': '), ...more] : [...first, ...more];
}

/** A link names the table by its `_id`, which an export of one table keeps only as its source. */
function keyOf(table: Details): string {
  const flags = isRecord(table.flags) ? table.flags : {};
  const stats = isRecord(table._stats) ? table._stats : {};
  const sources = [stats.exportSource, flags.exportSource, stats, flags.core].filter(isRecord);
  const uuid = sources.map((source) => textAt(source, 'uuid', 'compendiumSource', 'sourceId')).find(Boolean);
  return textAt(table, '_id', 'id') || (uuid?.split('.').at(-1) ?? '');
}

export function readFoundry(table: Details & { results: unknown[] }): Reading {
  const dice = formulaOf(textAt(table, 'formula'));
  const byChance = isRecord(table.flags) && isRecord(table.flags.ose) && Boolean(table.flags.ose.treasure);
  const draft: Draft = {
    name: wordsOf(textAt(table, 'name')),
    note: wordsOf(textAt(table, 'description')),
    dice: byChance ? undefined : dice,
    key: keyOf(table),
    rows: [],
  };
  let total = 0;
  const keyFor = (result: Details): Key | undefined => {
    const weight = wholeIn(byChance ? result.weight : (result.weight ?? 1));
    if (byChance) return weight === undefined ? undefined : { chance: weight };
    if (!dice) return weight && weight > 0 ? { ranges: [[total + 1, (total += weight)]] } : undefined;
    const [low, high] = Array.isArray(result.range) ? result.range.map(wholeIn) : [];
    return low === undefined || high === undefined ? undefined : { ranges: [[low, high]] };
  };
  const unrolled: string[] = [];
  const flaws = table.results.flatMap((result, index) => {
    const key = isRecord(result) && keyFor(result);
    if (key) draft.rows.push({ ...key, pieces: piecesOf(result, unrolled) });
    const words = isRecord(result) ? wordsOf(textAt(result, 'text', 'name', 'description')) : '';
    const lacks = dice && !byChance ? 'range' : 'weight';
    return key
      ? []
      : [unreadable(`Result ${index + 1}, ${quote(words)}, has no ${lacks} that can be used.`, draft)];
  });
  if (!dice && !byChance) draft.dice = `1d${total}`;
  for (const formula of new Set(unrolled))
    flaws.push(warning(`${quote(formula)} is not dice that can be rolled here, so it stays as text.`, draft));
  if (table.results.length === 0)
    flaws.push(unreadable(`The table ${quote(draft.name ?? '')} has no results.`));
  return { drafts: draft.rows.length > 0 ? [draft] : [], flaws };
}
