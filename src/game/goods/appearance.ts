import { counted } from '../core';
import { isStones, type Goods } from './goods';

/** Returns the players' name for goods. Gems and jewellery show their value only once identified. */
export function seenAs({ what, count, look, told }: Goods, isIdentified: boolean): string {
  if (!isStones(what) || isIdentified) return (isIdentified && told) || look;
  return what === 'gems' ? counted(count, 'gem') : `${counted(count, 'piece')} of jewellery`;
}

/** Returns goods as the players know them. Stones that have not been appraised have a value of 0. */
export function goodsSeen(goods: Goods, isIdentified: boolean): Goods {
  const { what, count, value } = goods;
  const name = seenAs(goods, isIdentified);
  return { what, count, value: isStones(what) && !isIdentified ? 0 : value, name, look: name };
}
