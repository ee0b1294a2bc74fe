export { isDamage, SAVES, type Save } from './fight-schema';
export type { RollAgain } from './roll-again';
export { KINDS, type Kind, type Rules, type Troop } from './rules-schema';
export {
  PACK_FORMAT,
  packSchema,
  rangesOf,
  tableSchema,
  type Creature,
  type Pack,
  type Range,
  type RowData,
  type Ruling,
  type TableData,
  type Ward,
} from './schema';
export { prepareRow, prepareTable, rowAt, type Row, type Table } from './table';
export { escapeText, isTableId, linksIn, parseTemplate, type Token } from './template';
