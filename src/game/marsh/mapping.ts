import { hexName } from '../../display/trek';
import { createDice } from '../../engine/dice';
import {
  isSameHex,
  REGION_LIMITS,
  rollRegion,
  type Hex,
  type Region,
  type RegionInputs,
} from '../../engine/region';
import type { Desk, Move } from '../desk';
import { levelAt } from '../dungeon/extend';
import { canonical } from '../ids';
import { record, underWay } from '../moves/marsh';
import { isLive, type Thing } from '../records/schemas';
import { viewOf } from '../rolling';
import { within } from '../text';
import { groundIn, marshMapOf, partyHex, spelled, type MarshMap } from './map';
import { pinId, rolledPin, type Pin } from './pins';
import { standingIn } from './standing';

// Making the marsh map, and changing it.

function mapOn(desk: Desk): MarshMap {
  const map = marshMapOf(desk);
  if (!map) throw new Error('There is no marsh map.');
  return map;
}

const stored = ({
  hexes,
  city,
  cityName,
  rivers,
  roads,
}: Region): Pick<Thing<'region'>, 'ground' | 'city' | 'cityName' | 'rivers' | 'roads'> => ({
  ground: spelled(hexes),
  ...{ city, cityName, rivers, roads },
});

/** An earlier map can be brought back like anything deleted. Pins stay in their hexes, and so does a party that has travelled. */
export const layMap =
  (region: Region): Move =>
  (desk) => {
    const old = marshMapOf(desk);
    const own = { campaign: desk.campaign.id, created: desk.moment(), stamps: {} };
    const map = desk.newId();
    desk.did(old ? 'replacing the marsh map' : 'making the marsh map');
    if (old) desk.put('things', { ...old.thing, deleted: true });
    desk.put('things', { is: 'region', id: map, ...own, name: 'The marshes', ...stored(region) });
    // A file saved from here has the rolled pins as plain places, which the players would see from the next hex.
    const rolled = [...desk.world.pins.keys()].flatMap((key) => rolledPin(viewOf(desk), key) ?? []);
    const places = region.places.filter(
      ({ hex, name }) => !rolled.some((pin) => pin.name === name && isSameHex(pin.hex, hex)),
    );
    for (const [index, { hex, kind, name, note }] of places.entries())
      desk.put('things', { is: 'place', id: `${map} ${index}`, ...own, map, hex, kind, name, note });
    const { hex: was } = desk.world;
    const stays = was && !isSameHex(was, old?.region.city) && groundIn(region, was);
    const hex = stays ? was : region.city;
    // A journey by legs is finished as it was laid out.
    const isOnLegs = underWay(desk.world) && !underWay(desk.world)?.legs[0]?.hex;
    const facts = hex ? standingIn(desk, hex, region).filter(({ is }) => !isOnLegs || is === 'at') : [];
    if (facts.length > 0)
      record(
        desk,
        'standing on the map',
        ...(hex && desk.world.walked.size === 1 ? [{ is: 'startedIn' as const, hex }] : []),
        ...facts,
      );
    desk.outcome.stage = 'marsh';
  };

export const rollMarshMap =
  (inputs: RegionInputs): Move =>
  (desk) =>
    layMap(rollRegion(desk.library, createDice(desk.occasion.seed), inputs))(desk);

/** One stroke, and one undo. The ground under the party follows. */
export const redraw =
  (label: string, stroke: (region: Region) => Region): Move =>
  (desk) => {
    const map = mapOn(desk);
    const region = stroke(map.region);
    if (region === map.region) return;
    desk.did(label);
    desk.put('things', { ...map.thing, ...stored(region) });
    const was = partyHex(map, desk.world);
    if (!was && region.city) return void record(desk, label, ...standingIn(desk, region.city, region));
    const ground = was && groundIn(region, was);
    if (ground && canonical(ground) !== canonical(groundIn(map.region, was)))
      record(desk, label, { is: 'ground', ground });
  };

export const addPlace =
  (hex: Hex): Move =>
  (desk) => {
    const { thing, region } = mapOn(desk);
    if (region.places.length >= REGION_LIMITS.places)
      throw new RangeError(`A map has at most ${REGION_LIMITS.places.toLocaleString('en')} places.`);
    const own = { id: desk.newId(), campaign: thing.campaign, created: desk.moment(), stamps: {} };
    desk.put('things', { is: 'place', ...own, map: thing.id, hex, kind: 'village', name: '' });
    desk.did(`adding a place in ${hexName(hex)}`);
  };

export type PinEdits = Partial<Pick<Thing<'place'>, 'hex' | 'kind' | 'name' | 'note' | 'isKnown' | 'isGone'>>;

export const editPin =
  ({ id, name: called }: Pick<Pin, 'id' | 'name'>, { name, note, isGone, ...edits }: PinEdits): Move =>
  (desk) => {
    const before = desk.get('things', id);
    const blank = { is: 'place' as const, id, campaign: desk.campaign.id, created: 0, stamps: {} };
    const place: Thing<'place'> = before?.is === 'place' && isLive(before) ? before : blank;
    desk.put('things', {
      ...place,
      ...edits,
      ...(name !== undefined && { name: within('name', name) }),
      ...(note !== undefined && { note: within('note', note) }),
      ...(place.map ? { deleted: isGone } : { isGone }),
    });
    desk.did(`${isGone ? 'removing' : 'the change to'} ${called || 'a place'}`);
  };

/** A dungeon that was rolled before the map has no hex until it is put in one. */
export const placeDungeon =
  (site: string, hex: Hex): Move =>
  (desk) => {
    const { dungeon, name } = levelAt(desk, site);
    editPin({ id: pinId(dungeon), name }, { hex })(desk);
    if (!desk.world.pins.has(dungeon))
      record(desk, `placing ${name}`, { is: 'pinned', pin: { hex, kind: 'dungeon', name, entry: dungeon } });
  };
