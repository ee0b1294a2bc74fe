import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addPage, closePlace, pageNamed, setFields } from '../../src/game/binder';
import { namesIn, newSession } from '../../src/game/campaign';
import { BUILDING } from '../../src/game/city/buildings';
import { buildingsOf } from '../../src/game/city/directory';
import { asLogged, currentDisplay, deleteEntry, rerollLine, setTotal } from '../../src/game/core';
import { conditionFact, creaturesOf } from '../../src/game/creatures';
import {
  forgetDungeon,
  LEVEL,
  putInRoom,
  restock,
  rewriteRoom,
  setTreasure,
  walkTo,
} from '../../src/game/dungeon';
import { takePlace } from '../../src/game/factions';
import { putPartyIn, travelTo } from '../../src/game/marsh';
import { MARSH_ENCOUNTER } from '../../src/game/marsh/march-rolls';
import { setAbsence, talkTo } from '../../src/game/people';
import {
  hasOutOfDateRumour,
  heardOfPage,
  heardOfPin,
  hearingWords,
  tellRumour,
} from '../../src/game/rumours';
import { markFound, rollLair } from '../../src/game/treasure';
import { HOARD } from '../../src/game/treasure/hoards';
import { delving } from '../support/delving';
import { coins, ORC, orcRoom } from '../support/givens';
import { onMap } from '../support/on-map';
import { under } from '../support/rolls';
import { openTab } from '../support/tab';

const rumoursIn = (lines = []) => lines.flatMap(({ label, text }) => (label === 'Rumour' ? text : []));
const truthOf = (tab, entry) => tab.words(entry).lines.find(({ label }) => label === 'Truth').text;
const CHANGED = /^It was true when it was told, but what it points at has changed/;

const SAAN = 'creature/humanoids/marsh-humanoids';
const SAAN_LAIR = { creature: 60, [SAAN]: 51, ...under(`${SAAN}/saan`, { number: 12, lair: 100 }) };

function onPage(tab, name) {
  const { view } = tab.state();
  return heardOfPage(view, pageNamed(view, name)).map((hearing) => hearingWords(view, hearing));
}

async function hear(tab, given = {}) {
  await tab.play(tellRumour('Oku'), { false: 2, ...given });
  return tab.rows().at(-1);
}

/** Room 1 has three orcs, and the party has been told so. */
async function toldOfOrcs() {
  const tab = await openTab();
  const empty = [2, 3].map((room) => under(`room/${room}`, { monster: 6, treasure: 6 }));
  const level = await tab.roll(LEVEL, { level: 1, rooms: 3 }, Object.assign(orcRoom(), ...empty));
  const rumour = await hear(tab, { 'text/seen': 1, 'text/rumour-room-seen/words': 4 });
  const inRoom = (room = 1) =>
    rumoursIn(tab.words(level).lines.find(({ path }) => path === `room/${room}`).lines);
  return { tab, level, rumour, inRoom };
}

test('a room has its rumour, for the referee alone, until that is undone', async () => {
  const { tab, level, rumour, inRoom } = await toldOfOrcs();
  expect(inRoom()).toEqual([
    expect.stringMatching(/^Heard from Oku on Day 1: “.*counted 3 in all.” It is true/),
  ]);
  expect(inRoom(2)).toEqual([]);
  expect(tab.copy()).toContain('Heard from Oku');
  expect(tab.copy({ players: true })).not.toMatch(/Heard from|It is true/);
  expect(namesIn(tab.state().view, rumour)).toMatchObject([{ to: { id: level.id, path: 'room/1' } }]);
  await tab.play(setTotal(rumour.id, 'false', 1));
  expect(inRoom()).toEqual([expect.stringContaining('It is false.')]);
  await tab.play(deleteEntry(rumour.id));
  expect(inRoom()).toEqual([]);
});

test('a rumour stops claiming to be true when its room changes, and only then', async () => {
  const { tab, level, rumour, inRoom } = await toldOfOrcs();
  await tab.play(setTreasure(level.id, 1, '50 gp'));
  expect(truthOf(tab, rumour)).toMatch(/^It is true/);
  await tab.play(setTotal(level.id, `room/1/${ORC}/number`, 2));
  expect(truthOf(tab, rumour)).toMatch(CHANGED);
  expect(inRoom()[0]).not.toContain('It is true');
  await tab.undo();
  expect(inRoom()[0]).toContain('It is true');
  await tab.play(forgetDungeon(level.id));
  expect(truthOf(tab, rumour)).toMatch(CHANGED);
});

test('a room that is rerolled in a later session says so, and the earlier session stays as it was', async () => {
  const { tab, level, rumour, inRoom } = await toldOfOrcs();
  await tab.play(newSession('Two'));
  const past = () =>
    [level, rumour].map(({ id }) => currentDisplay(tab.state().view, asLogged(tab.entry(id))));
  const before = past();
  await tab.play(rerollLine(level.id, ['room/1']), { 'room/1/monster': 6 });
  expect(inRoom()).toEqual([expect.stringContaining('has changed or gone since')]);
  expect(past()).toEqual(before);
  expect(truthOf(tab, rumour)).toMatch(/^It was true when it was told/);
});

test('a hoard has its rumour when a journey ends in its hex', async () => {
  const { tab, play, pins, marches } = await onMap();
  await tab.roll(HOARD, { type: 'B' }, coins({ gold: 3000 }));
  await hear(tab);
  const [column, row] = pins()[0].hex;
  await play(putPartyIn([column, row > 1 ? row - 1 : 2]));
  await play(travelTo([[column, row]]));
  expect(rumoursIn(marches().at(-1).lines)).toEqual([expect.stringContaining('It is true')]);
});

test('a tale is flagged when the referee writes its room anew, and no more are added there', async () => {
  const { tab, level } = await toldOfOrcs();
  const tale = { 'text/seen': 2, 'text/rumour-room/words': 2 };
  const rumour = await hear(tab, tale);
  expect(truthOf(tab, rumour)).toMatch(/^It is true. A turn’s search finds the notes/);
  await tab.play(rewriteRoom(level.id, 1, { note: 'The walls are one sheet of glass.' }));
  expect(truthOf(tab, rumour)).toMatch(/check it against what you have written since/);
  for (let left = 15; left > 0; left--)
    expect((await hear(tab, { 'text/seen': 2 })).display.headline).not.toMatch(/loose stone|scratched|knock/);
});

test('a hoard has its rumour in its entry and at its pin, and keeps it once it is found', async () => {
  const { tab, pins } = await onMap();
  const hoard = await tab.roll(HOARD, { type: 'B' }, coins({ gold: 3000 }));
  await hear(tab, { 'text/seen': 1, 'text/rumour-hoard-seen/words': 2 });
  await tab.play(markFound(hoard.id));
  expect(rumoursIn(tab.words(hoard).lines)).toEqual([
    expect.stringMatching(/3,000 gold pieces.” It is true/),
  ]);
  expect(heardOfPin(tab.state().view, pins()[0])).toHaveLength(1);
});

test('a lair has its rumour, and once a faction takes it nothing is told as true of it', async () => {
  const { tab, play, pins } = await onMap();

  await play(putPartyIn([2, 6]));
  const met = await tab.roll(MARSH_ENCOUNTER, undefined, SAAN_LAIR);
  await play(rollLair(met.id, tab.held(met, 'band').id, 'B'), coins({ gold: 1000 }));
  const rumour = await hear(tab, { subject: 1 });
  expect(rumoursIn(tab.words(met).lines)).toEqual([expect.stringContaining('It is true')]);
  expect(heardOfPin(tab.state().view, pins()[0])).toHaveLength(1);
  await tab.play((context) => void addPage(context, 'The Eels', '---\nkind: faction\n---\n'));
  await tab.play(takePlace(pins()[0].id, pageNamed(tab.state().view, 'The Eels').id));
  expect(truthOf(tab, rumour)).toMatch(CHANGED);
  await tab.play(tellRumour('Oku'));
  expect(tab.notice()).toMatch(/^There is nothing in this campaign/);
});

test.each([
  ['is gone', ({ keeper }) => setAbsence(keeper, 'gone')],
  ['has a shut shop', ({ id }) => closePlace(id, 'shut')],
])('a keeper has their rumour on their page and when they speak, until the keeper %s', async (_, change) => {
  const tab = await openTab();
  while (!buildingsOf(tab.state().view, 1).some(({ keeper }) => keeper))
    await tab.roll(BUILDING, { ward: 1 });
  const shop = buildingsOf(tab.state().view, 1).find(({ keeper }) => keeper);
  const rumour = await hear(tab);
  await tab.play(talkTo({ id: shop.keeper }));
  const said = [expect.stringContaining('It is true')];
  expect(rumoursIn(tab.words(tab.rows().at(-1)).lines)).toEqual(said);
  expect(onPage(tab, tab.state().view.entity(shop.keeper).name)).toEqual(said);
  await tab.play(change(shop));
  expect(truthOf(tab, rumour)).toMatch(CHANGED);
  await tab.play(tellRumour('Oku'));
  expect(tab.notice()).toMatch(/^There is nothing in this campaign/);
});

test('a written rumour shows on the page that it links to, as true as its own page now says', async () => {
  const tab = await openTab();
  await tab.play((context) => void addPage(context, 'Hask', '---\nkind: person\n---\n'));
  await tab.play((context) => void addPage(context, 'Spy', '---\nkind: rumour\n---\n> [[Hask]] spies.'));
  expect(onPage(tab, 'Hask')).toEqual([]);
  const rumour = await hear(tab);
  expect(onPage(tab, 'Hask')).toEqual(['Heard from Oku on Day 1: “Hask spies.” It is true.']);
  expect(namesIn(tab.state().view, rumour).map(({ name }) => name)).toContain('Hask');
  await tab.play(setAbsence(pageNamed(tab.state().view, 'Hask').id, 'dead'));
  expect(truthOf(tab, rumour)).toMatch(/what has become of Hask/);
  await tab.play(setFields(pageNamed(tab.state().view, 'Spy').id, { truth: 'false' }));
  expect(onPage(tab, 'Hask')).toEqual([expect.stringMatching(/It is false.$/)]);
});

test('a rumour of format 2 shows at its person', async () => {
  const old = await openTab();
  await old.restore(new Blob([readFileSync('tests/store/fixtures/campaign-format-2.json', 'utf8')]));
  expect(onPage(old, 'Eyraree')).toEqual([expect.stringMatching(/price of 160 gp.*It is true.$/)]);
});

test('a rumour that recorded no claim shows at the room of its lead', async () => {
  const { tab, rumour, inRoom } = await toldOfOrcs();
  const facts = rumour.facts.map((fact) => ({ ...fact, claim: undefined }));
  const lines = [{ path: 'false', label: 'Truth', text: 'It is false. A lie.' }];
  await tab.play(
    (context) => void context.put('entries', { ...rumour, facts, display: { ...rumour.display, lines } }),
  );
  expect(inRoom()).toEqual([expect.stringMatching(/^Heard from Oku on Day 1: .* It is false. A lie.$/)]);
});

test.each([
  [499, 'a small cache of gold'],
  [500, 'a hoard of gold'],
])('S236: %d gp is told of as %s', async (gp, words) => {
  const tab = await openTab();
  const empty = [1, 2, 3].map((room) => under(`room/${room}`, { monster: 6, treasure: 6 }));
  const level = await tab.roll(LEVEL, { level: 1, rooms: 3 }, Object.assign({}, ...empty));
  await tab.play(setTreasure(level.id, 1, `${gp} gp`));
  expect((await hear(tab)).display.headline).toContain(words);
});

async function withLair() {
  const { tab, play } = await onMap();
  await play(putPartyIn([2, 6]));
  const met = await tab.roll(MARSH_ENCOUNTER, undefined, SAAN_LAIR);
  const band = tab.held(met, 'band');
  await play(rollLair(met.id, band.id, 'B'), coins({ gold: 1000 }));
  return { tab, met, band, hoard: tab.rows().at(-1) };
}

test('a lair’s hoard that is rerolled in a later session leaves the lair’s printed entry as it was', async () => {
  const { tab, met, hoard } = await withLair();
  await hear(tab, { subject: 1, 'text/seen': 1, 'text/rumour-lair-seen/words': 7 });
  await tab.play(newSession('Two'));
  const past = () => rumoursIn(currentDisplay(tab.state().view, asLogged(tab.entry(met.id))).lines);
  const isFlagged = () => hasOutOfDateRumour(tab.state().view, tab.entry(met.id));
  const said = [expect.stringMatching(/It was true when it was told. The gold comes to 1,000 gp.$/)];
  expect([past(), isFlagged()]).toEqual([said, false]);
  await tab.play(setTotal(hoard.id, 'gold', 100));
  expect([past(), isFlagged()]).toEqual([said, true]);
});

test('a lair that has lost some of its band is not counted anew, and an earlier count stands', async () => {
  const { tab, band } = await withLair();
  const counted = await hear(tab, { subject: 1, 'text/seen': 1, 'text/rumour-lair-seen/words': 4 });
  const slain = conditionFact(creaturesOf(tab.world(), band)[0], 'slain');
  await tab.play((context) => void context.logHidden('wound', 'Saan', 'slain', slain));
  expect(truthOf(tab, counted)).toMatch(/^It is true. The count was a good one/);
  for (let left = 8; left > 0; left--)
    expect((await hear(tab, { subject: 1, 'text/seen': 1 })).display.headline).not.toContain('counted');
});

test('a rumour of a written person’s room stops claiming to be true once she is gone', async () => {
  const { tab, site, play } = await delving({}, { unstocked: true });
  const text = '---\nkind: person\n---\nAC 5, HD 4 (19hp), Att 1 × hook (1d6)';
  await play((context) => void addPage(context, 'Ilsa', text));
  const { id } = pageNamed(tab.state().view, 'Ilsa');
  await play(putInRoom(id, site, 2));
  const rumour = await hear(tab);
  expect(truthOf(tab, rumour)).toMatch(/^It is true/);
  await play(setAbsence(id, 'gone'));
  expect(truthOf(tab, rumour)).toMatch(CHANGED);
});

test('a room that is cleared keeps its rumour as true, until it is restocked', async () => {
  const { tab, level, inRoom } = await toldOfOrcs();
  const quiet = Object.fromEntries([1, 2, 3, 4, 5, 6].map((turn) => [`turn/${turn}/check`, 1]));
  await tab.play(walkTo(level.id, 1), quiet);
  const slain = creaturesOf(tab.world(), tab.held(level, 'band')).map((one) => conditionFact(one, 'slain'));
  await tab.play((context) => void context.logHidden('wound', 'Orcs', 'slain', ...slain));
  await tab.play(markFound(level.id, tab.held(level, 'pile').hoard));
  await tab.play(walkTo(level.id, 2), quiet);
  expect(inRoom()).toEqual([expect.stringContaining('It is true')]);
  await tab.play(restock(level.id), under('room/1', { monster: 6, treasure: 6 }));
  expect(inRoom()).toEqual([expect.stringContaining('has changed or gone since')]);
});
