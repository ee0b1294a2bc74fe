import { counted } from '../core';
import { isStones, type Goods } from './goods';

/** Gems and jewellery are appraised as an item is identified. */
export function seenAs({ what, count, look, told }: Goods, isIdentified: boolean): string {
  if (!isStones(what) || isIdentified) return (isIdentified && told) || look;
  return what === 'gems' ? counted(count, 'gem') : `${counted(count, 'piece')} of jewellery`;
}

/** As the players know them. What is not appraised has no value. */
export function goodsSeen(goods: Goods, isIdentified: boolean): Goods {
  const { what, count, value } = goods;
  const name = seenAs(goods, isIdentified);
  return { what, count, value: isStones(what) && !isIdentified ? 0 : value, name, look: name };
}
