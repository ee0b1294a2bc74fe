import { capital, type Display, type Fact, type Move, type MoveContext } from '../core';
import { pageToChange } from './moves';
import type { Page } from './page';
import { canBeClosed } from './place-types';
import { percentWords, placeKeyOf, placeStateOf } from './place-state';
import type { Closure } from './state';

// These moves shut a place and change its prices. They leave its page's text alone.

/** Prices can be changed by this many per cent (S225). */
export const PRICE_CHANGE = { least: -90, most: 900 };

/** Builds the display of a change in the world, which the players learn of only when it is shown. */
export const changeDisplay = (place: string, headline: string): Display => ({
  panel: 'other',
  place,
  headline,
  players: { place, headline, starts: 'unseen' },
  lines: [],
});

export function logChange(context: MoveContext, words: string, ...facts: Fact[]): void {
  context.log({ move: 'change', aside: true, display: changeDisplay('Change', capital(words)), facts });
}

export const closingFact = (page: Page, closure?: Closure): Fact => ({
  is: 'placeClosed',
  placeKey: placeKeyOf(page),
  closure,
});

export const pricesFact = (page: Page, percent: number): Fact => ({
  is: 'pricesSet',
  placeKey: placeKeyOf(page),
  percent,
});

/** Shuts or destroys a place. With no `closure`, it opens the place again. */
export const closePlace =
  (id: string, closure?: Closure): Move =>
  (context) => {
    const page = pageToChange(context, id);
    if (placeStateOf(context, page).closure === closure) return;
    if (closure && !canBeClosed(page)) throw new Error(`${page.name} is not a place that can be ${closure}.`);
    logChange(context, `${page.name} is ${closure ?? 'open again'}`, closingFact(page, closure));
  };

/** Sets how many per cent above the usual a place's prices are. Zero puts them back. */
export const setPrices =
  (id: string, percent: number): Move =>
  (context) => {
    const [page, { least, most }] = [pageToChange(context, id), PRICE_CHANGE];
    if (!Number.isInteger(percent) || percent < least || percent > most)
      throw new Error(`Prices can fall by up to ${-least}%, or rise by up to ${most}%.`);
    if ((placeStateOf(context, page).percent ?? 0) === percent) return;
    const how = percent ? `${percentWords(percent)} than usual` : 'back to the usual';
    logChange(context, `Prices at ${page.name} are ${how}`, pricesFact(page, percent));
  };
