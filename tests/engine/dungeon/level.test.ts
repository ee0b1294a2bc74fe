import { describe, expect, test } from 'vitest';
import { createDice, loadLibrary, revise, rollLevel } from '../../../src/engine';
import { rerun } from '../../../src/engine/revise';
import { library, packs } from '../../support/library';
import { roll, throwAt, upTo } from '../../support/rolls';

const level = (rooms, seed = 'test', more = {}, from = library) =>
  rollLevel(from, createDice(`${seed}`), { level: 2, rooms, ...more });

const apart = (a, b) => ({
  x: Math.max(a.x - b.x - (b.w ?? 1), b.x - a.x - (a.w ?? 1)),
  y: Math.max(a.y - b.y - (b.h ?? 1), b.y - a.y - (a.h ?? 1)),
});
const sharesSide = (a, b) => Math.max(apart(a, b).x, apart(a, b).y) === 0 && apart(a, b).x !== apart(a, b).y;

function roomsReached({ areas, doors, stairs }, passes) {
  const reached = new Set([stairs.find(({ way }) => way === 'up').area]);
  for (const area of reached)
    for (const { between } of doors.filter((door) => passes(door) && door.between.includes(area)))
      between.forEach((other) => reached.add(other));
  return [...reached].filter((index) => areas[index].room).length;
}

const withTable = (id, lines) =>
  loadLibrary([
    ...packs,
    {
      format: 1,
      id: 'own',
      name: 'Own',
      tables: [
        {
          id,
          name: id,
          dice: `1d${lines.length}`,
          rows: lines.map((text, n) => ({ id: `r${n}`, range: [n + 1, n + 1], text })),
        },
      ],
    },
  ]);

describe('a level’s plan', () => {
  test.each([...upTo(12), 24, 30, 77, 200])(
    'of %i rooms is sound, and every room can be reached',
    (count) => {
      for (const seed of upTo(count > 30 ? 2 : 12)) {
        const { plan, rooms } = level(count, seed);
        const { areas, doors, stairs } = plan;
        expect(rooms).toHaveLength(count);
        expect(areas.flatMap(({ room }) => room ?? []).sort((a, b) => a - b)).toEqual(upTo(count));
        expect(
          areas.filter((a, n) => areas.slice(0, n).some((b) => apart(a, b).x < 1 && apart(a, b).y < 1)),
        ).toEqual([]);
        for (const door of doors)
          expect(areas.flatMap((area, n) => (sharesSide(area, door) ? n : []))).toEqual(
            door.between.toSorted((a, b) => a - b),
          );
        expect(roomsReached(plan, () => true)).toBe(count);
        expect(roomsReached(plan, ({ kind }) => kind !== 'secret')).toBeGreaterThanOrEqual(count * 0.6);
        expect(stairs.map(({ way }) => way)).toEqual(['up', 'down']);
        for (const flight of stairs)
          expect(Math.max(...Object.values(apart(areas[flight.area], flight)))).toBeLessThan(0);
      }
    },
  );

  test('of 30 rooms typically has 5 to 12 loops, a secret door, 8 sizes of room and floor on 30% of its frame', () => {
    const plans = upTo(21).map((seed) => level(30, seed).plan);
    const median = (measure) => plans.map(measure).sort((a, b) => a - b)[10];
    const span = (areas, at, size) =>
      Math.max(...areas.map((a) => a[at] + a[size])) - Math.min(...areas.map((a) => a[at]));
    const loops = median(({ areas, doors }) => doors.length - areas.length + 1);
    expect(loops).toBeGreaterThanOrEqual(5);
    expect(loops).toBeLessThanOrEqual(12);
    expect(median(({ doors }) => doors.filter(({ kind }) => kind === 'secret').length)).toBeGreaterThan(0);
    expect(
      median(({ areas }) => new Set(areas.filter(({ room }) => room).map(({ w, h }) => w * h)).size),
    ).toBeGreaterThanOrEqual(8);
    expect(
      median(
        ({ areas }) =>
          areas.reduce((all, { w, h }) => all + w * h, 0) / span(areas, 'x', 'w') / span(areas, 'y', 'h'),
      ),
    ).toBeGreaterThanOrEqual(0.3);
    expect(new Set(plans.flatMap(({ doors }) => doors.map(({ kind }) => kind))).size).toBe(6);
  });

  test('has its stairs up on the entrance', () => {
    expect(level(9, 1, { entrance: { x: -7, y: 31 } }).plan.stairs[0]).toMatchObject({
      way: 'up',
      x: -7,
      y: 31,
    });
  });

  test('that is given is used with no throw, and says how many rooms there are', () => {
    const { plan } = level(7);
    const made = roll('rollLevel', { level: 1, rooms: 30, plan, name: 'Mine', kind: 'Tomb' });
    expect(made.result).toMatchObject({ plan, name: 'Mine', kind: 'Tomb' });
    expect(made.result.rooms).toHaveLength(7);
    expect(made.throws.filter(({ path }) => !path.startsWith('room/'))).toEqual([]);
  });

  test('is refused with a gap in its numbers, or more than 200 rooms', () => {
    const plan = { areas: [{ x: 0, y: 0, w: 3, h: 3, room: 2 }], doors: [], stairs: [] };
    expect(() => level(1, 1, { plan })).toThrow('numbered from 1');
    expect(() => level(201)).toThrow('from 1 to 200');
  });

  test('is empty for a referee’s own picture, whose rooms are still dressed', () => {
    const { plan, rooms } = level(3, 1, { mapless: true });
    expect(plan).toEqual({ areas: [], doors: [], stairs: [] });
    expect(rooms.filter(({ dressing }) => dressing.length > 40)).toHaveLength(3);
  });
});

describe('a level’s rooms', () => {
  test('keep what an old key held when its throws are given a map', () => {
    const old = roll('stockLevel', { level: 3, rooms: 20 });
    const mapped = rerun(library, { ...old, roller: 'rollLevel' }, old.inputs, { seed: 'other' });
    expect(mapped.result.rooms).toMatchObject(old.result.rooms);
  });

  test('have no title twice in any 30', () => {
    for (const { text: kind } of library.table('dungeon-kind').rows) {
      const titles = level(100, kind, { kind }).rooms.map(({ title }) => title);
      expect(titles.filter((title, n) => titles.slice(Math.max(0, n - 29), n).includes(title))).toEqual([]);
    }
  });

  test('are rerolled one at a time, with no repeat and no change to another room or the map', () => {
    let made = roll('rollLevel', { level: 1, rooms: 30 });
    let changed = 0;
    for (const room of upTo(30)) {
      const before = made.result;
      made = revise(library, made, {
        path: room % 2 ? `room/${room}` : `room/${room}/dressing`,
        seed: `${room}`,
      });
      const { plan, rooms } = made.result;
      expect(plan).toEqual(before.plan);
      expect(rooms.toSpliced(room - 1, 1)).toEqual(before.rooms.toSpliced(room - 1, 1));
      expect(new Set(rooms.map(({ title }) => title)).size).toBe(30);
      if (rooms[room - 1].title !== before.rooms[room - 1].title) changed++;
    }
    expect(changed).toBeGreaterThan(20);
  });

  test('are never a hall when small, a closet when large, or a rotunda with corners', () => {
    for (const seed of upTo(20)) {
      const { plan, rooms } = level(30, seed);
      for (const { room, w, h, shape } of plan.areas.filter(({ room }) => room)) {
        expect(rooms[room - 1].title).not.toMatch(w * h < 20 ? /\bhall\b/ : /closet/);
        if (shape !== 'round') expect(rooms[room - 1].title).not.toMatch(/rotunda/);
      }
    }
  });

  test('may have a trap on a 1, or failing that a trick, where there is no monster', () => {
    const given = {
      'room/1/monster': 6,
      'room/1/trap': 1,
      'room/1/trap/dungeon-traps': 1,
      'room/2/monster': 6,
      'room/2/trap': 2,
      'room/2/trick': 1,
      'room/2/trick/dungeon-tricks': 1,
    };
    const [first, second] = roll('rollLevel', { level: 1, rooms: 2 }, given).result.rooms;
    expect([first.trap.text, first.trick]).toEqual([expect.stringContaining('10-ft pit'), undefined]);
    expect([second.trap, second.trick.text]).toEqual([undefined, expect.stringContaining('stone face')]);
  });

  test('are titled and furnished from the words of a referee’s plain list', () => {
    const own = withTable('dungeon-rooms', ['Flooded vault: a coffin drifts by.', 'Nothing but old barrels']);
    const { rooms, name } = level(2, 1, { kind: 'Sewer', mapless: true }, own);
    expect(name).toMatch(/^The /);
    expect(rooms.toSorted((a, b) => a.title.localeCompare(b.title))).toMatchObject([
      {
        title: 'flooded vault',
        detail: 'A coffin drifts by.',
        furniture: 'coffins',
        lone: true,
        flooded: true,
      },
      { title: 'room', detail: 'Nothing but old barrels', furniture: 'barrels', lone: false },
    ]);
    expect(level(40, 1, { kind: 'Sewer' }, own).rooms).toHaveLength(40);
  });

  test('take a chosen creature and a chosen hoard', () => {
    const placed = { 2: { monster: { table: 'marsh-animals', row: 'carnivorous-ape' }, hoard: 'H2' } };
    const made = roll(
      'rollLevel',
      { level: 1, rooms: 3, placed },
      { 'room/2/monster/chosen/carnivorous-ape/number': 3 },
    );
    expect(made.result.rooms[1].monster).toMatchObject({ name: 'Carnivorous ape', hd: 5, count: 3 });
    expect(throwAt(made, 'room/2/monster/chosen/carnivorous-ape/hp/1').dice).toBe('5d8');
    expect(made.throws.some(({ path }) => path.startsWith('room/2/hoard/'))).toBe(true);
    expect(throwAt(made, 'room/2/treasure')).toBeUndefined();
  });

  test.each([1, 6, 12])('on level %i hold marsh creatures of about as many hit dice, on request', (depth) => {
    const met = level(60, 1, { level: depth, creatures: 'marsh' }).rooms.flatMap(
      ({ monster }) => monster ?? [],
    );
    expect(met.length).toBeGreaterThan(9);
    for (const { creature } of met) {
      const [least, most = least] = creature.hd.split('-').map((part) => parseInt(part));
      expect(creature.book).toBeDefined();
      expect(Math.abs((least + most) / 2 - depth)).toBeLessThanOrEqual(2);
    }
  });

  test('a wandering monster is the marsh’s too', () => {
    const made = roll('nextTurn', { level: 1, time: 0, weather: 1, creatures: 'marsh' }, { check: 6 });
    expect(made.result.encounter.name).toBe(throwAt(made, 'encounter/marsh').reads);
  });
});

test('a key is stocked the same without the pack of rooms', () => {
  const older = loadLibrary(packs.filter(({ id }) => id !== 'stand-ins-delve'));
  const inputs = { level: 2, rooms: 12 };
  expect(roll('stockLevel', inputs, {}, { library: older })).toEqual(roll('stockLevel', inputs));
});
