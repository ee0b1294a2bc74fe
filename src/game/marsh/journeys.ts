import { findRoute, hexesApart, isSameHex, paceOf, type Hex, type Leg } from '../../engine/region';
import {
  counted,
  isFollowedUp,
  plainDisplay,
  type Move,
  type MoveContext,
  type ViewWithSettings,
} from '../core';
import { groundNow, outdoorsOf, partyBelow, underWay } from '../party';
import {
  hexName,
  hexNow,
  hexSomeDaysOff,
  marshMapOf,
  partyHex,
  recordOnMap,
  rolledPin,
  standingIn,
} from '../region';
import { followMap } from '../treasure';
import { arrive } from './arriving';
import { march, travelOn } from './marching';
import { isByBoat, legsWalked, shifted } from './straying';

// These moves plan and start journeys across the marsh map.

/** Returns the rest of the hex that the party is partway through, which it walks before any new route. */
function firstLeg({ library, world, settings }: ViewWithSettings, hex: Hex): Leg {
  const journey = underWay(world);
  const leg = journey?.legs[journey.leg];
  const isMidway = leg?.hex && isSameHex(leg.hex, hex) && !leg.crossing;
  const hexes = isMidway
    ? Math.max(0, leg.hexes - (journey?.miles ?? 0) / paceOf(library, settings).hexMiles)
    : 0;
  return { ...groundNow(world), hexes, hex, meant: outdoorsOf(world).believed };
}

/** Returns the legs of the quickest way through `stops`, or a message that says why there is none. */
export function planJourney(view: ViewWithSettings, stops: Hex[], byBoat: boolean): Leg[] | string {
  const { library, world, settings } = view;
  const map = marshMapOf(view);
  const start = partyHex(map, world);
  if (!map || !start) return 'The party is not on the map. Choose a hex, and put it there.';
  const thought = outdoorsOf(world).believed ?? start;
  const path = [thought];
  for (const to of stops) {
    const way = findRoute(library, map.region, { ...settings, from: path.at(-1) ?? thought, to, byBoat });
    if (!way) return `There is no way to ${hexName(to)}${byBoat ? '' : ' on foot. Try by boat'}.`;
    path.push(...way.slice(1));
  }
  const [, next] = path;
  if (!next) return outdoorsOf(world).believed ? 'The party thinks that it is there.' : 'The party is there.';
  const legs = legsWalked(map.region, start, shifted(next, thought, start), path.slice(1), byBoat);
  return legs.length > 0
    ? [firstLeg(view, start), ...legs]
    : 'The party is lost, and the way that it would take leads into the sea or off the map.';
}

function setOut(context: MoveContext, stops: Hex[], byBoat: boolean): boolean {
  const legs = planJourney(context, stops, byBoat);
  context.outcome.stage = 'marsh';
  if (typeof legs === 'string')
    context.tell(
      legs,
      ...(outdoorsOf(context.world).believed ? [{ label: 'Find bearings', move: findBearings }] : []),
    );
  else
    context.applyEntry(
      recordOnMap(context, 'setting out', {
        is: 'journey',
        journey: { id: context.newId(), legs, leg: 0, miles: 0 },
      }),
    );
  return typeof legs !== 'string';
}

export const travelTo =
  (stops: Hex[], byBoat = false): Move =>
  (context) => {
    context.setUndoLabel(`travelling to ${hexName(stops.at(-1) ?? [0, 0])}`);
    if (setOut(context, stops, byBoat)) travelOn(context);
  };

/**
 * Handles the marsh panel's Roll. A party above ground first sets out for any `stops` on the map. One that is
 * below stays there, and the referee is offered the journey instead.
 */
export const marchBy =
  (stops: Hex[], byBoat: boolean, until: 'period' | 'day'): Move =>
  (context) => {
    const [goal, isBelow] = [stops.at(-1), partyBelow(context.world) !== undefined];
    if (goal && !isBelow) {
      context.setUndoLabel(`marching towards ${hexName(goal)}`);
      setOut(context, stops, byBoat);
    }
    march(until)(context);
    const { notice } = context.outcome;
    if (goal && isBelow && notice)
      context.tell(notice.text, ...(notice.offers ?? []), {
        label: `Travel to ${hexName(goal)}`,
        move: travelTo(stops, byBoat),
      });
  };

const isAtSea = ({ world }: MoveContext): boolean => groundNow(world).terrain === 'ocean';

export const goHome =
  (byBoat: boolean): Move =>
  (context) => {
    const city = marshMapOf(context)?.region.city;
    if (city) travelTo([city], byBoat || isAtSea(context))(context);
    else context.tell('There is no city on the map. Paint one, and that is home.');
  };

/** Moves the party straight to a hex, with no time passing. */
export const putPartyIn =
  (hex: Hex): Move =>
  (context) => {
    context.applyEntry(
      recordOnMap(context, `putting the party in ${hexName(hex)}`, ...standingIn(context, hex), {
        is: 'below',
      }),
    );
    arrive(context);
  };

/** Tells a lost party where it is, and plans a new route to its destination. */
export const findBearings: Move = (context) => {
  const { hex, believed } = outdoorsOf(context.world);
  const legs = underWay(context.world)?.legs ?? [];
  const goal = legs.at(-1)?.meant;
  if (!hex || !believed) return;
  context.applyEntry(recordOnMap(context, 'finding their bearings', { is: 'at', hex }));
  if (goal && !setOut(context, [goal], isByBoat(legs)))
    recordOnMap(context, 'ending the journey', { is: 'journey' });
  if (!goal) arrive(context);
};

/**
 * Pins a treasure map's destination if need be, and sets out for it. If the party is already there, or there
 * is no marsh map, it opens the hoard.
 */
export const followOnMap =
  (entry: string, pile: string): Move =>
  (context) => {
    const [from, isOver] = [hexNow(context), isFollowedUp(context.world, 'map', pile)];
    const pinned = context.world.region.pins.has(pile);
    const hex = pinned ? rolledPin(context, pile)?.hex : hexSomeDaysOff(context);
    if (!from || !hex || isOver || (pinned && isSameHex(hex, from))) return followMap(entry, pile)(context);
    if (!pinned) {
      const headline = `It points at ${hexName(hex)}, ${counted(hexesApart(outdoorsOf(context.world).believed ?? from, hex), 'hex', 'hexes')} away`;
      const players = { place: 'A treasure map', headline, starts: 'seen' as const };
      const logged = context.log({
        id: context.onceId('mark', pile),
        move: 'mapRead',
        display: { ...plainDisplay(players.place, headline), panel: 'marsh', players },
        facts: [{ is: 'pinned', pin: { hex, kind: 'treasure', name: 'Map’s End', entry, pile } }],
        from: { entry, path: '' },
      });
      context.applyEntry(logged);
      context.present(logged);
    }
    setOut(context, [hex], isAtSea(context));
  };

/** Sets the party's rations. With undefined, food is no longer tracked. */
export const setFood =
  (rations: number | undefined): Move =>
  (context) =>
    void recordOnMap(context, 'the change to the food', { is: 'food', rations });
