import { joined, type Display } from '../core';
import { detailOf, GOODS_LABELS, haulWords, seenAs, type Goods } from '../goods';

export interface FindPlaces extends Pick<Display, 'panel' | 'place'> {
  playersPlace: string;
}

export const findPlaces = ({ panel, place }: Display, room?: number): FindPlaces => ({
  panel,
  place: joined([place, room && `room ${room}`]),
  playersPlace: room ? `Dungeon, room ${room}` : 'Found',
});

/** Builds the display of a find. Each line's path is its pile's id. */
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
    detail: detailOf(goods),
    player: seenAs(goods, identified.has(id)),
  })),
});
