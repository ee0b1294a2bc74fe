import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rerollLine } from '../../src/game/core/revise';
import { heldIn } from '../../src/game/core/rolled-entities';
import { LEVEL } from '../../src/game/dungeon/stocking';
import { CITY_ENCOUNTER } from '../../src/game/city/wards';
import { rollOnTable } from '../../src/game/tables/rolling';
import { saveTables } from '../../src/game/tables/saving';
import { evenTable } from '../support/packs';
import { closeTabs, newBrowser, openTab } from '../support/tab';

const titlesIn = (entry) => heldIn(entry, 'room').map(({ title }) => title);
const twice = (all) => all.filter((one, index) => all.indexOf(one) !== index);

test.each([undefined, 'Tomb'])('ten dungeons of 20 rooms have no room twice, of kind %s', async (kind) => {
  const titles = [];
  for (let dungeon = 0; dungeon < 10; dungeon++) {
    // Each is rolled after a reload.
    closeTabs();
    const tab = await openTab();
    titles.push(...titlesIn(await tab.roll(LEVEL, { level: 1, rooms: 20, kind })));
  }
  expect(titles).toHaveLength(200);
  expect(twice(titles)).toEqual([]);
});

test('a rerolled room is not one that another dungeon has', async () => {
  const tab = await openTab();
  const first = await tab.roll(LEVEL, { level: 1, rooms: 40, kind: 'Gaol' });
  const { id } = await tab.roll(LEVEL, { level: 1, rooms: 3, kind: 'Gaol' });
  for (let tries = 0; tries < 20; tries++) {
    await tab.play(rerollLine(id, ['room/2/dressing']));
    expect(titlesIn(first)).not.toContain(titlesIn(tab.entry(id))[1]);
  }
});

test('a new dungeon avoids the rooms that a campaign of format 2 has had', async () => {
  const tab = await openTab();
  await tab.restore(new Blob([readFileSync('tests/store/fixtures/campaign-format-2.json', 'utf8')]));
  const old = [...tab.world().dungeon.levels.values()].flatMap(({ entry }) => titlesIn(entry));
  expect(old.length).toBeGreaterThan(10);
  const fresh = titlesIn(await tab.roll(LEVEL, { level: 1, rooms: 100, kind: 'Gaol' }));
  expect(fresh.filter((title) => old.includes(title))).toEqual([]);
});

test('no manner comes twice among 60 people of the city', async () => {
  const tab = await openTab();
  const manners = [];
  while (manners.length < 60) {
    const { id } = await tab.roll(CITY_ENCOUNTER, { ward: 1 });
    const { throws } = tab.state().records.get('rolls', id);
    manners.push(...throws.filter(({ table }) => table === 'manner').map(({ row }) => row));
  }
  expect(twice(manners)).toEqual([]);
});

const MANNERS = ['hums', 'squints', 'whistles', 'limps', 'yawns'];

async function withFiveManners() {
  const tab = await openTab();
  await tab.play(saveTables([evenTable('manner', MANNERS)]));
  return tab;
}

async function draw(tab, times) {
  const drawn = [];
  while (drawn.length < times) {
    await tab.play(rollOnTable({ table: 'manner' }));
    drawn.push(tab.rows().at(-1).display.headline.toLowerCase());
  }
  return drawn;
}

test('the referee’s replacement is used up before any row comes again, and then starts over', async () => {
  const tab = await withFiveManners();
  for (let round = 0; round < 3; round++) expect((await draw(tab, 5)).sort()).toEqual(MANNERS.toSorted());
});

test('Undo puts a row back, and a backup carries the rest', async () => {
  const tab = await withFiveManners();
  const kept = (await draw(tab, 4)).slice(0, 3);
  await tab.undo();
  const [file] = await tab.backUp();
  newBrowser();
  const other = await openTab();
  await other.restore(file);
  expect([...kept, ...(await draw(other, 2))].sort()).toEqual(MANNERS.toSorted());
});
