import { join } from '../../engine/dice';
import { explainedPeople, type Library } from '../../engine/library';
import type { Hex } from '../../engine/region';
import type { Village } from '../../engine/villages';
import { aloudOf } from '../binder';
import { buildingRemarks, isOpen } from '../city';
import {
  capital,
  figure,
  heldIn,
  joined,
  liveEntity,
  lowerFirst,
  type CampaignEntity,
  type Display,
  type Entry,
  type Line,
  type View,
} from '../core';
import { personIn, personLine } from '../people';
import { hexName } from '../region';
import { lookAt } from './look';
import { villagersMet } from './surroundings';
import { pageOfVillage, villageName, villagePin, type VillagePin } from './villages';

/** Holds what a village's words need besides its dice. */
export interface VillageFacts extends Pick<VillagePin, 'kind'> {
  pin: string;
  name: string;
  hex: Hex;
  /** This many were met, if an encounter found the village. */
  count?: number;
  /** These are the referee's own text to read aloud, and the name of the elder whom they wrote. */
  aloud?: string;
  elder?: string;
  /** The party was there at this time. A village that is only prepared is described by day. */
  time?: number;
}

/** Says who lives there: "A hamlet of about 40 Togmu (frog folk), who farm". */
export const peopleWords = (library: Library, { size, people, living }: Village, count?: number): string =>
  joined([
    joined([count === undefined ? size : figure(count), explainedPeople(library, people)], ' '),
    living && `who ${living}`,
  ]);

export const troubleWords = ({ trouble }: Village): string | undefined =>
  trouble && `${trouble.text} For help, the village offers ${trouble.reward}.`;

const aloudLine = (path: string, text: string): Line => ({
  path,
  label: 'Scene',
  text,
  player: text,
  aloud: true,
});

const tradeWords = (what: string, sign: string): string => joined([sign, what !== 'Inn' && lowerFirst(what)]);

function buildingLine({ text: what, path, premises }: Village['buildings'][number]): Line {
  const player = tradeWords(what, premises?.sign ?? '');
  const label = path === 'inn' ? 'Inn' : 'Trade';
  return {
    path,
    label,
    text: `${player}, kept by ${premises?.keeper.name}`,
    player,
    rulings: ['S231'],
  };
}

/** The building's page describes its keeper, so this line only holds their dice. */
const keeperLine = ({ text: what, path, premises }: Village['buildings'][number]): Line | undefined =>
  premises && {
    ...personLine(join(path, 'premises/keeper'), premises.keeper),
    label: path === 'inn' ? 'Innkeeper' : what,
    minor: true,
  };

const placeWords = ({ kind, hex }: Pick<VillagePin, 'kind' | 'hex'>): string =>
  capital(`${kind}, ${hexName(hex)}`);

export function villageDisplay(library: Library, village: Village, facts: VillageFacts): Display {
  const { kind, name: headline, count, aloud } = facts;
  const { elder, buildings } = village;
  const look = facts.time === undefined ? village.look : lookAt(village, facts.time);
  const trouble = troubleWords(village);
  const lines: (Line | undefined | '')[] = [
    look ? aloudLine('look', look) : aloud && aloudLine('_look', aloud),
    {
      path: 'people',
      otherPaths: ['size'],
      label: 'People',
      text: peopleWords(library, village, count),
      rulings: ['S229'],
    },
    elder
      ? { ...personLine('elder', elder), label: 'Elder' }
      : facts.elder && { path: '_elder', label: 'Elder', text: facts.elder },
    trouble && { path: 'trouble', label: 'Trouble', text: trouble },
    ...buildings.map(buildingLine),
    ...buildings.map(keeperLine),
    {
      path: 'trade-count',
      label: 'Trades',
      text: figure(buildings.filter(({ path }) => path !== 'inn').length),
      minor: true,
    },
  ];
  return {
    panel: 'marsh',
    place: placeWords(facts),
    headline,
    players: { place: `A ${kind}`, headline, starts: 'seen' },
    lines: lines.filter((line) => !!line),
  };
}

/** Says who keeps a building now, and whether it is shut. */
export function keptWords(view: View, building: CampaignEntity<'building'>): string {
  const keeper = personIn(view, building.keeper ?? '');
  const kept = isOpen(view, building) && (keeper ? `kept by ${keeper.name}` : 'with no keeper');
  return joined([
    building.what !== 'Inn' && lowerFirst(building.what),
    kept,
    ...buildingRemarks(view, building),
  ]);
}

/** Brings a village's words up to date with its pin, the referee's names and quoted text, and its numbers. */
export function villageNow(entry: Entry, view: View): Display {
  const { display } = entry;
  const pin = villagePin(view, heldIn(entry, 'village')[0]?.pin);
  const headline = pin ? villageName(pin) : display.headline;
  const [met, page] = pin ? [villagersMet(view, pin), pageOfVillage(view, pin)] : [];
  const aloud = page && aloudOf(page);
  const lineNow = (line: Line): Line => {
    if (line.aloud && aloud) return { ...line, text: aloud };
    if (line.path === 'people' && met)
      return { ...line, text: line.text.replace(/^[\d,]+/, figure(met.count)) };
    const { id = '', sign = '' } = heldIn(entry, 'building').find(({ path }) => path === line.path) ?? {};
    const name = liveEntity(view, 'building', id)?.name;
    const renamed = (words = ''): string => name + words.slice(sign.length);
    return name ? { ...line, text: renamed(line.text), player: renamed(line.player) } : line;
  };
  return {
    ...display,
    place: pin ? placeWords(pin) : display.place,
    headline,
    players: display.players && { ...display.players, headline },
    lines: display.lines.map(lineNow),
  };
}
