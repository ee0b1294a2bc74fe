import { hexesApart, isSameHex, labelOf, type Hex } from '../../engine/region';
import type { Details } from '../../engine/rumours';
import { pageOfDungeon } from '../binder';
import { entitiesOfKind, joined, lowerFirst, lowerThe, type MoveContext, type View } from '../core';
import { creaturesOf, isGone } from '../creatures';
import { levelAt, levelPlace, roomsIn, survivorsWords } from '../dungeon';
import { haulWords } from '../goods';
import { homeOf } from '../people';
import { cityName, hexSomeDaysOff, marshMapOf, nameOfHex, pinsOf, rolledPin, wayWords } from '../region';
import type { Earshot } from './earshot';
import type { Lead } from './rumour';
import { describe, groundDetails, keyOfPin, pinOfHoard, type Described } from './subjects';
import type { Target } from './target';

// This file lists what a rumour can be about, which is only what already exists in the campaign (S237).

/** These limit the subjects, because the roll stores them all and the referee may read them. */
const MOST = { ofAKind: 6, levels: 3, rooms: 3, people: 3, nearest: 8 };

/** Says where the teller stands. `outside` is their hex if it is not the city's. */
interface Standpoint {
  context: MoveContext;
  outside?: Hex;
}

/** `nearby` is the word for what is in the teller's own hex. */
function whereIs({ context, outside }: Standpoint, hex: Hex | undefined, nearby = 'close to'): string {
  const map = marshMapOf(context);
  const from = outside ?? map?.region.city;
  if (!map || !from || !hex) return 'out in the marshes';

  const city = map.region.cityName ? cityName(map) : 'the city';
  const here = outside ? lowerThe(nameOfHex(context, map, outside) ?? 'here') : city;
  if (!isSameHex(from, hex)) return `${wayWords(context, from, hex)} of ${here}`;
  if (!outside) return `under the walls of ${city}`;
  return here === 'here' ? 'hereabouts' : `${nearby} ${here}`;
}

/** A subject's counts include its slain, so that a rumour stays true through a fight. No new one may tell them after it. */
function withoutOldCounts({ world }: View, { details, bands = [] }: Described): Details {
  const hasLosses = bands.some((band) => creaturesOf(world, band).some(isGone));
  return Object.fromEntries(
    Object.entries(details).filter(([name]) => !hasLosses || (name !== 'number' && name !== 'miscount')),
  );
}

/** Makes a lead of a target, unless there is nothing to tell of it or `rest` has no words for it. */
function leadTo(
  from: Standpoint,
  target: Target,
  rest: (described: Described) => (Partial<Lead> & Pick<Lead, 'about'>) | undefined,
): Lead[] {
  const described = describe(from.context, target);
  const own = described && rest(described);
  if (!described || !own) return [];
  const { what, hex, bands = [], piles = [] } = described;
  const details = withoutOldCounts(from.context, described);
  const parts = [...bands, ...piles].map(({ id }) => id);
  const where = whereIs(from, own.hex ?? hex);
  return [{ kind: target.kind, what, where, hex, details, target: { ...target, parts }, ...own }];
}

/** The city hears of the newest things. Outside it none is left out yet, since the oldest may be the nearest. */
const newest = <Thing>({ outside }: Standpoint, things: Thing[], most: number): Thing[] =>
  outside ? things : things.slice(-most);

function lairs(from: Standpoint): Lead[] {
  const { context } = from;
  const pins = [...context.world.region.pins.keys()]
    .flatMap((key) => rolledPin(context, key) ?? [])
    .filter(({ kind, rolled }) => kind !== 'dungeon' && kind !== 'treasure' && !rolled?.isHoard);
  return newest(from, pins, MOST.ofAKind).flatMap(({ hex, name, rolled: { entry = '' } = {} }) =>
    leadTo(from, { kind: 'lair', id: entry }, ({ bands = [] }) => ({
      about: `${name}, in hex ${labelOf(hex)}: ${survivorsWords(context.world, bands)}`,
      pin: entry,
    })),
  );
}

function rooms(from: Standpoint): Lead[] {
  const { context, outside } = from;
  const { world } = context;
  return newest(from, [...world.dungeon.levels.keys()], MOST.levels).flatMap((site) => {
    const { entry, dungeon, name, depth } = levelAt(context, site);
    const pin = rolledPin(context, dungeon);
    // The dice do not give away the name of a place that the referee wrote.
    const isSecret = pageOfDungeon(context, dungeon) && !pin?.isKnown && !world.region.entered.has(dungeon);
    const way = pin && whereIs(from, pin.hex);
    const where = isSecret
      ? (way ?? 'below ground')
      : joined([`in ${lowerThe(name)}`, outside && pin && !isSameHex(pin.hex, outside) && `(${way})`], ' ');
    const richest = roomsIn(entry)
      .flatMap(({ bands, piles }, index) => ({
        room: index + 1,
        isMet: bands.some(({ id }) => world.creatures.met.has(id)),
        worth: piles.reduce((all, { goods }) => all + goods.value, 0),
      }))
      .sort((a, b) => b.worth - a.worth);
    const leads: Lead[] = [];
    for (const { room, isMet } of richest) {
      if (leads.length === MOST.rooms) break;
      const found = leadTo(from, { kind: 'room', id: site, room }, ({ bands = [], piles = [] }) =>
        isMet && bands.length > 0
          ? undefined
          : {
              where,
              about: joined([levelPlace(name, depth, room), survivorsWords(world, bands)], ': '),
              pin: pin && dungeon,
              lead: (bands[0] ?? piles[0])?.id,
            },
      );
      leads.push(...found);
    }
    return leads;
  });
}

/** Returns leads to unfound hoards. A hoard that has no hex is given one if its rumour is told. */
function hoards(from: Standpoint): Lead[] {
  const { context } = from;
  const unfound = [...context.world.playable.entries.values()].filter(({ id }) =>
    describe(context, { kind: 'hoard', id }),
  );
  const spare = unfound.length > 0 ? hexSomeDaysOff(context) : undefined;
  return newest(from, unfound, MOST.ofAKind).flatMap((entry) =>
    leadTo(from, { kind: 'hoard', id: entry.id }, ({ piles = [], details }) => {
      const key = pinOfHoard(context, entry);
      const about = `${entry.place}: ${haulWords(piles.map(({ goods }) => goods))}`;
      const lead = { about, pin: key, lead: piles[0]?.id };
      if (key || !spare) return lead;
      return {
        ...lead,
        hex: spare,
        details: { ...details, ...groundDetails(context, spare) },
        pin: entry.id,
        placing: { hex: spare, kind: 'lair', name: 'A hoard', entry: entry.id, isHoard: true },
      };
    }),
  );
}

/** Returns leads to those who live in the teller's hex if `areLocal`, and to all others if not. */
function people(from: Standpoint, teller: string | undefined, areLocal: boolean): Lead[] {
  const { context, outside } = from;
  const fitting = entitiesOfKind(context, 'person').filter((person) => {
    const { hex, isUnknown } = homeOf(context, person);
    // A villager must not give away a village that the players' map does not have.
    return outside && isSameHex(hex, outside) ? areLocal : !areLocal && !isUnknown;
  });
  const all = fitting.flatMap(({ id, name, ward, establishment }) =>
    leadTo(from, { kind: 'person', id }, ({ hex }) =>
      id === teller
        ? undefined
        : {
            about: joined([name, establishment && lowerFirst(establishment)]),
            where: ward
              ? joined([`in Ward ${ward}`, outside && 'of the city'], ' ')
              : whereIs(from, hex, 'at'),
          },
    ),
  );
  return outside ? nearest(outside, all.reverse(), MOST.people - 1) : all.slice(-MOST.people);
}

/** Returns leads to the map's own places and the referee's, other than where the teller stands. */
function places(from: Standpoint): Lead[] {
  const { context, outside } = from;
  const map = marshMapOf(context);
  if (!map || !outside || !context.library.tables.has('rumour-place')) return [];
  const others = pinsOf(context, map).filter(({ rolled, hex }) => !rolled && !isSameHex(hex, outside));
  return nearest(outside, others, MOST.ofAKind).flatMap((pin) =>
    leadTo(from, { kind: 'place', id: keyOfPin(pin) }, () => ({
      about: `${pin.name || 'A place'}, in hex ${labelOf(pin.hex)}`,
      pin: keyOfPin(pin),
    })),
  );
}

/** Returns up to `most` things, nearest first. A thing with no hex counts as the farthest. */
function nearest<Thing extends { hex?: Hex }>(from: Hex, things: Thing[], most: number): Thing[] {
  const distance = ({ hex }: Thing): number => (hex ? hexesApart(from, hex) : Number.MAX_SAFE_INTEGER);
  return things.toSorted((a, b) => distance(a) - distance(b)).slice(0, most);
}

/** Lists all that a rolled rumour can be about, as it is said where the teller is. The teller is never its subject. */
export function leadsIn(context: MoveContext, { hex, ward }: Earshot, teller?: string): Lead[] {
  const isOutside = hex && !ward && !isSameHex(marshMapOf(context)?.region.city, hex);
  const from = { context, outside: isOutside ? hex : undefined };
  const all = [
    ...lairs(from),
    ...rooms(from),
    ...hoards(from),
    ...people(from, teller, false),
    ...places(from),
  ];
  // The party can see the teller's neighbours for itself, so they are spoken of only when there is nothing else.
  if (all.length === 0) return people(from, teller, true);

  return from.outside ? nearest(from.outside, all, MOST.nearest) : all;
}
