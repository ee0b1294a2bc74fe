import { isDice, parseDice } from '../notation';

/** One piece of a row's text. `name` names its throw, and is unique in the row and stable between parses. */
export type Token =
  | { kind: 'text'; value: string }
  | { kind: 'dice'; value: string; name: string }
  | { kind: 'table'; value: string; name: string };

/** Makes any text safe to use as a row's text. */
export const escapeText = (text: string): string => text.replace(/[{}]/g, '$&$&');

/** Tests whether `{text}` is a link, not dice. Ids such as `w6` stay links, as older packs use them. */
export const isTableId = (text: string): boolean =>
  /^[a-z0-9-]+$/.test(text) && (text.startsWith('w') || !isDice(text));

/** Reads `{2d4}`, `{table-id}`, `{{` and `}}`. Throws on any other brace. */
export function parseTemplate(text: string): Token[] {
  // This shortcut matters because most rows have no braces, and thousands are parsed at startup.
  if (!/[{}]/.test(text)) return text ? [{ kind: 'text', value: text }] : [];
  const tokens: Token[] = [];
  const named = new Map<string, number>();
  const nameFor = (stem: string): string => {
    const times = (named.get(stem) ?? 0) + 1;
    named.set(stem, times);
    return times === 1 ? stem : `${stem}.${times}`;
  };
  for (const [piece, inside] of text.matchAll(/\{\{|\}\}|\{([^{}]*)\}|[^{}]+|[{}]/g)) {
    const last = tokens.at(-1);
    if (inside !== undefined) {
      if (isTableId(inside) && !/^\d+d\d+$/.test(inside)) {
        tokens.push({ kind: 'table', value: inside, name: nameFor(inside) });
      } else tokens.push({ kind: 'dice', value: diceIn(inside), name: nameFor('dice') });
    } else if (piece === '{' || piece === '}') {
      throw new Error(`a “${piece}” stands alone; write it twice to show a brace`);
    } else {
      const value = piece === '{{' || piece === '}}' ? piece.charAt(0) : piece;
      if (last?.kind === 'text') last.value += value;
      else tokens.push({ kind: 'text', value });
    }
  }
  return tokens;
}

function diceIn(inside: string): string {
  try {
    return parseDice(inside).text;
  } catch (cause) {
    throw new Error(`{${inside}} is neither a table’s id nor dice: ${(cause as Error).message}`, { cause });
  }
}

export const linksIn = (tokens: Token[]): string[] =>
  tokens.filter(({ kind }) => kind === 'table').map(({ value }) => value);
