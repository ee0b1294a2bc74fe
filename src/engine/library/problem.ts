import type { Range } from '../packs';

export interface Problem {
  kind: 'gap' | 'overlap' | 'unreachable' | 'link' | 'unreadable' | 'limit';
  /** The table's id, or '' where the whole text is at fault. */
  table: string;
  message: string;
  /** The id of the row at fault, or next to a gap. */
  row?: string;
  /** The totals concerned. */
  range?: Range;
  /** The id that a broken link names. */
  target?: string;
  /** True if the problem is only a warning, and the table can be rolled as it is. */
  harmless?: boolean;
}

export const showRange = ([low, high]: Range): string =>
  low === high ? `${low}` : `${low}${low < 0 ? ' to ' : '–'}${high}`;

/** Quotes a row's text for a message, cut short and with links to the referee's tables shown as words. */
export function quote(text: string): string {
  const words = text
    .slice(0, 200)
    .replace(/\{my-([a-z0-9-]+)\}/g, (_, id: string) => `[${id.replaceAll('-', ' ')}]`);
  return `“${words.length > 40 ? `${words.slice(0, 39)}…` : words}”`;
}
