import { isWithin, join } from '../../engine/dice';
import { buildingEntities, dismiss, KEEPS_A_BUILDING } from '../city';
import { defineRoll, heldIn, type Entry, type MoveContext, type NewRolledEntity } from '../core';
import { asSecret } from '../encounter';
import { personIn, recordOf } from '../people';
import { groundAt, isFishingVillage, nearbyOf, villagersMet } from './surroundings';
import { peopleWords, troubleWords, villageDisplay, villageNow, type VillageFacts } from './village-text';
import { elderIn, isOpenlyAt, villageName, villagePin } from './villages';
import { writingOn } from './written';

/** Returns the entry as it would be if it held only what was rolled at `path`, and was logged under the village's name. */
const partOf = (entry: Entry | undefined, path: string): Entry | undefined =>
  entry && {
    ...entry,
    display: { ...entry.display, place: entry.display.headline },
    holds: entry.holds.filter(({ origin }) => isWithin(origin, path)),
  };

/** Keeps the records of a village's elder, buildings and keepers in step with its entry. */
function syncRecords(context: MoveContext, now: Entry | undefined, before: Entry | undefined): void {
  const buildings = [now, before].flatMap((entry) => (entry ? heldIn(entry, 'building') : []));
  for (const path of new Set(buildings.map(({ origin }) => origin)))
    KEEPS_A_BUILDING.syncRecords?.(context, partOf(now, path), partOf(before, path));
  const [elder, former, entry] = [now && elderIn(now), before && elderIn(before), partOf(now, 'elder')];
  if (elder?.id === former?.id) return;
  dismiss(context, former?.id);
  if (entry && elder) context.put('things', personIn(context, elder.id) ?? recordOf(entry, elder));
}

export const VILLAGE = defineRoll<'rollVillage', { pin: string }, VillageFacts & { isSecret?: boolean }>({
  roller: 'rollVillage',
  inputs(context, { pin: id }) {
    const pin = villagePin(context, id);
    if (!pin) throw new Error('That village is no longer on the map.');
    const [met, { people, settled, ...written }] = [villagersMet(context, pin), writingOn(context, pin)];
    const isThere = isOpenlyAt(context, pin);
    return {
      ...written,
      pin: id,
      kind: pin.kind,
      name: villageName(pin),
      hex: pin.hex,
      ground: groundAt(context, pin),
      people: met?.people ?? people,
      count: met?.count,
      living: isFishingVillage(pin) ? 'fish' : undefined,
      settled: met ? [...settled, 'size'] : settled,
      nearby: nearbyOf(context, pin.hex),
      time: isThere ? context.world.clock.time : undefined,
      isSecret: !isThere || undefined,
    };
  },
  effects(village, inputs, { library }) {
    const { pin, name, hex, count, isSecret } = inputs;
    const { people, look, lookByNight, elder, buildings } = village;
    const [about, trouble] = [peopleWords(library, village, count), troubleWords(village)];
    const holds: NewRolledEntity[] = [
      { is: 'village', path: '', origin: '', pin, name, people, about, look, lookByNight, trouble },
      ...(elder
        ? [{ is: 'person' as const, path: 'elder', origin: 'elder', ...elder, people, what: 'Elder' }]
        : []),
      ...buildings.flatMap((building) =>
        buildingEntities(
          building,
          { village: { pin, name, people } },
          building.path,
          join(building.path, 'premises'),
        ),
      ),
    ];
    const display = villageDisplay(library, village, inputs);
    return {
      display: isSecret ? asSecret(display) : display,
      facts: [
        { is: 'village', pin },
        { is: 'here', hex },
      ],
      holds,
    };
  },
  syncRecords,
  currentDisplay: villageNow,
  reasonToKeep: (entry, view) =>
    villagePin(view, heldIn(entry, 'village')[0]?.pin) &&
    'The village stays as it is, and opens from its hex.',
});
