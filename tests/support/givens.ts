import { under } from './rolls';

// Totals of real dice that bring a known result.

/** Every line of a lair's treasure fails. */
export const NOTHING = { copper: 100, silver: 100, gold: 100, gems: 100, jewellery: 100, magic: 100 };

/** A Type B hoard of these coins alone. */
export const coins = (piles) => ({
  ...NOTHING,
  ...Object.fromEntries(
    Object.entries(piles).flatMap(([coin, count]) => [
      [coin, 1],
      [`${coin}/number`, count],
    ]),
  ),
});

/** A Type I hoard of one map, to 17,000 gp. */
export const MAP = {
  ...NOTHING,
  magic: 1,
  'magic/1': 20,
  ...under('magic/1/map', { map: 1, 'map/treasure/leads-to': 2, 'map/treasure/leads-to/gold/number': 17000 }),
};

export const ORC = 'monster/creature/table-1/dungeon-monsters-1/orc';

/** A first-level room with three orcs of 4 hit points, and 400 sp. */
export const orcRoom = (room = 1) =>
  under(`room/${room}`, {
    monster: 1,
    'monster/creature': 1,
    'monster/creature/table-1/dungeon-monsters-1': 4,
    ...under(ORC, { number: 3, 'hp/1': 4, 'hp/2': 4, 'hp/3': 4 }),
    treasure: 1,
    ...under('treasure', { silver: 4, gold: 12, gems: 20, jewellery: 20, magic: 20 }),
  });

/** A march's first period is quiet, or meets something in one of its hours. The weather holds. */
export const QUIET = under('period/1', { check: 12, 'weather/1/way': 2 });
export const meetingIn = (hour) => ({ ...QUIET, ...under('period/1', { check: 1, hour }) });

/** A day's travel meets nobody, and its weather shifts in a fixed direction. */
export const FAIR = Object.assign(
  {},
  ...[1, 2, 3, 4].map((period) => under(`period/${period}`, { check: 6, 'weather/1/way': 2 })),
);
