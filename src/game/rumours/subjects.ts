import { adviceOn, areaOfRoom, exitsOf } from '../../engine/dungeon';
import { labelOf, type Hex } from '../../engine/region';
import type { Details } from '../../engine/rumours';
import { closureOf, holderOf } from '../binder';
import { definite, heldIn, indefinite, listed, type Entry, type PlayableEntry, type View } from '../core';
import { creaturesOf, DRIVEN_OUT, hasCondition, isBeaten, type Band } from '../creatures';
import { contentsOf, dressingPath, editOf, levelIn, levelOf, whereIn } from '../dungeon';
import { ABSENCES, factionNameOf, homeOf, isAtLarge, isResident, pageOfPerson, personIn } from '../people';
import { groundIn, hoardOf, marshMapOf, pinId, pinsOf, rolledPin, type Pin } from '../region';
import { isUnfound, type Pile } from '../treasure';
import { bandDetails, bandWords, detailsOf, hoardWords, treasureDetails } from './details';
import type { Target } from './target';

// A subject is described in the same way when a rumour is told and afterwards, which shows whether it has changed.

export interface Described {
  what: string;
  hex?: Hex;
  details: Details;
  bands?: Band[];
  piles?: Pile[];
}

/** A band that a rumour told of still counts once the party has beaten it, but not once something else has removed it. */
const standing = ({ world }: View, { parts }: Target, bands: Band[]): Band[] =>
  bands.filter((band) =>
    parts?.includes(band.id)
      ? !creaturesOf(world, band).some(
          (one) =>
            hasCondition(one, DRIVEN_OUT) || (band.page && ABSENCES.some((kind) => hasCondition(one, kind))),
        )
      : !isBeaten(world, band),
  );

/** Tests whether the place with this page is shut, destroyed or in a faction's hands. The dice know nothing of it then. */
export const isLost = (view: View, id: string | undefined): boolean =>
  id !== undefined && (closureOf(view, id) ?? holderOf(view, id)) !== undefined;

const lying = ({ world }: View, { parts }: Target, piles: Pile[]): Pile[] =>
  piles.filter((pile) => parts?.includes(pile.id) === true || isUnfound(world, pile));

const playable = ({ world }: View, id = ''): PlayableEntry | undefined => world.playable.entries.get(id);

const bandsIn = (entry: Pick<Entry, 'holds'> | undefined): Band[] =>
  entry ? heldIn(entry, 'band').filter(({ beyond }) => !beyond) : [];

const pilesIn = (entry: Pick<Entry, 'holds'> | undefined): Pile[] =>
  entry ? heldIn(entry, 'pile').filter(({ room }) => !room) : [];

const GROUNDS = {
  marshland: 'in open marsh',
  forest: 'deep among trees',
  agricultural: 'among tilled fields',
  ocean: 'out at sea',
};

export function groundDetails(view: View, hex: Hex | undefined): Details {
  const region = marshMapOf(view)?.region;
  const terrain = region && hex && groundIn(region, hex)?.terrain;
  return detailsOf({
    at: hex && labelOf(hex),
    ground: terrain && GROUNDS[terrain],
    dry: terrain && terrain !== 'ocean',
  });
}

function lair(view: View, target: Target): Described | undefined {
  const [pin, all] = [rolledPin(view, target.id), bandsIn(playable(view, target.id))];
  const bands = standing(view, target, all);
  if (!pin?.rolled || !bands[0] || isLost(view, pin.id)) return undefined;
  const piles = lying(view, target, pilesIn(playable(view, hoardOf(view.world, pin.rolled, all))));
  const details = {
    ...bandDetails(view, bands),
    ...treasureDetails(view, piles),
    ...groundDetails(view, pin.hex),
    ...detailsOf({ rolled: !pin.note && !bands.some(({ page }) => page), hostile: pin.kind === 'lair' }),
  };
  return { what: bandWords(bands[0]), hex: pin.hex, details, bands, piles };
}

function room(view: View, target: Target, source?: Entry): Described | undefined {
  const [level, number = 0] = [source ? levelIn(view, source) : levelOf(view, target.id), target.room];
  if (!level) return undefined;
  const { room: held, trap, ...contents } = contentsOf(level.entry, number);
  const [bands, piles] = [standing(view, target, contents.bands), lying(view, target, contents.piles)];
  if (bands.length + piles.length === 0) return undefined;
  const edit = editOf(view, 'room', level.site, number);
  const lines = level.entry.display.lines.find(({ path }) => path === held?.path)?.lines ?? [];
  const isRolled =
    !(edit?.name || edit?.note || edit?.secret) &&
    !bands.some(({ page }) => page) &&
    lines.some(({ path, dice }) => dice && path === dressingPath(number)) &&
    !lines.some(({ label }) => label === 'On your map');
  const exits = level.hasWalls ? exitsOf(level.plan, areaOfRoom(level.plan, number)) : [];
  const details = {
    ...bandDetails(view, bands),
    ...treasureDetails(view, piles),
    ...detailsOf({
      rolled: isRolled && level.hasWalls,
      room: isRolled && held?.title && whereIn(held),
      trap: trap !== undefined,
      advice: trap && adviceOn(view.library, { text: trap.what })?.replace(/\.$/, ''),
      door: exits.find(({ kind }) => kind === 'secret')?.direction,
      key: held?.doorLinks?.some(({ isKey, door }) => isKey && level.plan.doors[door]?.kind === 'locked'),
    }),
  };
  const what = bands.length > 0 ? listed(bands.map(bandWords)) : hoardWords(piles);
  return { what, hex: rolledPin(view, level.dungeon)?.hex, details, bands, piles };
}

/** Returns the key of a hoard's pin. A lair's hoard is where its owners were met, and a treasure map's at its mark. */
export function pinOfHoard({ world }: View, { id, from, follows }: PlayableEntry): string | undefined {
  const sources = follows.map(({ kind, holding }) => (kind === 'map' ? holding : from?.entry));
  return [id, ...sources].find((one) => one && world.region.pins.has(one));
}

function hoard(view: View, target: Target): Described | undefined {
  const entry = playable(view, target.id);
  const piles = lying(view, target, pilesIn(entry));
  if (!entry || piles.length === 0) return undefined;
  const { hex, id: pin } = rolledPin(view, pinOfHoard(view, entry) ?? '') ?? {};
  if (isLost(view, pin)) return undefined;
  const isLair = entry.follows.some(({ kind }) => kind === 'lair');
  const owners = [...bandsIn(entry), ...bandsIn(isLair ? playable(view, entry.from?.entry) : undefined)];
  const bands = standing(view, target, owners);
  const details = {
    ...treasureDetails(view, piles),
    ...groundDetails(view, hex),
    ...detailsOf({
      guard: bands[0] && bandWords(bands[0]),
      guarded: bands.length > 0,
      unguarded: owners.length === 0 && !entry.from,
    }),
  };
  return { what: hoardWords(piles), hex, details, bands, piles };
}

function person(view: View, { id }: Target): Described | undefined {
  const one = personIn(view, id);
  const page = one && pageOfPerson(one);
  // The dice no longer know where someone is once their page has moved them.
  if (!one || !page || !isAtLarge(view.world, one) || isResident(page)) return undefined;
  if (isLost(view, one.building)) return undefined;
  const { name, ward, met, want, manner, face, guise } = one;
  const hex = ward ? marshMapOf(view)?.region.city : homeOf(view, one).hex;
  const tie = factionNameOf(page)?.replace(/\s*\(.*/, '');
  const details = detailsOf({
    at: ward ? `Ward ${ward}` : hex && labelOf(hex),
    // A notable of the source has no first meeting, and what is said of them is not the dice's to add to.
    rolled: !page.text.trim() && !guise && met !== undefined,
    // A want that speaks of the party belongs to one meeting with it.
    want: !guise && !/\bparty\b/.test(want) && want,
    manner: !/\bparty\b/.test(manner) && manner,
    face: !guise && face,
    tie: !guise && tie && (/^Temple /.test(tie) ? definite(tie) : tie),
  });
  return { what: name, hex, details };
}

export const keyOfPin = ({ id, page, rolled }: Pin): string =>
  rolled || page ? id.slice(0, -pinId('').length) : id;

export function pinWithKey(view: View, key: string): Pin | undefined {
  const map = marshMapOf(view);
  return map && pinsOf(view, map).find((pin) => keyOfPin(pin) === key || pin.page === key);
}

/** A village or town of the map is common knowledge. Any other place is named only if the players know it. */
function place(view: View, { id }: Target): Described | undefined {
  const pin = pinWithKey(view, id);
  if (!pin || isLost(view, pin.page ?? pin.id)) return undefined;
  const { kind, name, hex, note, page, isKnown } = pin;
  const isSettled = kind === 'village' || kind === 'town';
  const isHidden = marshMapOf(view)?.region.places.find((one) => one.id === id)?.isKnown === false;
  const isNamed = name && (isKnown || (isSettled && !page && !isHidden));
  const what = isNamed ? name : indefinite(kind === 'other' ? 'lonely place' : kind);
  const details = detailsOf({ kind, [kind]: true, settled: isSettled, rolled: !page && !note?.trim() });
  return { what, hex, details: { ...details, ...groundDetails(view, hex) } };
}

const DESCRIBERS = { lair, room, hoard, person, place };

/**
 * Describes what a rumour could point at, or returns undefined if nothing is left there to tell of. `source` is
 * the entry of a room's level, if that is to be read as an earlier session left it.
 */
export const describe = (view: View, target: Target, source?: Entry): Described | undefined =>
  DESCRIBERS[target.kind](view, target, source);
