import { isDice } from '../notation';
import type { Row } from '../packs';
import { kindsIn, type ItemKind } from './item-kinds';

export type Coin = 'cp' | 'sp' | 'gp';

/** One thing that a treasure row lists, such as "{2d6x1000} gp" or "3 maps or magic items (no weapons)". */
export interface Loot {
  what: Coin | 'gems' | 'jewellery' | 'maps' | 'items' | 'maps-or-items' | 'kinds' | 'other';
  /** The name for its throws, which is unique within the row. */
  name: string;
  amount: number | string;
  /** When `what` is `kinds`, the item is one of these kinds at even odds. */
  kinds: ItemKind[];
  barred: ItemKind[];
  /** The original text, which is rolled as an ordinary row when `what` is `other`. */
  text: string;
}

const KIND = '(?:1 )?(?:misc\\.? )?(?:magic )?(?:sword|armou?r|weapon|potion|scroll|ring|wand)s?';

const NOUNS: [Loot['what'], RegExp][] = [
  ['cp', /^(cp|copper( pieces| coins)?)$/],
  ['sp', /^(sp|silver( pieces| coins)?)$/],
  ['gp', /^(gp|gold( pieces| coins)?)$/],
  ['gems', /^gem(stone)?s?$/],
  ['jewellery', /^(pieces? of )?jewel(l?e?ry|s)?$/],
  ['maps', /^(treasure )?maps?$/],
  ['items', /^magic(al)?( items?)?$/],
  ['maps-or-items', /^maps? or magic( items?)?$/],
  ['kinds', new RegExp(`^${KIND}((,|,? or) ${KIND})*$`)],
];

function readPart(text: string): Omit<Loot, 'name'> {
  const words = text.toLowerCase().replace(/\s+/g, ' ').replace(/\.$/, '');
  const [, dice, number, noun = '', except = ''] =
    /^(?:any )?(?:\{([^{}]*)\}|(\d[\d,]*))? ?(.*?)(?: \(?(?:but )?(?:no|except) ([^()]+)\)?)?$/.exec(words) ??
    [];
  const counted = dice === undefined || isDice(dice);
  const what = (counted && NOUNS.find(([, pattern]) => pattern.test(noun))?.[0]) || 'other';
  const barred = kindsIn(except);
  return {
    what,
    amount: dice ?? (number ? Number(number.replaceAll(',', '')) : 1),
    kinds: what === 'kinds' ? kindsIn(noun) : [],
    // "No weapons" excludes swords too (T8).
    barred: barred.includes('weapon') ? ['sword', ...barred] : barred,
    text,
  };
}

/** Matches the separators between things in a row, but not a plus inside braces, as in `{1d6 + 2}`. */
const BETWEEN = /(?:[,;] (?:and |plus )?| and | plus | \+ (?![^{}]*\}(?!\})))(?=\d|\{(?!\{))/i;

function read(text: string): Loot[] {
  if (/^\s*(no \w+|none|nothing|nil|[-–—])?\.?\s*$/i.test(text)) return [];
  const parts = text.trim().split(BETWEEN).map(readPart);
  const taken = new Set<string>();
  return parts.map((part, index) => {
    const stem = part.what === 'kinds' ? part.kinds.join('-or-') : part.what;
    return { ...part, name: taken.size < taken.add(stem).size ? stem : `${stem}.${index + 1}` };
  });
}

const known = new WeakMap<Row, Loot[]>();

/** A treasure row is read from its words, so that a pasted table works like a shipped one. */
export function lootOf(row: Row): Loot[] {
  let loot = known.get(row);
  if (!loot) known.set(row, (loot = read(row.text)));
  return loot;
}
