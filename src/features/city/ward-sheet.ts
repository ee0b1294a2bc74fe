import { pagesAtSpot, pageWithId, plainTextOf, summaryOf, type Page } from '../../game/binder';
import {
  hirelingWords,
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
  noteOn,
  pageOfPerson,
  personIn,
  personWords,
  rolledPersonOf,
  seemsToBe,
  standingOf,
} from '../../game/people';
import { seenWard } from '../../game/players';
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
      const { what, wares, tavern, note } = building;
      const keeper = personIn(view, building.keeper ?? '');
      const offers = [
        wares && wareWords(wares),
        tavern && wareWords(tavern.beds),
        tavern?.hirelings.map(hirelingWords).join('; '),
      ];
      const items = itemsForSale(view, building.id).map((page) =>
        joined([page.name, goodsOfPage(page).detail]),
      );
      const rest = forPlayers
        ? [keeper && `kept by ${joined([keeper.name, keeper.face])}`, ...offers]
        : [
            ...(keeper ? secrets(pageOfPerson(keeper)) : []),
            ...offers,
            ...items,
            tavern?.talk,
            plainTextOf(note),
          ];
      return [signOf(building), sentences([signOf(building) !== what && what, ...rest])];
    });
    const people: Totals = known.people.map((page) => {
      const rolled = rolledPersonOf(page);
      const parts = forPlayers
        ? [rolled && joined([seemsToBe(rolled), rolled.face])]
        : [rolled && aboutPerson(rolled), ...secrets(page)];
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
    const places: Totals = (forPlayers ? [] : pagesAtSpot(view, { ward })).flatMap(({ kind, name, text }) =>
      kind === 'place' ? [[name, summaryOf(text)]] : [],
    );
    return {
      title: wardName(view, ward),
      sections: [
        ['The ward', [...heading, own].filter(Boolean).map((line) => ['', line])],
        ['Buildings', [...places, ...buildings]],
        ['People', people],
      ],
    };
  };
