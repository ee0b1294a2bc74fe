import { holderOf, logChange, pagesOf, pageToChange, placeKeyOf, placeStateOf, type Page } from '../binder';
import { definite, heldIn, lowerThe, type Fact, type Move, type View } from '../core';
import {
  conditionFact,
  creaturesOf,
  DRIVEN_OUT,
  hasCondition,
  isGone,
  recoveryFact,
  type Band,
} from '../creatures';
import { loosePins } from '../region';
import { calledInSentence } from './words';

// A faction takes a place, and gives it back (S226).

/** Fits a place's name into a sentence, such as "the gnoll lair" or "Eelwick". */
export const placeInSentence = ({ name, remembered }: Page): string =>
  remembered?.type && name.endsWith(` ${remembered.type}`)
    ? definite(name.replace(/^An? /, ''))
    : lowerThe(name);

/** Returns the bands that were met at a rolled lair or camp. Those who live in any other place stay when it is taken. */
export function occupantsOf(view: View, { id }: Page): Band[] {
  const { rolled } = loosePins(view).find((pin) => pin.id === id) ?? {};
  const isDen = rolled?.kind === 'lair' || rolled?.kind === 'camp';
  const entry = isDen ? view.world.playable.entries.get(rolled.entry) : undefined;
  return entry ? heldIn(entry, 'band').filter(({ isNamed }) => !isNamed) : [];
}

/** Returns the facts with which a faction takes a place or, with no `faction`, with which it is given back. */
export function takingFacts(view: View, place: Page, faction?: Page): Fact[] {
  const creatures = occupantsOf(view, place).flatMap((band) => creaturesOf(view.world, band));
  return [
    { is: 'placeTaken', placeKey: placeKeyOf(place), faction: faction?.id, name: faction?.name },
    ...(faction
      ? creatures.filter((one) => !isGone(one)).map((one) => conditionFact(one, DRIVEN_OUT))
      : creatures.filter((one) => hasCondition(one, DRIVEN_OUT)).map((one) => recoveryFact(one, DRIVEN_OUT))),
  ];
}

export const takePlace =
  (id: string, by: string): Move =>
  (context) => {
    const [place, faction] = [pageToChange(context, id), pageToChange(context, by)];
    if (place.kind !== 'place' || faction.kind !== 'faction')
      throw new Error('Only a faction can take a place.');
    if (holderOf(context, id)?.id === by) return;
    logChange(
      context,
      `${calledInSentence(faction.name)} has taken ${placeInSentence(place)}`,
      ...takingFacts(context, place, faction),
    );
  };

export const giveBack =
  (id: string): Move =>
  (context) => {
    const [place, holder] = [pageToChange(context, id), holderOf(context, id)];
    if (holder)
      logChange(
        context,
        `${calledInSentence(holder.name)} no longer holds ${placeInSentence(place)}`,
        ...takingFacts(context, place),
      );
  };

export const placesHeldBy = (view: View, faction: string): Page[] =>
  view.world.binder.placeChanges.size === 0
    ? []
    : pagesOf(view).filter(
        (page) => page.kind === 'place' && placeStateOf(view, page).holder?.id === faction,
      );
