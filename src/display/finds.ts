import type { Display } from './form';
import { GOODS_LABELS, haulWords, isStones, type Goods } from './goods';
import { counted, joined } from './words';

export interface FindPlaces extends Pick<Display, 'panel' | 'place'> {
  playersPlace: string;
}

export const findPlaces = ({ panel, place }: Display, room?: number): FindPlaces => ({
  panel,
  place: joined([place, room && `room ${room}`]),
  playersPlace: room ? `Dungeon, room ${room}` : 'Found',
});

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

/** Each line's path is its pile's id. */
export const findDisplay = (
  { playersPlace, ...where }: FindPlaces,
  piles: { id: string; goods: Goods }[],
  identified: ReadonlySet<string>,
): Display => ({
  ...where,
  headline: `Found: ${haulWords(piles.map(({ goods }) => goods)) || 'nothing of value'}`,
  players: piles.length ? { place: playersPlace, headline: 'Treasure', starts: 'seen' } : undefined,
  lines: piles.map(({ id, goods }) => ({
    path: id,
    label: GOODS_LABELS[goods.what],
    text: goods.name,
    detail: goods.detail,
    player: seenAs(goods, identified.has(id)),
  })),
});

export const monsterFoundDisplay = (
  { playersPlace, ...where }: FindPlaces,
  who: string,
  seeming: string,
): Display => ({
  ...where,
  headline: `Found: ${who}`,
  players: { place: playersPlace, headline: seeming, starts: 'seen' },
  lines: [],
});
