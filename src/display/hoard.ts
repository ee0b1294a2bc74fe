import { sum, type Hoard, type Part, type TreasureMap } from '../engine/treasure/hoard';
import type { Item } from '../engine/treasure/item';
import { monsterLine } from './creature';
import { allLines, type Line, type Tally } from './form';
import type { Setting } from './setting';
import { capital, counted, figure, gp, joined, listed, small } from './words';

const COINS = { cp: 'Copper', sp: 'Silver', gp: 'Gold' };

/** "23 × 100 gp, 9 × 500 gp" */
function values(each: number[]): string {
  const counts = new Map<number, number>();
  for (const value of each.toSorted((a, b) => b - a)) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts]
    .map(([value, count]) => `${count > 1 ? `${count}\u00a0×\u00a0` : ''}${figure(value)}\u00a0gp`)
    .join(', ');
}

export function itemLine(item: Item): Line {
  const { path, name, spells, disguise, charges, users, alignment, note } = item;
  const detail = [
    disguise && `passes for a ${disguise}; give it one odd feature`,
    spells && `${small(spells.list)}: ${spells.names.join(', ')}`,
    alignment && `alignment: ${alignment}`,
    charges && `${charges} charges`,
    users && `for ${users}`,
    note,
  ];
  return {
    path,
    text: name,
    detail: joined(detail, ' · ') || undefined,
    rulings: charges ? ['S29'] : undefined,
  };
}

/** The referee's alone: nothing in it is told or counted. */
function withheld(lines: Line[]): Line[] {
  for (const line of allLines(lines)) {
    delete line.player;
    delete line.identified;
    delete line.tally;
  }
  return lines;
}

export const guardianLine = (setting: Setting, { guardian }: TreasureMap): Line => ({
  ...monsterLine(setting.library, guardian, guardian.from.replace(/\/creature$/, '')),
  label: 'Guardian',
  rulings: ['S26', 'S25'],
});

function mapLine(setting: Setting, map: TreasureMap): Line {
  return {
    path: map.path,
    text: map.name,
    detail: `leads to ${worth(map.hoard)}`,
    player: 'a map',
    tally: { maps: 1 },
    offer: 'map',
    lines: withheld([...contents(setting, map.hoard), guardianLine(setting, map)]),
  };
}

function valuables({ library, switches }: Setting, hoard: Hoard): Line[] {
  const line = (what: Part['what'], label: string, text: string, tally: Tally, detail?: string): Line[] => {
    const [path, ...also] = hoard.parts.filter((part) => part.what === what).map((part) => part.path);
    const player = joined([text, detail], ': ');
    return path === undefined
      ? []
      : [{ path, also: also.length ? also : undefined, label, text, detail, player, tally }];
  };
  const perGold = { cp: switches.copperPerGold, sp: library.rules('treasure').silverPerGold, gp: 1 };
  const coins = (['cp', 'sp', 'gp'] as const).flatMap((coin) =>
    line(coin, COINS[coin], `${figure(hoard[coin])} ${coin}`, {
      [coin]: hoard[coin],
      value: hoard[coin] / perGold[coin],
    }),
  );
  const stones = (what: 'gems' | 'jewellery', one: string): Line[] => {
    const [each, value] = [hoard[what], sum(hoard[what])];
    const tally = { [what]: each.length, [`${what}Gp`]: value, value };
    return line(
      what,
      capital(what),
      `${counted(each.length, one)} worth ${gp(value)}`,
      tally,
      each.length > 1 ? values(each) : undefined,
    );
  };
  return [...coins, ...stones('gems', 'gem'), ...stones('jewellery', 'piece')];
}

const magic = (setting: Setting, { items, maps }: Hoard): Line[] => [
  ...items.map((item) => ({
    ...itemLine(item),
    player: item.look,
    identified: item.told,
    tally: { items: 1 },
  })),
  ...maps.map((map) => mapLine(setting, map)),
];

/** A referee's own words may hold anything, so they count as an item still to be identified. */
const others = ({ other }: Hoard): Line[] =>
  other.map(({ path, text }) => {
    const player = 'something else';
    return {
      path,
      label: 'Also',
      text,
      player,
      identified: /curse|delusion|poison/i.test(text) ? player : text,
    };
  });

export const contents = (setting: Setting, hoard: Hoard): Line[] => [
  ...valuables(setting, hoard),
  ...magic(setting, hoard),
  ...others(hoard),
];

const magicCount = ({ items, maps }: Hoard): string[] =>
  [items.length && counted(items.length, 'magic item'), maps.length && counted(maps.length, 'map')].filter(
    (part) => part !== 0,
  );

const besidesValue = (hoard: Hoard): string[] => [
  ...magicCount(hoard),
  hoard.other.length ? counted(hoard.other.length, 'other find') : '',
];

/** "12,400 gp, 3 magic items and 1 map" */
export const worth = (hoard: Hoard): string =>
  listed([hoard.valueGp && gp(hoard.valueGp), ...besidesValue(hoard)]) || 'nothing';

export function hoardHeadline(hoard: Hoard): string {
  const besides = listed(besidesValue(hoard));
  if (hoard.valueGp) return joined([`A hoard worth ${gp(hoard.valueGp)}`, besides && `with ${besides}`]);
  return besides ? `A hoard of ${besides}` : 'No treasure: the hoard is empty';
}

/** `rulings` go on every line that a check decided. */
export function hoardLines(
  setting: Setting,
  hoard: Hoard,
  rulings: { all?: string[]; magic?: string[] } = {},
): Line[] {
  const lines = valuables(setting, hoard).map((line): Line => ({ ...line, rulings: rulings.all }));
  const [path, ...also] = hoard.magic;
  if (path !== undefined) {
    const text = listed(magicCount(hoard));
    lines.push({
      path,
      also,
      label: 'Magic',
      text,
      lines: magic(setting, hoard),
      rulings: rulings.magic ?? rulings.all,
    });
  }
  lines.push(...others(hoard));
  if (hoard.valueGp)
    lines.push({ path: '_value', label: 'Value', text: gp(hoard.valueGp), rulings: ['T11'], minor: true });
  const [first, ...rest] = hoard.missed;
  if (first) {
    const text = hoard.missed.map(({ label }) => label.toLowerCase()).join(', ');
    lines.push({
      path: first.path,
      also: rest.map((miss) => miss.path),
      label: 'Not here',
      text,
      minor: true,
      rulings: rulings.all,
    });
  }
  return lines;
}
