import type { Building, Hireling, Ware } from '../engine/city';
import { join } from '../engine/dice';
import { buildingWords } from './city';
import type { Display, Line } from './form';
import { personLine } from './people';
import { capital, figure, gp, lowerFirst } from './words';

/** In the largest coin that says it whole. Copper is at the source's 50 to the gold piece. */
export function price(value: number): string {
  const [coin, each] = (
    [
      ['gp', 1],
      ['sp', 10],
    ] as const
  ).find(([, per]) => Number.isInteger(Math.round(value * per * 1e4) / 1e4)) ?? ['cp', 50];
  return `${figure(value * each)} ${coin}`;
}

export const wareWords = (wares: Ware[]): string =>
  capital(wares.map(({ name, gp: value }) => `${lowerFirst(name)} ${price(value)}`).join('; '));

export const hirelingWords = ({ name, people, role, gpAMonth }: Hireling): string =>
  `${name}, ${people} ${lowerFirst(role)}, ${gp(gpAMonth)} a month`;

/** `at` is the path of its premises. */
export function premisesLines({ premises }: Building, at: string): Line[] {
  if (!premises) return [];
  const { sign, keeper, wares, tavern } = premises;
  const offer = (path: string, label: string, text?: string): Line[] =>
    text ? [{ path: join(at, path), label, text }] : [];
  return [
    { ...personLine(join(at, 'keeper'), keeper), label: `${keeper.people} keeper` },
    ...offer('wares', 'Wares', wares && wareWords(wares)),
    ...offer('tavern/beds', 'Beds', tavern && wareWords(tavern.beds)),
    ...offer('tavern/hirelings', 'For hire', tavern?.hirelings.map(hirelingWords).join('; ')),
    ...offer('tavern/talk', 'Talk', tavern && capital(tavern.talk)),
    { path: join(at, 'sign'), label: 'Sign', text: sign, minor: true },
  ];
}

export function buildingDisplay(building: Building, ward: number, path: string, at: string): Display {
  const place = `Ward ${ward}, a building`;
  const headline = buildingWords(building.text, building.premises?.sign);
  const lines: Line[] = [
    ...premisesLines(building, at),
    { path, label: 'Building', text: building.text, rulings: ['C3'], minor: true },
  ];
  return { panel: 'city', place, headline, players: { place, headline, starts: 'seen' }, lines };
}
