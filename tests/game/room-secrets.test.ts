import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createDice, rollLevel } from '../../src/engine';
import { rerollLine } from '../../src/game/core/revise';
import { rewriteRoom } from '../../src/game/dungeon/edits';
import { playersWindowView } from '../../src/game/players/window';
import { saveTables } from '../../src/game/tables/saving';
import { delving } from '../support/delving';
import { library } from '../support/library';
import { evenTable, shippedWith } from '../support/packs';
import { upTo } from '../support/rolls';
import { openTab } from '../support/tab';

const DESCRIBING = [...library.tables.values()].filter(({ id }) => /-(rooms|goals|traps|tricks)$/.test(id));

test('every shipped room, trap and trick has something to read aloud, and an answer', () => {
  const rows = DESCRIBING.flatMap(({ rows }) => rows);
  expect(rows.length).toBeGreaterThan(400);
  expect(rows.filter(({ text }) => !/^\p{Lu}.*[.!?”] Secret: [\p{Lu}\d{“].*[.!?”]$/u.test(text))).toEqual([]);
});

test('no two shipped rooms have the same title', () => {
  const titles = DESCRIBING.filter(({ id }) => /-(rooms|goals)$/.test(id)).flatMap(({ rows }) =>
    rows.map(({ text }) => text.split(':')[0].toLowerCase()),
  );
  expect(titles.filter((title, index) => titles.indexOf(title) !== index)).toEqual([]);
});

const onlyRoom = (row, ...tables) => {
  const own = ['rooms', 'goals'].map((part) => evenTable(`burrow-${part}`, [row]));
  const inputs = { level: 1, rooms: 1, kind: 'Burrow' };
  return rollLevel(shippedWith(...own, ...tables), createDice('a'), inputs).rooms[0];
};

test.each(['Secret:', 'secret:', 'SECRET: '])(
  'a row is split at “%s”, and only what is seen is drawn',
  (mark) => {
    const room = onlyRoom(`Pantry: a barrel drips. ${mark} A skull in it bites, and lets in water.`);
    expect(room).toMatchObject({ title: 'pantry', detail: 'A barrel drips.', furniture: 'barrels' });
    expect(room.flooded).toBeUndefined();
    expect(room.aloud).toMatch(/^A barrel drips\./);
    expect(room.secret).toMatch(/^A skull in it bites, and lets in water\./);
  },
);

test('a row that sets nothing apart is not offered to be read aloud', () => {
  expect(onlyRoom('Pantry: a thief hides in the barrel.').aloud).toBeUndefined();
});

const linesOf = (tab, site, room) =>
  tab.words({ id: site }).lines.find(({ path }) => path === `room/${room}`).lines;

async function inTrappedRoom() {
  const delve = await delving({ 'room/1/trap': 1, 'room/1/trap/dungeon-traps': 1 });
  await delve.go(1, { 'step/1/trap': 6 });
  return delve;
}

test('the players are told what is read aloud, with a trap’s sign, and nothing of the answers', async () => {
  const { tab, site } = await inTrappedRoom();
  const [aloud, secret, trap] = linesOf(tab, site, 1);
  expect([aloud.aloud, trap.label, secret.label]).toEqual([true, 'Trap', 'Secret']);
  expect(aloud.text).toMatch(/One patch of floor is dry/);
  expect(trap.text).toMatch(/pit/);

  const window = playersWindowView(tab.state());
  expect(window.facing.look[0]).toBe(aloud.text);
  for (const told of [JSON.stringify(window), tab.copy({ players: true })])
    for (const text of ['10-ft pit', secret.text]) expect(told).not.toContain(text);
});

test('the referee’s own secret replaces the rolled one, until it is cleared', async () => {
  const { tab, site, play } = await delving({});
  const secrets = () => linesOf(tab, site, 2).flatMap(({ label, text }) => (label === 'Secret' ? text : []));
  const rolled = secrets();
  await play(rewriteRoom(site, 2, { secret: 'The cook is the heir.' }));
  expect(secrets()).toEqual(['The cook is the heir.']);
  await play(rewriteRoom(site, 2, { secret: '' }));
  expect(secrets()).toEqual(rolled);
});

test('rewording a row leaves the rooms that had it, and their level can still be rerolled', async () => {
  const { tab, site, play } = await delving({ 'room/1/dressing/own': 6, 'room/1/dressing/dungeon-rooms': 3 });
  const [before, second] = [1, 2].map((room) => linesOf(tab, site, room)[0].text);
  const { data } = library.table('dungeon-rooms');
  await play(
    saveTables([{ ...data, rows: data.rows.with(2, { ...data.rows[2], text: 'Scullery: mops.' }) }]),
  );
  for (let again = 0; again < 2; again++) {
    await play(rerollLine(site, ['room/2/dressing']));
    expect(tab.notice()).toBeUndefined();
    expect(linesOf(tab, site, 1)[0].text).toBe(before);
  }
  expect(linesOf(tab, site, 2)[0].text).not.toBe(second);
});

test('rerolling one room of a level of format 2 leaves every other room as it was', async () => {
  const tab = await openTab();
  await tab.restore(new Blob([readFileSync('tests/store/fixtures/campaign-format-2.json', 'utf8')]));
  const levels = [...tab.world().dungeon.levels.keys()];
  expect(levels).toHaveLength(3);
  for (const site of levels) {
    const wordsOf = () =>
      tab
        .world()
        .dungeon.levels.get(site)
        .entry.display.lines.filter(({ path }) => path !== 'room/2')
        .map(({ text, lines = [] }) => [text, ...lines.map((line) => line.text)]);
    const before = wordsOf();
    for (let again = 0; again < 2; again++) {
      await tab.play(rerollLine(site, ['room/2/dressing']));
      if (/would change what happened/.test(tab.notice() ?? '')) await tab.accept(/all the same/);
      expect(tab.notice() ?? '').not.toMatch(/have changed/);
      expect(wordsOf()).toEqual(before);
    }
    expect(linesOf(tab, site, 2).map(({ label }) => label)).toContain('Secret');
  }
});

test('treasure is not hidden in a flooded room', () => {
  const rooms = upTo(20).flatMap(
    (seed) => rollLevel(library, createDice(`${seed}`), { level: 1, rooms: 30 }).rooms,
  );
  expect(rooms.filter(({ flooded }) => flooded).length).toBeGreaterThan(20);
  expect(rooms.filter(({ flooded, hidden }) => flooded && hidden)).toEqual([]);
});
