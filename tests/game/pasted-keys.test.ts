import { expect, test } from 'vitest';
import { blankRegion } from '../../src/engine/region';
import { fieldOf, newPage, pageNamed, putAt, writtenPages } from '../../src/game/binder';
import { newSession } from '../../src/game/campaign';
import { allLines } from '../../src/game/core';
import {
  addLevel,
  addMap,
  contentsOf,
  dungeonPageId,
  fightInRoom,
  findingsIn,
  isTicked,
  layKey,
  levelOf,
  marksOf,
  takeStairs,
  walkTo,
  wayOut,
  withoutRoomZero,
  withTick,
} from '../../src/game/dungeon';
import { partyBelow } from '../../src/game/party';
import { playersWindowView } from '../../src/game/players/window';
import { hexNow, layMap, rolledPin, whereIsParty } from '../../src/game/region';
import { readKey, readPlan } from '../../src/import';
import { CALM, delving } from '../support/delving';
import { openTab } from '../support/tab';
import { writePage } from '../support/write-page';

const KEY = `The cellar floods at dusk.

11. Stair. A portrait of Ana Voss hangs here.
> Wet steps go down.

12. Brine tank. It fears the orcs in room 15.
2 salt thieves: AC 7, HD 1, hp 5, 3, Att 1 × club (1d6)

15. Barracks. Three orcs and a salt thief play dice for 40 sp. A jar holds 10 pp and 2 garnets worth 50 gp each.

20. Shrine. Ana Voss kneels here, and guards the Tin Bell.`;

async function pasting(tab?) {
  tab ??= await openTab();
  const view = () => tab.state().view;
  const page = (name: string) => pageNamed(view(), name);
  await tab.play(newPage('person', 'Ana Voss'));
  await tab.play(writePage(page('Ana Voss').id, 'AC 4, HD 6 (28hp), Att 1 × touch (1d8)'));
  await tab.play(newPage('item', 'The Tin Bell'));
  const found = (text = KEY) => findingsIn(view(), readKey(text).rooms);
  /** Lays a key with what is likely in it, treasure included, and gives the newest level. */
  async function lay(map: object = { on: 'rolled' }, key: object = {}, text = KEY) {
    const accepted = found(text).filter(({ isLikely }) => isLikely);
    await tab.play(
      layKey({ ...readKey(text), accepted, name: 'Salt Cellar', depth: 1, ...key }, map as never),
    );
    return levelOf(view(), [...tab.world().dungeon.levels.keys()].at(-1));
  }
  const holds = (level, room: number) => {
    const { bands, piles } = contentsOf(tab.entry(level.site), room);
    return [
      ...bands.map(({ one, hitPoints }) => `${hitPoints.length} ${one.toLowerCase()}`),
      ...piles.map(({ goods }) => goods.name),
    ];
  };
  return { tab, view, page, found, lay, holds };
}

const numbersOf = ({ plan }) => plan.areas.flatMap(({ room }) => room ?? []).sort((a, b) => a - b);

test('what a room holds starts ticked, but not a mere mention or a sum', async () => {
  const { found } = await pasting();
  expect(
    found().map((one) => `${one.room} ${one.words.toLowerCase()}${isTicked({}, one) ? ' ✓' : ''}`),
  ).toEqual([
    '11 ana voss',
    '12 2 salt thieves ✓',
    '12 orc',
    '15 3 orcs ✓',
    '15 salt thief ✓',
    '15 40 sp',
    '15 10 pp',
    '15 2 garnets, 50 gp each',
    '20 ana voss ✓',
    '20 the tin bell ✓',
  ]);
});

test('a person is ticked in one room only', async () => {
  const { found } = await pasting();
  const all = found('1. Ana Voss sleeps here.\n2. Ana Voss eats here.');
  expect(all.map((one) => isTicked({}, one))).toEqual([false, true]);
  expect(all.map((one) => isTicked(withTick(all, {}, all[0], true), one))).toEqual([true, false]);
});

test('a key becomes a level with its own numbers and nothing rolled, and one Undo takes it all back', async () => {
  const { tab, view, page, lay, holds } = await pasting();
  const level = await lay();
  expect(tab.notice()).toBeUndefined();
  expect(numbersOf(level)).toEqual([11, 12, 15, 20]);
  const { headline, lines } = tab.words({ id: level.site });
  // 40 sp, 10 pp and two garnets are 4 + 50 + 100 gp.
  expect(headline).toMatch(/^4 rooms: 7 monsters, 154 gp/);
  expect(lines.filter(({ minor }) => !minor).map(({ label }) => label)).toEqual([
    'Room 11',
    'Room 12',
    'Room 15',
    'Room 20',
  ]);
  expect(allLines(lines[0].lines).map(({ label, text }) => label ?? text)).toEqual([
    'A portrait of Ana Voss hangs here.',
    'Wet steps go down.',
    'Exits',
  ]);
  expect(contentsOf(level.entry, 12).bands[0].hitPoints).toEqual([5, 3]);
  expect(holds(level, 20)).toEqual(['1 ana voss', 'The Tin Bell']);
  expect(contentsOf(level.entry, 15).piles.at(-1).goods.detail).toMatch(/^a garnet .*, a garnet /);
  expect(page('Salt Cellar')).toMatchObject({ kind: 'place', record: { dungeon: level.site } });
  expect(page('Salt Cellar').body).toContain('The cellar floods at dusk.');
  expect(['at', 'room'].map((name) => fieldOf(page('Ana Voss'), name))).toEqual(['[[Salt Cellar]]', '20']);

  await tab.undo();
  expect(tab.world().dungeon.levels.size).toBe(0);
  expect(writtenPages(view()).map(({ name }) => name)).toEqual(['Ana Voss', 'The Tin Bell']);
  expect(fieldOf(page('Ana Voss'), 'at')).toBeUndefined();
});

const PICTURE = {
  on: 'picture',
  data: 'data:image/png;base64,AA==',
  picture: {
    id: '00000000-0000-4000-8000-000000000001',
    width: 48,
    height: 30,
    spots: [4, 14, 24, 34].map((x) => ({ x, y: 9 })),
  },
};

test.each([{ on: 'rolled' }, { on: 'none' }, PICTURE])(
  'a key laid on $on is played by its numbers',
  async (map) => {
    const { tab, view, lay } = await pasting();
    const { site, plan } = await lay(map);
    await tab.play(walkTo(site, 11), CALM);
    expect(plan.areas[partyBelow(tab.world()).area].room).toBe(11);
    const seen = JSON.stringify(playersWindowView(view())) + tab.copy({ players: true });
    expect(seen).toContain('Wet steps go down.');
    expect(seen).not.toMatch(/portrait|Voss|floods|Brine/);
    await tab.play(wayOut, CALM);
    expect(partyBelow(tab.world())).toBeUndefined();
    await tab.play(walkTo(site, 12), CALM);
    expect(tab.headlines().at(-1)).toMatch(/in a (brine tank|barracks|shrine)$/);
    expect(tab.copy()).toContain('Room 20');
    await tab.play(fightInRoom(site, 20));
    expect(tab.world().fight.current.sides[0].band.hitPoints).toEqual([28]);
  },
);

test('a place’s dungeon is pinned in its hex, and a second key is its next level', async () => {
  const { tab, view, page, lay } = await pasting();
  await tab.play(layMap({ ...blankRegion({ columns: 9, rows: 1 }), city: [1, 1] }));
  await tab.play(newPage('place', 'Old Pans', { at: '0501' }));
  const key = { page: page('Old Pans').id };
  const first = await lay({ on: 'none' }, key, '1. Yard. Empty.');
  expect(rolledPin(view(), first.site)).toMatchObject({ hex: [5, 1], name: 'Old Pans' });
  const second = await lay({ on: 'rolled' }, key);
  expect(second).toMatchObject({ dungeon: first.site, depth: 2, name: 'Old Pans' });
  expect(fieldOf(page('Ana Voss'), 'room')).toBe('20 on level 2');
  await tab.play(walkTo(first.site, 1), CALM);
  await tab.play(takeStairs('down'), CALM);
  expect(partyBelow(tab.world()).site).toBe(second.site);
  await tab.play(addLevel(first.site));
  expect(numbersOf(levelOf(view(), [...tab.world().dungeon.levels.keys()].at(-1)))).toEqual([1, 2, 3, 4]);
});

test('a key is pasted onto an unstocked map in a later session, whose rooms take its numbers', async () => {
  const { tab, site } = await delving({}, { unstocked: true, notes: { 2: 'A drain.' } });
  const { view, page, lay, holds } = await pasting(tab);
  await tab.play(newSession('Later'));
  const level = await lay({ on: 'level', site }, { page: dungeonPageId(view(), site) });
  expect(tab.notice()).toBeUndefined();
  expect(level).toMatchObject({ site, awaitsKey: undefined });
  expect(numbersOf(level)).toEqual([11, 12, 15, 20, 21]);
  expect(holds(level, 20)).toEqual(['1 ana voss', 'The Tin Bell']);
  expect(allLines(tab.words({ id: site }).lines[1].lines).map(({ text }) => text)).toContain('A drain.');
  expect(page('The Sink').body).toContain('floods at dusk');
  expect(fieldOf(page('The Tin Bell'), 'room')).toBe('20');
});

test('a map that has been walked keeps its numbers, and takes only a key that has them', async () => {
  const { tab, site, go } = await delving({}, { unstocked: true });
  const { view, lay, holds } = await pasting(tab);
  await go(1);
  const onto = [{ on: 'level', site }, { page: dungeonPageId(view(), site) }] as const;
  await lay(...onto);
  expect(tab.notice()).toMatch(/cannot be numbered again/);
  const level = await lay(...onto, '2. Hall. Bare.\n4. Den. Two orcs sleep.');
  expect(numbersOf(level)).toEqual([1, 2, 3, 4, 5]);
  expect(holds(level, 4)).toEqual(['2 orc']);
});

test.each([
  [
    { on: 'plan', plan: { areas: [{ x: 0, y: 0, w: 3, h: 3, room: 1 }], doors: [], stairs: [] } },
    {},
    /4 rooms, and the map has only 1 room/,
  ],
  [{ on: 'rolled' }, { name: 'ana voss' }, /called Ana Voss already/],
  [{ on: 'rolled' }, { text: 'x'.repeat(100_001) }, /at most 100,000/],
])('a key that cannot be laid makes nothing (%#)', async (map, key, cause) => {
  const { tab, view, lay } = await pasting();
  expect(await lay(map, key)).toBeUndefined();
  expect(tab.notice()).toMatch(cause);
  expect(writtenPages(view())).toHaveLength(2);
});

test('a key of 200 rooms is laid whole, and a table’s creature brings no rolled words to its room', async () => {
  const { tab, lay, holds } = await pasting();
  const rooms = Array.from({ length: 200 }, (_, index) => `${9800 + index}. Den. Six orcs guard 5 gp.`);
  const level = await lay({ on: 'rolled' }, {}, rooms.join('\n'));
  expect(holds(level, 9999)).toEqual(['6 orc', expect.stringMatching(/gp|gold/i)]);
  expect(allLines(tab.words({ id: level.site }).lines).filter(({ aloud }) => aloud)).toEqual([]);
});

test('room 0 joins the level’s own text', () => {
  const { text, rooms, problems } = withoutRoomZero(readKey('0. Approach. Reeds.\n1. Gate. Shut.'));
  expect([text, rooms.length, problems.length]).toEqual(['0. Approach\n\nReeds.', 1, 1]);
});

test.each(['0', '0d6', '9999', '999d999', '1-1000'])(
  'a count of %s does not spoil the key',
  async (count) => {
    const { tab, lay } = await pasting();
    await lay(
      { on: 'none' },
      {},
      `1. Den. ${count} orcs sleep.\n2. Pit.\n${count} newts: AC 8, HD 1, Att 1d4`,
    );
    expect([tab.notice(), tab.world().dungeon.levels.size]).toEqual([undefined, 1]);
  },
);

const LAIR = `1. HALL: Grik sits here, between two
rats. A sack holds a Dagger +1 and 30 gp.
2 Cave Rats: AC 13, HD 1, #At 1 bite, Dam 1d4, Mv 40', Sv F1, ML 8
HP 4 ☐☐☐☐ 3 ☐☐☐
Grik, Kobold Chief: AC 15, HD 2, #At 1 club, Dam 1d6, Mv 20', Sv F2, ML 8
HP 11 ☐☐☐☐☐ ☐☐☐☐☐ ☐
2. PEN: It smells.
Beetle, Fire: AC 16, HD 1, #At 1 bite, Dam 2d4, Mv 40', Sv F1, ML 7
HP 2 ☐☐
Weasel: AC 17, HD 5, #At 1 bite, Dam 2d4, Mv 50', Sv F5, ML 8`;

test('a row of hit points is no count, magic is treasure, and someone with a name gets a page', async () => {
  const { tab, view, page, lay, holds } = await pasting();
  const level = await lay({ on: 'none' }, {}, LAIR);
  expect(holds(level, 1)).toEqual(['1 grik, kobold chief', '2 cave rat', '30 gp', 'Dagger +1']);
  expect(contentsOf(level.entry, 2).bands.map(({ hitPoints }) => hitPoints.length)).toEqual([1, 1]);
  expect(writtenPages(view(), 'person').map(({ name }) => name)).toEqual(['Ana Voss', 'Grik, Kobold Chief']);
  expect(fieldOf(page('Grik, Kobold Chief'), 'room')).toBe('1');
  expect(contentsOf(level.entry, 1).bands[0].hitPoints).toEqual([11]);
  expect(tab.words({ id: level.site }).headline).toBe('2 rooms: 5 monsters and 30 gp');
  await tab.play(walkTo(level.site, 1), CALM);
  expect(tab.headlines().at(-1)).toBe('Grik, Kobold Chief and 2 cave rats in a hall');
  expect(JSON.stringify(playersWindowView(view())) + tab.copy({ players: true })).not.toContain('Grik');
});

/** Gives a file of four rooms in a row, of which the last two have the printed numbers 2 and 1. */
const FILE = {
  on: 'plan',
  ...readPlan(
    JSON.stringify({
      rects: [12, 8, 4, 0].map((x) => ({ x, y: 0, w: 3, h: 3 })),
      doors: [-1, 3, 7, 11].map((x) => ({ x, y: 1, dir: { x: 1, y: 0 }, type: x < 0 ? 3 : 1 })),
      notes: [
        { text: 'A well.', ref: '1', pos: { x: 13, y: 1 } },
        { text: 'A bell.', ref: '2', pos: { x: 9, y: 1 } },
      ],
    }),
  ),
};
const fromWestToEast = ({ plan }) => plan.areas.toSorted((a, b) => a.x - b.x).map(({ room }) => room);

test('a key for a printed One Page Dungeon has its numbers, and any other starts at the entrance', async () => {
  const { tab, lay } = await pasting();
  const printed = await lay(FILE, {}, '1. Well. Dry.\n2. Belfry. Bare.');
  expect(fromWestToEast(printed)).toEqual([3, 4, 2, 1]);
  expect(allLines(tab.words({ id: printed.site }).lines[0].lines).map(({ text }) => text)).toContain(
    'A well.',
  );
  expect(fromWestToEast(await lay(FILE, { name: 'Other' }))).toEqual([11, 12, 15, 20]);
});

test.each([{ on: 'rolled' }, FILE, PICTURE])(
  'a level with no map gains one ($on) in the middle of a delve',
  async (map) => {
    const { tab, view, lay } = await pasting();
    const { site } = await lay({ on: 'none' });
    for (const room of [11, 15]) await tab.play(walkTo(site, room), CALM);
    await tab.play(newSession('Later'));
    const level = () => levelOf(view(), site);
    const [marks, contents] = [marksOf(view(), level()), contentsOf(level().entry, 15)];
    await tab.play(addMap(site, map as never));
    expect([tab.notice(), level().isMapless, level().hasWalls]).toEqual([
      undefined,
      undefined,
      map !== PICTURE,
    ]);
    expect([marksOf(view(), level()), contentsOf(level().entry, 15)]).toEqual([marks, contents]);
    expect(level().plan.areas[partyBelow(tab.world()).area].room).toBe(15);
    await tab.undo();
    expect(level().isMapless).toBe(true);
  },
);

test('the stairs down from a key’s deepest level roll no level unasked', async () => {
  const { tab, lay } = await pasting();
  await tab.play(walkTo((await lay({ on: 'none' })).site, 11), CALM);
  await tab.play(takeStairs('down'), CALM);
  expect([tab.world().dungeon.levels.size, tab.notice()]).toEqual([
    1,
    expect.stringMatching(/no level 2 yet/),
  ]);
});

test('the party enters and leaves a dungeon where its page says, however that changes', async () => {
  const { tab, view, page, lay } = await pasting();
  await tab.play(layMap({ ...blankRegion({ columns: 9, rows: 1 }), city: [1, 1] }));
  await tab.play(newPage('place', 'Pike Landing', { at: '0701' }));
  await tab.play(newPage('place', 'Old Pans', { at: '0501' }));
  const { id } = page('Old Pans');
  const { site } = await lay({ on: 'none' }, { page: id }, '1. Yard. Empty.');
  const [enter, leave] = [walkTo(site, 1), wayOut].map((move) => () => tab.play(move, CALM));

  await tab.play(putAt(id, 'Pike Landing'));
  await enter();
  expect([hexNow(view()), rolledPin(view(), site)]).toEqual([[7, 1], undefined]);
  await tab.play(putAt(id, '0301'));
  await leave();
  expect(whereIsParty(view())).toMatchObject({ kind: 'hex', hex: [3, 1] });
  await tab.play(putAt(id, 'Ward 2'));
  await enter();
  expect(whereIsParty(view()).kind).toBe('below');
  await leave();
  expect([whereIsParty(view()), hexNow(view())]).toMatchObject([{ kind: 'ward', ward: 2 }, [1, 1]]);
});
