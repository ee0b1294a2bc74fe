import type { Dice } from '../dice';
import { rollTagged } from '../goods';
import type { Library } from '../library';
import type { Hoard } from './hoard';

/** Where a hoard lies. Treasure in a `room` is in the open, and `hidden` treasure is in a room with no monster. */
export type HoardPlace = 'lair' | 'water' | 'room' | 'hidden';

const CONTAINER = '_container';

/** The room that each thing takes up, and the most that each size of container holds, in coins (S163). */
const ROOM_TAKEN = { gem: 1, jewellery: 20, item: 100, map: 20 };
const HOLDS = { small: 300, medium: 3000, large: 20_000 };

/** Matches the looks of items that would not go into a box or a jar. */
const UNWIELDY =
  /\b(sword|armour|shield|weapon|arrows|bow|axe|mace|hammer|spear|staff|broom|carpet|drums|mirror|brazier)\b/i;

function bulkOf({ cp, sp, gp, gems, jewellery, items, maps }: Hoard): string | undefined {
  const stones = gems.length * ROOM_TAKEN.gem + jewellery.length * ROOM_TAKEN.jewellery;
  const bulk = cp + sp + gp + stones + items.length * ROOM_TAKEN.item + maps.length * ROOM_TAKEN.map;
  if (bulk === 0) return undefined;
  if (bulk > HOLDS.medium) return bulk > HOLDS.large ? 'vast' : 'large';
  if (items.some(({ look }) => UNWIELDY.test(look))) return 'long';
  const suitsPurse = jewellery.length === 0 && items.every(({ kind }) => kind === 'ring');
  return bulk <= HOLDS.small && suitsPurse ? 'small' : 'medium';
}

/** Rolls what a hoard is kept in. An empty hoard has nothing, and nor has one from before there were containers. */
export function rollContainer(
  library: Library,
  dice: Dice,
  hoard: Hoard,
  setting: HoardPlace,
): Hoard['container'] {
  const bulk = bulkOf(hoard);
  if (!bulk || dice.predates?.(CONTAINER, [...hoard.parts.map(({ path }) => path), ...hoard.magic]))
    return undefined;
  const at = dice.at(CONTAINER);
  const text = rollTagged(library, at, `container-${setting}`, bulk, '');
  return text ? { path: at.path, text } : undefined;
}
