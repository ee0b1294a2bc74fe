import { expect, test } from 'vitest';
import { loadLibrary, revise } from '../../../src/engine';
import { inNumber, readNamed } from '../../../src/engine/library';
import { hasMoved } from '../../../src/engine/revise';
import { ORC, orcRoom } from '../../support/givens';
import { library, packs } from '../../support/library';
import { roll, unrecorded, upTo } from '../../support/rolls';

const earlier = loadLibrary(packs.filter(({ id }) => id !== 'stand-ins-rooms'));

const rows = ['room-doings', 'room-doings-by-kind'].flatMap((id) => library.table(id).rows.map(readNamed));
const linesOf = (name, count) =>
  rows.filter((row) => row.name === name).map(({ text }) => inNumber(text, count));
const doings = ({ result }) => result.rooms.map(({ monster }) => monster?.doing);
const orcRooms = (rooms) => Object.assign({}, ...upTo(rooms).map(orcRoom));

test('each of the dungeon’s creatures has four lines, and those of the first two tables six', () => {
  const lists = [...library.tables.values()].filter(({ id }) =>
    /^dungeon-(monsters-\d|lycanthropes|giants|dragons)$/.test(id),
  );
  expect(lists).toHaveLength(9);
  for (const { id, rows } of lists)
    for (const { label } of rows.filter(({ link }) => !link))
      expect(linesOf(label, 1).length, label).toBeGreaterThanOrEqual(/-[12]$/.test(id) ? 6 : 4);
});

test('every line is short, and is settled for one creature and for several', () => {
  for (const { text } of rows)
    for (const count of [1, 2]) expect(inNumber(text, count)).toMatch(/^\p{Lu}[^()/]{15,84}[.”]$/u);
});

test.each([1, 5, 13])('a monster on level %i does what was written for it and its number', (level) => {
  for (const seed of upTo(40)) {
    const { monster } = roll('stockRoom', { level }, { monster: 1 }, { seed: `${seed}` }).result;
    expect(linesOf(monster.name, monster.count)).toContain(monster.doing);
  }
});

test.each([
  ['marsh-plants', 'mantrap', 'Rooted plant'],
  ['marsh-plants', 'shambling-mound', 'Roaming plant'],
  ['marsh-cthuloids', 'shoggoth', 'Cthuloid'],
  ['marsh-animals', 'giant-frog', 'Beast'],
  ['marsh-monsters', 'ettin', 'Thinking'],
  ['marsh-monsters', 'flesh-golem', 'Monster'],
  ['city-people', 'saan', 'People'],
])('a creature chosen from %s, %s, has a line for its kind: %s', (table, row, kind) => {
  const { monster } = unrecorded('stockRoom', { level: 3, placed: { monster: { table, row } } });
  expect(linesOf(kind, monster.count)).toContain(monster.doing);
});

test.each(['stockLevel', 'rollLevel'])('%s repeats no line until those that fit are used up', (roller) => {
  const lines = doings(roll(roller, { level: 1, rooms: 25 }, orcRooms(25)));
  const [own, general] = [linesOf('Orc', 3), linesOf('Thinking', 3)];
  expect(new Set(lines.slice(0, own.length))).toEqual(new Set(own));
  expect(new Set(lines.slice(0, own.length + general.length)).size).toBe(own.length + general.length);
  expect(new Set(lines)).toEqual(new Set([...own, ...general]));
});

test('rerolling one room’s line takes no other room’s, and another creature gets a line of its own', () => {
  const level = roll('rollLevel', { level: 1, rooms: 5 }, orcRooms(5));
  const others = doings(level).slice(1);
  for (const seed of upTo(10)) {
    const [first, ...rest] = doings(revise(library, level, { path: `room/1/${ORC}/doing`, seed: `${seed}` }));
    expect(rest).toEqual(others);
    expect(others).not.toContain(first);
  }
  const path = 'room/1/monster/creature/table-1/dungeon-monsters-1';
  const { monster } = revise(library, level, { path, seed: 'b', total: 2 }).result.rooms[0];
  expect(linesOf('Goblin', monster.count)).toContain(monster.doing);
});

test('a level rolled with earlier packs still rerolls, and only a new monster gains a line', () => {
  const old = roll('stockLevel', { level: 1, rooms: 3 }, orcRooms(3), { library: earlier });
  expect(doings(old)).toEqual([undefined, undefined, undefined]);
  expect(hasMoved(library, old)).toBe(false);
  for (const part of ['number', 'hp/1'])
    expect(doings(revise(library, old, { path: `room/2/${ORC}/${part}`, seed: 'b' }))).toEqual(doings(old));
  const changed = revise(library, old, { path: 'room/2/monster/creature', seed: 'b' });
  expect(doings(changed)).toEqual([undefined, expect.any(String), undefined]);
});
