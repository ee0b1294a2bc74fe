import { sum } from '../../engine/treasure';
import { counted, figure, gp, joined, listed } from '../core';
import { isStones, type Goods } from './goods';

export const valueOf = (all: Goods[]): number => sum(all.map(({ value }) => value));

const countOf = (all: Goods[], sort: Goods['what']): number =>
  sum(all.map(({ what, count }) => (what === sort ? count : 0)));

/** Summarises goods, such as "12,400 gp, 3 magic items and 1 map". */
export function haulWords(all: Goods[]): string {
  const some = (what: Goods['what'], noun: string): string | 0 =>
    countOf(all, what) && counted(countOf(all, what), noun);
  const value = valueOf(all);
  return listed([
    value && gp(value),
    some('item', 'magic item'),
    some('map', 'map'),
    some('other', 'other find'),
  ]);
}

/** Lists coins and stones, such as "2,000 sp, 3 gems (700 gp)". */
export function valuablesWords(all: Goods[]): string {
  const stones = (sort: Goods['what'], words: (count: number) => string): string => {
    const own = all.filter(({ what }) => what === sort);
    const [known, unknown] = [own.filter(({ value }) => value), own.filter(({ value }) => !value)];
    return joined([
      known.length && `${words(countOf(known, sort))} (${gp(valueOf(known))})`,
      countOf(unknown, sort) && `${words(countOf(unknown, sort))} not appraised`,
    ]);
  };
  return joined([
    ...(['cp', 'sp', 'gp'] as const).map(
      (coin) => countOf(all, coin) && `${figure(countOf(all, coin))} ${coin}`,
    ),
    stones('gems', (count) => counted(count, 'gem')),
    stones('jewellery', (count) => `${counted(count, 'piece')} of jewellery`),
  ]);
}

/** Lists coins and stones with their total, such as "2,000 sp, 3 gems (700 gp). In all, 900 gp." */
export function treasureWords(all: Goods[]): string {
  const kinds = valuablesWords(all);
  const isAllGold = all.every(({ what, value }) => what === 'gp' || !value);
  const besides = all.some(({ what, value }) => isStones(what) && !value)
    ? ' besides what is not appraised'
    : '';
  return isAllGold ? kinds : `${kinds}. In all, ${gp(valueOf(all))}${besides}.`;
}

function magicNames(all: Goods[]): string[] {
  const counts = new Map<string, number>();
  for (const { what, name } of all)
    if (what === 'item' || what === 'map') counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name} (×${count})` : name));
}

/** Lists magic items and maps, such as "Potion of Healing (×2); Sword +1". */
export const magicWords = (all: Goods[]): string => magicNames(all).join('; ');
