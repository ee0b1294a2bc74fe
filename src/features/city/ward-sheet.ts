import type { Ware } from '../../engine/city';
import {
  closureOf,
  pagesAtSpot,
  pageWithId,
  placeRemarks,
  plainTextOf,
  summaryOf,
  withRemarks,
  type Page,
} from '../../game/binder';
import {
  atPricesOf,
  buildingRemarks,
  hirelingWords,
  isHired,
  isOpen,
  signOf,
  wardDirectory,
  wardName,
  wardPageId,
  wareWords,
  type WardDirectory,
} from '../../game/city';
import { capital, joined, type View } from '../../game/core';
import { goodsOfPage } from '../../game/goods';
import { itemsForSale } from '../../game/items';
import {
  factionNameOf,
  fateOf,
  noteOn,
  pageOfPerson,
  personIn,
  personWords,
  rolledPersonOf,
  seemsToBe,
  seenAbsenceOf,
  standingOf,
} from '../../game/people';
import { seenKeeper, seenWard } from '../../game/players';
import type { Sheet, Totals } from '../frame';
import { aboutPerson, standingWords } from '../people';

const sentences = (parts: (string | false | undefined)[]): string =>
  joined(
    parts.map((part) => part && capital(/[.!?”]$/.test(part) ? part : `${part}.`)),
    ' ',
  );

/** Words a directory's buildings and people for paper. The players' version has names, trades and prices. */
export const directoryTotals =
  (known: WardDirectory) =>
  (view: View, forPlayers: boolean): { buildings: Totals; people: Totals } => {
    const secrets = (page: Page): (string | undefined)[] => {
      const rolled = rolledPersonOf(page);
      return [
        rolled && personWords(rolled),
        factionNameOf(page),
        standingWords(standingOf(page)),
        noteOn(page),
      ];
    };
    const buildings: Totals = known.buildings.map((building) => {
      const { id, what, note } = building;
      const keeper = forPlayers ? seenKeeper(view, building) : personIn(view, building.keeper ?? '');
      const absence = forPlayers && keeper && seenAbsenceOf(view.world, keeper.id);
      const isTrading = forPlayers ? !closureOf(view, id, true) && !absence : isOpen(view, building);
      const { wares, tavern } = isTrading ? building : {};
      const remarks = forPlayers ? placeRemarks(view, id, true) : buildingRemarks(view, building);
      const priced = (usual: Ware[]): string => wareWords(atPricesOf(view, id, usual, forPlayers));
      const offers = [
        wares && priced(wares),
        tavern && priced(tavern.beds),
        tavern?.hirelings
          .filter((hireling) => !isHired(view, id, hireling))
          .map(hirelingWords)
          .join('; '),
      ];
      const items = itemsForSale(view, building.id).map((page) =>
        joined([page.name, goodsOfPage(page).detail]),
      );
      const rest = forPlayers
        ? [
            keeper &&
              `${isTrading ? 'kept' : 'last kept'} by ${joined([keeper.name, absence ? `who is ${absence}` : keeper.face])}`,
            ...offers,
          ]
        : [
            ...(keeper ? secrets(pageOfPerson(keeper)) : []),
            ...offers,
            ...items,
            tavern?.talk,
            plainTextOf(note),
          ];
      return [signOf(building), sentences([signOf(building) !== what && what, ...remarks, ...rest])];
    });
    const people: Totals = known.people.map((page) => {
      const rolled = rolledPersonOf(page);
      const parts = forPlayers
        ? [seenAbsenceOf(view.world, page.id), rolled && joined([seemsToBe(rolled), rolled.face])]
        : [fateOf(view.world, page.record), rolled && aboutPerson(rolled), ...secrets(page)];
      return [page.name, sentences(parts)];
    });
    return { buildings, people };
  };

/** Makes a ward's printed directory. The players' version has only the people that they have talked to. */
export const wardSheet =
  (ward: number): Sheet =>
  (view, forPlayers) => {
    const { library } = view;
    const known = forPlayers ? seenWard(view, ward) : wardDirectory(view, ward);
    const { buildings, people } = directoryTotals(known)(view, forPlayers);
    const heading = forPlayers
      ? []
      : (library.wards.get(ward)?.ward?.heading ?? '').split('\n').filter(Boolean);
    // What the referee has written of a ward, and the places written into it, are all secret.
    const own = forPlayers ? '' : plainTextOf(pageWithId(view, wardPageId(view, ward))?.text);
    const state = sentences(placeRemarks(view, wardPageId(view, ward), forPlayers));
    const places: Totals = (forPlayers ? [] : pagesAtSpot(view, { ward })).flatMap(
      ({ id, kind, name, text }) =>
        kind === 'place' ? [[withRemarks(name, placeRemarks(view, id)), summaryOf(text)]] : [],
    );
    return {
      title: wardName(view, ward),
      sections: [
        ['The ward', [...heading, state, own].filter(Boolean).map((line) => ['', line])],
        ['Buildings', [...places, ...buildings]],
        ['People', people],
      ],
    };
  };
