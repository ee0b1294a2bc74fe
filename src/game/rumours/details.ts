import { isUndead } from '../../engine/fight';
import { lookUp } from '../../engine/library';
import type { Details } from '../../engine/rumours';
import { figure, gp, indefinite, type View } from '../core';
import { currentBand, explained, powersNow, type Band } from '../creatures';
import { currentGoods, type Goods } from '../goods';
import type { Pile } from '../treasure';

// These functions say what creatures and treasure have, in the words with which a rumour would tell of it.

/** Drops the details that a subject lacks. One that is only true or false has no words. */
export const detailsOf = (all: Record<string, string | boolean | undefined>): Details =>
  Object.fromEntries(
    Object.entries(all).flatMap(([name, value]) => (value ? [[name, value === true ? '' : value]] : [])),
  );

/** Treasure that is worth less than this many gold pieces is a cache, and not a hoard (S236). */
const LEAST_HOARD = 500;

const isRich = (piles: Pile[]): boolean =>
  piles.reduce((worth, { goods }) => worth + goods.value, 0) >= LEAST_HOARD;

/** Describes treasure as a rumour would, without naming any item. */
export function hoardWords(piles: Pile[]): string {
  const has = (...sorts: string[]): boolean => piles.some(({ goods }) => sorts.includes(goods.what));
  const heap = isRich(piles) ? 'a hoard' : 'a small cache';
  if (has('item')) return `${heap} with something enchanted in it`;
  if (has('gems', 'jewellery')) return `${heap} of jewels`;
  return has('gp') ? `${heap} of gold` : has('sp', 'cp') ? `${heap} of old coin` : heap;
}

/** Describes a band as a rumour would, with no exact count and with any disguise intact. */
export function bandWords({ hitPoints: { length }, seeming, ...band }: Band): string {
  const { one, many, isNamed } = seeming ?? band;
  if (length > 1) return `${length > 20 ? 'a host of' : 'some'} ${many}`;
  return isNamed ? one : indefinite(one);
}

/** Only creatures that think and are alive bargain, keep watch or fall sick, and only if none of the bands is otherwise. */
export function bandDetails(view: View, bands: Band[]): Details {
  const [first] = bands;
  if (!first) return {};
  const powers = bands.flatMap((band) => powersNow(view, band));
  const names = powers.map(({ knownAs }) => knownAs);
  const isDisguised = bands.some(
    ({ one, seeming }) => seeming && seeming.one.toLowerCase() !== one.toLowerCase(),
  );
  const told = explained(isDisguised ? [] : powers)
    .map(({ knownAs, rule }) => ({ power: lookUp(view.library, 'rumour-powers', knownAs), rule }))
    .find(({ power }) => power);
  const count = bands.reduce((all, band) => all + currentBand(view.world, band).hitPoints.length, 0);
  return detailsOf({
    monster: true,
    thinkers: bands.every((band) => band.thinks && !isUndead(view.library, band.one, names)),
    plain: bands.every(({ stats }) => stats) && powers.length === 0,
    wary: names.some((name) => /surprised|to surprise|senses/.test(name)),
    fearless: names.some((name) => /fearless|to the death/.test(name)),
    number: count > 1 && `${figure(count)} in all`,
    miscount: count > 5 && `${figure(Math.ceil(count / 3))} in all`,
    leader: first.named,
    ...told,
  });
}

/** Returns how the best thing in a treasure looks, which gives away neither its powers nor its worth. */
function prizeOf(all: Goods[]): string | undefined {
  const item = all.find(({ what, page, appearance }) => what === 'item' && !page && appearance);
  const [stone] = all.flatMap(({ best = [] }) => best).sort((a, b) => b.value - a.value);
  return item?.appearance ?? stone?.appearance;
}

/** Rounds down to one figure, as in 3,000 for 3,450. */
const roundedDown = (count: number): number => count - (count % 10 ** Math.floor(Math.log10(count)));

export function treasureDetails(view: View, piles: Pile[]): Details {
  const all = piles.map(({ goods }) => currentGoods(view, goods));
  const gold = all.reduce((sum, { what, count }) => sum + (what === 'gp' ? count : 0), 0);
  return detailsOf({
    treasure: all.length > 0,
    rich: isRich(piles),
    prize: prizeOf(all),
    coins: gold > 0 && gp(gold),
    gold: gold >= 100 && `at least ${figure(roundedDown(gold))} gold pieces`,
    sword: all.some(({ name, look }) => /sword/i.test(`${name} ${look}`) && !/curse|[-−]\d/i.test(name)),
    map: all.some(({ what }) => what === 'map'),
  });
}
