import type { Building, Hireling, Keeper, Ware } from '../../engine/city';
import { join } from '../../engine/dice';
import { capital, definite, gp, joined, lowerFirst, type Display, type Line } from '../core';
import { priceWords } from '../goods';
import { personLine } from '../people';
import { buildingWords } from './city-text';
import type { BuildingSite } from './schemas';
import { storedSiteName } from './sites';

export const wareWords = (wares: Ware[]): string =>
  capital(wares.map((ware) => `${lowerFirst(ware.name)} ${priceWords(ware)}`).join('; '));

export const hirelingWords = ({ name, face, people, role, gpAMonth }: Hireling): string =>
  joined([name, `${people} ${lowerFirst(role)}`, face, `${gp(gpAMonth)} a month`]);

const keeperLine = (keeper: Keeper, at: string): Line => ({
  ...personLine(join(at, 'keeper'), keeper),
  label: `${keeper.people} keeper`,
});

/** Returns the lines for a building's shopkeeper, wares and sign, which were rolled at the path `at`. */
function premisesLines({ premises }: Building, at: string): Line[] {
  if (!premises) return [];
  const { sign, keeper, wares, tavern } = premises;
  const offer = (path: string, label: string, text?: string): Line[] =>
    text ? [{ path: join(at, path), label, text }] : [];
  return [
    keeperLine(keeper, at),
    ...offer('wares', 'Wares', wares && wareWords(wares)),
    ...offer('tavern/beds', 'Beds', tavern && wareWords(tavern.beds)),
    ...offer('tavern/hirelings', 'For hire', tavern?.hirelings.map(hirelingWords).join('; ')),
    ...offer('tavern/talk', 'Talk', tavern && capital(tavern.talk)),
    { path: join(at, 'sign'), label: 'Sign', text: sign, minor: true },
  ];
}

const panelOf = ({ village }: BuildingSite): Display['panel'] => (village ? 'marsh' : 'city');

export function buildingDisplay(building: Building, site: BuildingSite, path: string, at: string): Display {
  const place = `${storedSiteName(site)}, a building`;
  const headline = buildingWords(building.text, building.premises?.sign);
  const lines: Line[] = [
    ...premisesLines(building, at),
    { path, label: 'Building', text: building.text, rulings: [site.village ? 'S231' : 'C3'], minor: true },
  ];
  return { panel: panelOf(site), place, headline, players: { place, headline, starts: 'seen' }, lines };
}

export const newKeeperWords = (keeper: string, what: string, name?: string): string =>
  `${keeper} now keeps ${name ?? definite(lowerFirst(what))}`;

export function newKeeperDisplay(keeper: Keeper, site: BuildingSite, what: string, name?: string): Display {
  const [place, headline] = [`${storedSiteName(site)}, a new keeper`, buildingWords(what, name)];
  return {
    panel: panelOf(site),
    place,
    headline,
    players: { place, headline, starts: 'seen' },
    brief: newKeeperWords(keeper.name, what, name),
    lines: [keeperLine(keeper, ''), { path: '_building', label: 'Building', text: what, minor: true }],
  };
}
