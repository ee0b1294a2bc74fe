import type { GoalSubject, Target } from '../../engine/factions';
import { peoplesOf } from '../../engine/library';
import { kindOf } from '../../engine/people';
import { compassPoint, isSameHex, type Hex } from '../../engine/region';
import {
  closureOf,
  dungeonOf,
  fieldOf,
  holderOf,
  pageOfDungeon,
  pagesOf,
  pageWithId,
  placesAround,
  spotOf,
  type Page,
} from '../binder';
import { isOpen, wardPageId } from '../city';
import {
  definite,
  heldIn,
  liveEntity,
  lowerThe,
  lowerUnlessName,
  type CampaignEntity,
  type View,
} from '../core';
import { isBeaten } from '../creatures';
import { factionOf, isAtLarge, isInParty, isNameKnown, isResident, rolledPersonOf } from '../people';
import { hexName, marshMapOf, pinsOf, type Pin } from '../region';
import { isVillage } from '../villages';
import { factionsInPlay } from './faction';
import { placeCalled } from './words';

// These functions list what a goal can be about, and choose words for each that the players may hear (S223).

/** Limits the subjects of each kind, because the roll stores them all and the referee may read them. */
const MOST = 12;

type Words = Pick<Target, 'kind' | 'called' | 'inNews' | 'belongsTo'>;

const openly = (kind: GoalSubject['kind'], called: string): Words => ({ kind, called, inNews: called });

function bearing(view: View, hex: Hex | undefined): string {
  const city = marshMapOf(view)?.region.city;
  if (!city || !hex) return 'beyond the city';
  return isSameHex(city, hex) ? 'under the city’s walls' : `${compassPoint(city, hex)} of the city`;
}

/** These kinds of building sell something, but are no shop that could be bought or shut. */
const NOT_SHOPS = ['temple', 'guild', 'market'];

function shopWords(view: View, building: CampaignEntity<'building'>): Words | undefined {
  const { name, sign, what, ward, wares } = building;
  const trade = kindOf(view.library.sections.people?.trades ?? {}, what) ?? '';
  const title = name || sign;
  if (!ward || !title || !wares?.length || NOT_SHOPS.includes(trade) || !isOpen(view, building))
    return undefined;
  return openly('shop', placeCalled(title));
}

/** Says who a person is without their name, if the players could be told that much. */
function strangerWords(view: View, page: Page, pins: Map<string, Pin>): string | undefined {
  const shop = liveEntity(view, 'building', rolledPersonOf(page)?.building ?? '');
  const sign = !isResident(page) && !closureOf(view, shop?.id) && (shop?.name || shop?.sign);
  if (sign && sign.includes(' of ')) return `the keeper of ${placeCalled(sign)}`;
  if (sign) return `${placeCalled(sign)}’${sign.endsWith('s') ? '' : 's'} keeper`;
  const village = placesAround(view, page).find(({ id }) => {
    const pin = pins.get(id);
    return pin?.isKnown && isVillage(pin);
  });
  const { ward } = spotOf(view, page);
  if (village) return `a certain householder of ${placeCalled(village.name)}`;
  return ward ? `a certain householder of Ward ${ward}` : undefined;
}

function personWords(view: View, page: Page, pins: Map<string, Pin>): Words | undefined {
  const rolled = rolledPersonOf(page);
  // The goals are written for ordinary people, and not for a ward's lord, a monster or a dweller in a dungeon.
  if (
    rolled &&
    (!rolled.met || rolled.met.site || rolled.guise || !peoplesOf(view.library).has(rolled.people))
  )
    return undefined;
  if (!isAtLarge(view.world, page.record) || isInParty(view, page) || spotOf(view, page).dungeon)
    return undefined;
  const called = lowerThe(page.name);
  const inNews = isNameKnown(view.world, page.id) ? called : strangerWords(view, page, pins);
  return inNews ? { kind: 'person', called, inNews, belongsTo: factionOf(view, page)?.id } : undefined;
}

function dungeonWords(view: View, page: Page, dungeon: string, pin: Pin | undefined): Words {
  const isSecret = pageOfDungeon(view, dungeon) && !pin?.isKnown && !view.world.region.entered.has(dungeon);
  const called = placeCalled(page.name);
  return { kind: 'dungeon', called, inNews: isSecret ? `the old place ${bearing(view, pin?.hex)}` : called };
}

function isInhabited({ world }: View, { rolled }: Pin): boolean {
  const entry = world.playable.entries.get(rolled?.entry ?? '');
  return !rolled || (!!entry && heldIn(entry, 'band').some((band) => !isBeaten(world, band)));
}

function pinWords(view: View, page: Page, pin: Pin): Words | undefined {
  const { kind, hex, rolled, isKnown } = pin;
  if (!pin.name || !isInhabited(view, pin)) return undefined;
  const where = bearing(view, hex);
  // A rolled place's name only describes it, as "Stirge lair" does, until it is given another.
  const isUnnamed = rolled?.name === pin.name;
  const called = isUnnamed
    ? `${definite(peoplesOf(view.library).has(pin.name.split(' ')[0] ?? '') ? pin.name : lowerUnlessName(pin.name))} in ${hexName(hex)}`
    : placeCalled(page.name);
  if (kind === 'lair' || kind === 'camp' || fieldOf(page, 'type')?.toLowerCase() === 'lair')
    return { kind: 'lair', called, inNews: `the wilds ${where}` };
  if (isVillage(pin)) {
    // The city knows the villages of the map, unless the referee has hidden them.
    const isOnMap = !rolled && !pin.page && liveEntity(view, 'place', pin.id)?.isKnown !== false;
    return {
      kind: 'village',
      called,
      inNews: !isUnnamed && (isKnown || isOnMap) ? called : `a village ${where}`,
    };
  }
  if (kind !== 'ruin' && kind !== 'tower' && kind !== 'shrine') return undefined;
  return { kind: 'dungeon', called, inNews: isKnown ? called : `the old place ${where}` };
}

function wordsFor(view: View, page: Page, pins: Map<string, Pin>): Words | undefined {
  const { id, kind, record } = page;
  if (kind === 'person') return personWords(view, page, pins);
  if (kind !== 'place' || closureOf(view, id) || holderOf(view, id)) return undefined;
  if (record.is === 'building') return shopWords(view, record);
  if (record.is === 'ward') return openly('ward', `Ward ${spotOf(view, page).ward}`);
  const [dungeon, pin] = [dungeonOf(page), pins.get(id)];
  if (dungeon && view.game.placeName(view, dungeon)) return dungeonWords(view, page, dungeon, pin);
  return pin && pinWords(view, page, pin);
}

/** Returns the wards with the lowest numbers that have no page yet. */
function unknownWards(view: View, count: number): Target[] {
  const known = new Set(pagesOf(view).flatMap(({ id, record }) => (record.is === 'ward' ? id : [])));
  return Array.from({ length: known.size + count }, (_, index) => index + 1)
    .map((ward) => ({ ...openly('ward', `Ward ${ward}`), id: wardPageId(view, ward), name: `Ward ${ward}` }))
    .filter(({ id }) => !known.has(id))
    .slice(0, count);
}

const shopOf = (page: Page): string | undefined =>
  page.record.is === 'building' ? page.id : rolledPersonOf(page)?.building;

/**
 * Lists all that a new goal can be about, which leaves out whatever a faction is after now. Wards that the party has
 * not been to make the list up to `least`.
 */
export function targetsIn(view: View, least = 2): Target[] {
  const map = marshMapOf(view);
  const pins = new Map((map ? pinsOf(view, map) : []).map((pin) => [pin.page ?? pin.id, pin]));
  const subjects = factionsInPlay(view).flatMap(({ goal }) => pageWithId(view, goal?.subject?.id) ?? []);
  const sought = new Set(subjects.map((page) => shopOf(page) ?? page.id));
  const isUsed = ({ id }: Page): boolean => view.world.factions.rolled.subjects.has(id);
  const [targets, counts] = [new Map<string, Target>(), new Map<string, number>()];
  for (const page of pagesOf(view).toSorted((a, b) => Number(isUsed(a)) - Number(isUsed(b)))) {
    const [{ id, name }, shop] = [page, shopOf(page)];
    const words = sought.has(shop ?? id) ? undefined : wordsFor(view, page, pins);
    if (!words || targets.has(words.called)) continue;
    // The referee's own pages come first, and must leave room for what was rolled.
    const group = `${words.kind} ${page.remembered ? 'rolled' : 'written'}`;
    const count = counts.get(group) ?? 0;
    if (count < MOST) targets.set(words.called, { ...words, id, name, shop, isUsed: isUsed(page) });
    counts.set(group, count + 1);
  }
  const all = [...targets.values()];
  // Wards have few goals, so a campaign that has nothing else needs new wards if its news is not to repeat.
  const counted = all.every(({ kind }) => kind === 'ward') ? all.filter((one) => !one.isUsed) : all;
  const separate = new Set(counted.map(({ id, shop }) => shop ?? id));
  return [...all, ...unknownWards(view, Math.max(0, least - separate.size))];
}
