import { haulWords } from '../../display/goods';
import { hexName } from '../../display/trek';
import { capital, gp, joined, listed } from '../../display/words';
import type { Hex } from '../../engine/region';
import type { RecordReader } from '../books';
import { entitiesOfKind } from '../campaign';
import { partyBelow, placeNow } from '../dungeon/level';
import { heldIn } from '../holdings';
import { marshMapOf } from '../marsh/map';
import { nameOfHex } from '../marsh/pins';
import { isLive, type Entry } from '../records/schemas';
import type { View } from '../rolling';
import { isWaiting } from '../telling';
import { followUpKey, remainsOf } from '../world';
import { ledgerOf } from './ledger';
import { coinWords, purseOf, type Counting } from './purse';

export interface LooseEnd {
  label: 'Map' | 'Left' | 'Stash' | 'Rumour' | 'Debt';
  text: string;
  entry?: string;
}

type Looking = Counting & { records: RecordReader; view: View };

/** Of each kind, the newest. */
const MOST = 8;

export function looseEnds(looking: Looking): LooseEnd[] {
  const { records, campaign, world, view } = looking;
  const { lots } = ledgerOf(world);
  const maps = lots.filter(
    ({ id, goods }) => goods.what === 'map' && !world.followUps.has(followUpKey('map', id)),
  );
  const sources = new Map(
    records
      .projection(campaign.id)
      .recent.filter(isLive)
      .map((entry) => [entry.id, entry]),
  );
  // A dungeon may be months old, and still have loot lying in it.
  for (const site of world.explored.keys()) {
    const entry = world.levels.has(site) ? records.get('entries', site) : undefined;
    if (entry) sources.set(site, entry);
  }
  const left = [...sources.values()].flatMap((entry) => {
    const piles = heldIn(entry, 'pile').filter(({ id }) => world.left.has(id));
    return [...new Set(piles.map(({ room }) => room))].map((room): LooseEnd => {
      const goods = piles.filter((pile) => pile.room === room).map((pile) => remainsOf(world, pile));
      return {
        label: 'Left',
        text: `${haulWords(goods)}, at ${placeNow(view, entry.id, room) ?? entry.display.place}`,
        entry: entry.id,
      };
    });
  });
  const places = new Set([...world.stashes.keys(), ...lots.flatMap(({ stash }) => stash ?? [])]);
  const stashes = [...places].flatMap((place): LooseEnd[] => {
    const coins = world.stashes.get(place);
    const there = listed([
      coins && coinWords(coins),
      ...lots.filter(({ stash }) => stash === place).map(({ goods }) => goods.name),
    ]);
    return there ? [{ label: 'Stash', text: `${there}, at ${place}` }] : [];
  });
  const rumours = [...world.rumours].filter(
    ([, { lead = '' }]) => !world.taken.has(lead) && !world.met.has(lead),
  );
  const owing = entitiesOfKind(records.list('things'), campaign.id, 'person').filter(({ note = '' }) =>
    /\b(owe[sd]?|owing|debt)\b/i.test(note),
  );
  // A map is followed from its hoard, and not from the find.
  const hoardOf = (find: string): string => sources.get(sources.get(find)?.from?.entry ?? '')?.id ?? find;
  const groups: LooseEnd[][] = [
    maps.map(({ goods, entry }) => ({
      label: 'Map',
      text: `${capital(goods.name)}, not followed`,
      entry: hoardOf(entry),
    })),
    left,
    stashes,
    rumours.map(([entry, { text }]) => ({ label: 'Rumour', text, entry })),
    purseOf(looking) < 0 ? [{ label: 'Debt', text: `The purse is ${gp(-purseOf(looking))} short` }] : [],
    owing.map(({ name, note }) => ({ label: 'Debt', text: `${name}: ${note}` })),
  ];
  return groups.flatMap((group) => group.slice(-MOST));
}

/** A map in the party's hands is a loose end, and no longer keeps its hoard on this list. */
export const stillToBeFound = ({ records, campaign, world }: Looking): Entry[] =>
  records
    .projection(campaign.id)
    .recent.filter(({ holds }) => holds.some((held) => isWaiting(world, held) && !world.taken.has(held.id)));

function hexWords(looking: Looking, hex: Hex): string {
  const map = marshMapOf(looking);
  return joined([hexName(hex), map && nameOfHex(looking.view, map, hex)]);
}

/** Nothing if the party has been nowhere in particular. */
export function whereabouts(looking: Looking): string {
  const { world, view, records } = looking;
  const below = partyBelow(world);
  const room =
    below &&
    heldIn(records.get('entries', below.site) ?? { holds: [] }, 'level')[0]?.plan.areas[below.area]?.room;
  return (
    (below && placeNow(view, below.site, room)) ||
    (world.ward ? `Ward ${world.ward}` : world.hex ? hexWords(looking, world.hex) : '')
  );
}
