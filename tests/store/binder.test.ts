import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { game } from '../../src/game';
import {
  addPage,
  pageNamed,
  pagesOf,
  pictureNamed,
  addPictures,
  renamePage,
  writtenPages,
} from '../../src/game/binder';
import { newCampaign, newSession } from '../../src/game/campaign';
import { openCampaign } from '../../src/game/core';
import { FORMAT } from '../../src/game/core/format';
import { campaignsIn } from '../../src/game/core/merge/campaign-data';
import { copiedCampaign } from '../../src/game/core/merge/new-ids';
import { placementsOf } from '../../src/game/dungeon';
import { meetPerson } from '../../src/game/fight';
import { giveToParty, whereIsItem } from '../../src/game/items';
import { addNote } from '../../src/game/log/notes';
import { putPartyIn } from '../../src/game/marsh/journeys';
import { setPersonHitPoints, stateOf, talkTo } from '../../src/game/people';
import { handOut } from '../../src/game/players';
import { playersWindowView } from '../../src/game/players/window';
import { rollMarshMap } from '../../src/game/region';
import { tellingsOn, tellNow } from '../../src/game/rumours';
import { setClock } from '../../src/game/weather/moves';
import { LEARNT, pasteKey, prepare } from '../game/binder-evenings';
import { InMemoryGame } from '../support/in-memory-game';
import { newBrowser, openTab } from '../support/tab';
import { writePage } from '../support/write-page';

const PICTURE = { name: 'Secret note seal.png', data: 'data:image/png;base64,AAAA' };

/** Plays a campaign that uses every kind of page, and then five more sessions. */
function playedCampaign() {
  const top = new InMemoryGame('binder');
  const id = (name) => pageNamed(top.view, name).id;
  top.play(rollMarshMap({ columns: 6, rows: 5 }));
  prepare(top);
  top.play(pasteKey(top, 1));
  const person = id(LEARNT.person);
  for (const move of [
    addPictures(person, [PICTURE]),
    handOut(person),
    tellNow(id('Secret note tale')),
    putPartyIn([3, 3]),
    meetPerson(person),
    talkTo({ id: person }),
    setPersonHitPoints(person, 5),
    giveToParty(id(LEARNT.item)),
  ])
    top.play(move);
  for (const number of [2, 3, 4, 5, 6]) {
    top.play(newSession(`Session ${number}`));
    top.play(addNote('Nothing much happened'));
  }
  return top;
}

const fileOf = (top) =>
  new Blob([JSON.stringify({ app: 'referee-screen', format: FORMAT, ...top.backup() })]);

/** Checks all that `playedCampaign` wrote and played. */
function expectWhole(view, texts) {
  const [person, item, tale] = [LEARNT.person, LEARNT.item, 'Secret note tale'].map((name) =>
    pageNamed(view, name),
  );
  expect(writtenPages(view).map(({ name, text }) => [name, text])).toEqual(texts);
  expect(stateOf(view, person)).toMatchObject({ hp: 5, full: 12 });
  expect(placementsOf(view, person.id)).toMatchObject([{ room: 4, level: { name: LEARNT.place } }]);
  expect(whereIsItem(view, item).is).toBe('owned');
  expect(tellingsOn(view.world, tale)[0].told).toHaveLength(1);
  expect(playersWindowView(view).marsh.pins).toMatchObject([{ name: LEARNT.place }]);
  expect(pictureNamed(view, PICTURE.name)).toBeDefined();
}

async function opened() {
  const [top, tab] = [playedCampaign(), await openTab()];
  await tab.restore(fileOf(top));
  return { top, tab, texts: writtenPages(top.view).map(({ name, text }) => [name, text]) };
}

test('the binder and its play are whole after a reload five sessions later, and in a backup on another machine', async () => {
  const { texts } = await opened();
  const reloaded = await openTab();
  expectWhole(reloaded.state().view, texts);
  const [file] = await reloaded.backUp();
  newBrowser();
  const other = await openTab();
  await other.restore(file);
  expectWhole(other.state().view, texts);
  expect(await other.stored()).toMatchObject({ pictures: [{ data: PICTURE.data }], aside: [] });
});

test('when two machines play apart, each line of play has the whole binder and its own picture', async () => {
  const { top, tab, texts } = await opened();
  top.play(setClock(top.world.clock.time + 60));
  await tab.play(setClock(tab.world().clock.time + 600));
  await tab.restore(fileOf(top));
  const { campaigns, pictures } = await tab.stored();
  expect([campaigns.length, pictures.map(({ data }) => data)]).toEqual([2, [PICTURE.data, PICTURE.data]]);
  for (const { id } of campaigns) {
    await tab.play(openCampaign(id));
    expect(tab.state().campaign.id).toBe(id);
    expectWhole(tab.state().view, texts);
  }
});

test('a copy under new ids keeps no old id, and changes none of the referee’s words', () => {
  const top = playedCampaign();
  const name = `${top.campaign} beast`;
  top.play((context) => void addPage(context, name, `---\nkind: person\n---\n> ${name}`));
  top.play(meetPerson(pageNamed(top.view, name).id));
  const [data] = campaignsIn(game, top.backup());
  const [before, after] = [data, copiedCampaign(data, '00000000-0000-4000-8123-456789abcdef')].map((one) =>
    JSON.stringify(one, (_, part) => (part instanceof Map ? [...part.values()] : part)).split(name),
  );
  expect(after).toHaveLength(before.length);
  expect(after.join()).not.toMatch(/[0-9a-f]{8}(-[0-9a-f]{4}){2}-(?!8123-456789abcdef)/);
});

test('a second campaign in the same browser has none of the first one’s pages or pictures', async () => {
  const { top, tab, texts } = await opened();
  await tab.play(newCampaign('Second'));
  const { view } = tab.state();
  expect([writtenPages(view), pictureNamed(view, PICTURE.name)]).toEqual([[], undefined]);
  expect(pagesOf(view).filter(({ text }) => text)).toEqual([]);
  await tab.play((context) => void addPage(context, LEARNT.place, ''));
  await tab.play(writePage(pageNamed(tab.state().view, LEARNT.place).id, 'Another place.'));
  await tab.play(renamePage(pageNamed(tab.state().view, LEARNT.place).id, 'Elsewhere'));
  await tab.play(openCampaign(top.campaign));
  expectWhole(tab.state().view, texts);
});

test.each([
  ['campaign-format-2.json', 'things'],
  ['evening-format-1.json', 'buildings'],
  ['backup-format-1.json', 'buildings'],
])('every note of %s is the text of a page', async (name, store) => {
  const text = readFileSync(`tests/store/fixtures/${name}`, 'utf8');
  const notes = JSON.parse(text)[store].flatMap(({ note, deleted }) => (!deleted && note) || []);
  const tab = await openTab();
  await tab.restore(new Blob([text]));
  const bodies = [];
  for (const { id } of (await tab.stored()).campaigns) {
    await tab.play(openCampaign(id));
    bodies.push(...pagesOf(tab.state().view).flatMap(({ body }) => body || []));
  }
  expect(notes.length).toBeGreaterThan(0);
  expect(new Set(bodies)).toEqual(new Set(notes));
});

test('notes of format 2 on a House, a drawn place and a dungeon’s pin are the texts of their pages', async () => {
  const backup = JSON.parse(readFileSync('tests/store/fixtures/campaign-format-2.json', 'utf8'));
  const [{ id: campaign }] = backup.campaigns;
  const level = backup.entries.find(
    ({ facts, deleted }) => !deleted && facts.some(({ is }) => is === 'level'),
  );
  const place = backup.things.find(({ is, map, deleted }) => is === 'place' && map && !deleted);
  const blank = { campaign, created: 0, stamps: {} };
  const notes = ['Owed *two* favours.\nBy <b>Orm</b>', '--- no ferry ---', '# 1: flooded'];
  backup.things.push(
    { ...blank, is: 'tie', id: `${campaign} tie house magnar`, name: 'House Magnar', note: notes[0] },
    { ...blank, is: 'place', id: `${level.id} pin`, note: notes[1] },
  );
  place.note = notes[2];
  const tab = await openTab();
  await tab.restore(new Blob([JSON.stringify(backup)]));
  expect(pagesOf(tab.state().view).map(({ body }) => body)).toEqual(expect.arrayContaining(notes));
});
