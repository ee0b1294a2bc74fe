import { coinGoods, isCoin, isStones, less, stoneGoods, type Goods } from './goods';

// A pile of coins or stones can be taken, and sold, in parts.

/** Returns each stone's value. Format 1 kept only the sum, so that is split evenly in whole gold pieces. */
export const eachOf = ({ each, count, value }: Goods): number[] =>
  each ??
  Array.from(
    { length: count },
    (_, index) => Math.floor(value / count) + Number(index < Math.round(value) % count),
  );

/** Returns `count` of the goods, taking the most valuable stones first. */
export function partOf(goods: Goods, count: number): Goods {
  const { what } = goods;
  if (count >= goods.count) return goods;
  if (isCoin(what)) return coinGoods(what, count, (goods.value * count) / goods.count);
  return isStones(what)
    ? stoneGoods(what, eachOf(goods).slice(0, count), goods.best?.slice(0, count))
    : { ...goods, count };
}

/** Returns what is left of the goods after removing `parts`. */
export function without(goods: Goods, parts: Goods[]): Goods {
  const { what } = goods;
  const gone = parts.reduce((all, { count }) => all + count, 0);
  if (gone === 0 || !isStones(what)) return partOf(goods, Math.max(0, goods.count - gone));
  // Where the pile has been corrected since, the parts may no longer match its stones.
  const each =
    gone >= goods.count ? [] : less(eachOf(goods), parts.flatMap(eachOf), Number).slice(gone - goods.count);
  const named = parts.flatMap(({ best = [] }) => best);
  const best = less(goods.best ?? [], named, ({ value, appearance }) => `${value} ${appearance}`);
  return stoneGoods(
    what,
    each,
    best.filter(({ value }) => each.includes(value)),
  );
}
