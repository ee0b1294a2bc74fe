import { createDice } from '../../engine/dice';
import {
  isSameHex,
  labelOf,
  REGION_LIMITS,
  rollRegion,
  type Hex,
  type Region,
  type RegionInputs,
} from '../../engine/region';
import { keepLinks, setFields } from '../binder';
import { canonical, checkedText, fieldsOf, type CampaignEntity, type Move, type MoveContext } from '../core';
import { outdoorsOf, underWay } from '../party';
import { hexName } from './ground-text';
import { groundIn, marshMapOf, partyHex, encodeGround, type MarshMap } from './map';
import { loosePins, pinId, pinRecord, type Pin } from './pins';
import { drawnFields } from './schemas';
import { recordOnMap, standingIn, whereIsParty } from './standing';

// These moves make and edit the marsh map.

function mapOn(context: MoveContext): MarshMap {
  const map = marshMapOf(context);
  if (!map) throw new Error('There is no marsh map.');
  return map;
}

const stored = (region: Region): Pick<CampaignEntity<'region'>, 'ground' | keyof typeof drawnFields> => ({
  ground: encodeGround(region.hexes),
  ...fieldsOf(drawnFields, region),
});

/**
 * Makes a region the marsh map, and deletes any earlier map, which can be brought back. Pins stay in their
 * hexes, and so does a party that has left the city.
 */
export const layMap =
  (region: Region): Move =>
  (context) => {
    const old = marshMapOf(context);
    const own = { campaign: context.campaign.id, created: context.nextTimestamp(), stamps: {} };
    const map = context.newId();
    context.setUndoLabel(old ? 'replacing the marsh map' : 'making the marsh map');
    if (old) context.put('things', { ...old.entity, deleted: true });
    context.put('things', { is: 'region', id: map, ...own, name: 'The marshes', ...stored(region) });
    // An exported map lists loose pins as plain places. Skip those, or the players would see them early.
    const loose = loosePins(context);
    const places = region.places.filter(
      ({ hex, name }) => !loose.some((pin) => pin.name === name && isSameHex(pin.hex, hex)),
    );
    for (const [index, place] of places.entries())
      context.put('things', { ...place, is: 'place', id: `${map} ${index}`, ...own, map });
    const { hex: was } = outdoorsOf(context.world);
    const isInCity = whereIsParty(context).kind === 'ward' || isSameHex(was, old?.region.city);
    const stays = was && !isInCity && groundIn(region, was);
    const hex = stays ? was : region.city;
    // A journey that was laid out as legs, without a map, is left to finish as planned.
    const isOnLegs = underWay(context.world) && !underWay(context.world)?.legs[0]?.hex;
    const facts = hex ? standingIn(context, hex, region).filter(({ is }) => !isOnLegs || is === 'at') : [];
    if (facts.length > 0)
      recordOnMap(
        context,
        'standing on the map',
        ...(hex && context.world.region.walked.size === 1 ? [{ is: 'startedIn' as const, hex }] : []),
        ...facts,
      );
    context.outcome.stage = 'marsh';
  };

export const rollMarshMap =
  (inputs: RegionInputs): Move =>
  (context) =>
    layMap(rollRegion(context.library, createDice(context.input.seed), inputs))(context);

/** Applies one paint stroke as one undoable move, and updates the ground of a party that has no journey. */
export const redraw =
  (label: string, stroke: (region: Region) => Region): Move =>
  (context) => {
    const map = mapOn(context);
    const region = stroke(map.region);
    if (region === map.region) return;
    context.setUndoLabel(label);
    context.put('things', { ...map.entity, ...stored(region) });
    const was = partyHex(map, context.world);
    // A party that is in a ward goes wherever the city is painted.
    const followsCity = !was || (whereIsParty(context).kind === 'ward' && !isSameHex(was, region.city));
    if (followsCity && region.city)
      return void recordOnMap(context, label, ...standingIn(context, region.city, region));
    const ground = was && !underWay(context.world) && groundIn(region, was);
    if (ground && canonical(ground) !== canonical(groundIn(map.region, was)))
      recordOnMap(context, label, { is: 'ground', ground });
  };

export const addPlace =
  (hex: Hex): Move =>
  (context) => {
    const { entity, region } = mapOn(context);
    if (region.places.length >= REGION_LIMITS.places)
      throw new RangeError(`A map has at most ${REGION_LIMITS.places.toLocaleString('en')} places.`);
    const own = {
      id: context.newId(),
      campaign: entity.campaign,
      created: context.nextTimestamp(),
      stamps: {},
    };
    context.put('things', { is: 'place', ...own, map: entity.id, hex, kind: 'village', name: '' });
    context.setUndoLabel(`adding a place in ${hexName(hex)}`);
  };

/** Puts the referee's own places on the players' map as the party arrives, except any that the referee has hidden. */
export function discover(context: MoveContext, pins: Pin[]): void {
  for (const { id, page, isKnown } of pins) {
    const record = pinRecord(context, id);
    if (!page || isKnown) continue;
    const isHidden = (record.isKnown ?? pinRecord(context, pinId(page)).isKnown) === false;
    if (!isHidden) context.put('things', { ...record, isKnown: true });
  }
}

export type PinEdits = Partial<Pick<CampaignEntity<'place'>, 'hex' | 'kind' | 'name' | 'isKnown' | 'isGone'>>;

/** Changes a pin. If the referee made a page for it, its hex and its kind are written there. */
export const editPin =
  (
    { id, name: called, page }: Pick<Pin, 'id' | 'name' | 'page'>,
    { name, isGone, ...edits }: PinEdits,
  ): Move =>
  (context) => {
    context.setUndoLabel(`${isGone ? 'removing' : 'the change to'} ${called || 'a place'}`);
    if (!page) keepLinks(context, id, name);
    const place = pinRecord(context, id);
    context.put('things', {
      ...place,
      ...edits,
      ...(name !== undefined && { name: checkedText('name', name) }),
      ...(place.map ? { deleted: isGone } : { isGone }),
    });
    if (page && (edits.hex ?? isGone)) setFields(page, { at: edits.hex && labelOf(edits.hex) })(context);
    if (page && edits.kind) setFields(page, { type: edits.kind })(context);
  };
