import type { Row, Troop } from '../packs';

export interface Roster {
  name: string;
  ranks: { troop: Troop; count: number | string }[];
}

/** Parses text such as "Light patrol: 6 guards, 1 sergeant". Returns undefined if a rank is invalid. */
export function rosterOf({ text }: Row, troops: Troop[]): Roster | undefined {
  const ranks: Roster['ranks'] = [];
  for (const [, dice, number, words = ''] of text.matchAll(
    /(?:\{(\d*d\d[^{}]*)\}|(?<!\d)(\d+)) ([a-z]+(?: (?!and\b)[a-z]+)?)/gi,
  )) {
    const troop = troops.find(({ name, plural }) => [name, plural].includes(words.toLowerCase()));
    if (!troop || ranks.some((rank) => rank.troop === troop)) return undefined;
    ranks.push({ troop, count: dice ?? Number(number) });
  }
  const name = /^[^\d{:]*/.exec(text)?.[0].replace(/(?<![\s\-–—])[\s\-–—]+$/, '');
  return ranks.length > 0 ? { name: name || 'Ward patrol', ranks } : undefined;
}
