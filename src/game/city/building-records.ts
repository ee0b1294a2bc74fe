import { plainTextOf } from '../binder';
import {
  fieldsOf,
  heldIn,
  liveEntity,
  type CampaignEntity,
  type Entry,
  type Held,
  type MoveContext,
  type MoveDefinition,
  type View,
} from '../core';
import { isAtLarge, personIn, recordOf } from '../people';
import { buildingWords } from './city-text';
import { newKeeperWords } from './premises-text';
import { offerFields } from './schemas';

const heldBy = (entry?: Entry): Held<'building'> | undefined => entry && heldIn(entry, 'building')[0];

const hasOffer = ({ sign }: Held<'building'>): boolean => sign !== undefined;

/** Returns the building's shopkeeper. This is the last person, since a search may meet someone first. */
function keeperIn(entry?: Entry): Held<'person'> | undefined {
  const held = heldBy(entry);
  return entry && held && (hasOffer(held) || held.of) ? heldIn(entry, 'person').at(-1) : undefined;
}

/** Returns the building that an entry is about. A village's entry holds several, and is about none of them. */
export function buildingIn(view: View, entry: Entry): CampaignEntity<'building'> | undefined {
  const held = heldIn(entry, 'village').length > 0 ? undefined : heldBy(entry);
  return held && liveEntity(view, 'building', held.of ?? held.id);
}

/** Deletes a shopkeeper, or only unlinks one who has been met, is dead or gone, or has a note, a standing or a tie. */
export function dismiss(context: MoveContext, id = ''): void {
  const keeper = personIn(context, id);
  if (!keeper) return;
  const { world } = context;
  const isRemembered =
    world.people.meetings.has(id) ||
    keeper.note ||
    keeper.standing ||
    keeper.tie ||
    !isAtLarge(world, keeper);
  context.put('things', isRemembered ? { ...keeper, building: undefined } : { ...keeper, deleted: true });
}

/** Keeps the campaign entities of a building and its shopkeeper in step with the entry that rolled them. */
export const KEEPS_A_BUILDING: Pick<MoveDefinition, 'syncRecords' | 'currentDisplay'> = {
  syncRecords(context, entry, before) {
    const [now, was, keeper, oldKeeper] = [heldBy(entry), heldBy(before), keeperIn(entry), keeperIn(before)];
    const old = was && was.id !== now?.id && context.get('things', was.of ?? was.id);
    if (old && old.is === 'building') {
      // A building that existed before this entry is kept, and loses only the details that the entry added.
      const bare = {
        ...(hasOffer(was) && fieldsOf(offerFields, {})),
        keeper: old.keeper === oldKeeper?.id ? was.replaces : old.keeper,
      };
      const former = !now && old.keeper === oldKeeper?.id && personIn(context, was.replaces ?? '');
      if (former) context.put('things', { ...former, building: old.id });
      context.put('things', { ...old, ...(was.of ? bare : { deleted: true }) });
      if (!was.of && old.keeper !== keeper?.id) dismiss(context, old.keeper);
    }
    if (oldKeeper?.id !== keeper?.id) dismiss(context, oldKeeper?.id);
    if (!entry || !now) return;
    const { campaign, created, time } = entry;
    const { is, of: id = now.id, ward, village, what } = now;
    const record = context.get('things', id);
    // A building that is gone comes back only with the entry that settled it, as when that is redone.
    if (record?.deleted && (now.of || was?.id === now.id)) return;
    const known = record ?? {
      id,
      is,
      campaign,
      created,
      time,
      ward,
      what,
      entry: entry.id,
      stamps: {},
    };
    // A change to the wares neither brings back a forgotten shopkeeper nor turns out a later one.
    const isNewKeeper = keeper && (oldKeeper?.id !== keeper.id || was?.id !== now.id);
    const current = liveEntity(context, 'building', id)?.keeper;
    if (isNewKeeper && current !== keeper.id) dismiss(context, current);
    context.put('things', {
      ...known,
      ...(village && { village }),
      ...(hasOffer(now) && fieldsOf(offerFields, now)),
      ...(isNewKeeper && { keeper: keeper.id }),
      deleted: undefined,
    } as CampaignEntity);
    if (keeper && (isNewKeeper || personIn(context, keeper.id)?.building === id))
      context.put('things', {
        ...(personIn(context, keeper.id) ?? recordOf(entry, keeper)),
        establishment: what,
        building: id,
        ...(now.replaces && { replaces: now.replaces }),
      });
  },
  currentDisplay(entry, view) {
    const { display } = entry;
    const { name, note: page, what, sign } = buildingIn(view, entry) ?? {};
    const note = plainTextOf(page);
    const held = heldBy(entry);
    const newKeeper = held && !hasOffer(held) ? keeperIn(entry) : undefined;
    if (!what || !(name || note || newKeeper) || heldIn(entry, 'band').length > 0) return display;
    const headline = buildingWords(what, name || sign);
    return {
      ...display,
      headline,
      ...(newKeeper && {
        brief: newKeeperWords((personIn(view, newKeeper.id) ?? newKeeper).name, what, name || sign),
      }),
      players: display.players && { ...display.players, headline },
      lines: [...display.lines, ...(note ? [{ path: '_note', label: 'Note', text: note }] : [])],
    };
  },
};
