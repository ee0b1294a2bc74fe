import { expect, test } from 'vitest';
import {
  addPage,
  deletePage,
  newPage,
  pageNamed,
  pagesAt,
  putAt,
  putPage,
  setFields,
  spotOf,
} from '../../src/game/binder';
import { putPartyInWard } from '../../src/game/city/arriving';
import { wardPageId } from '../../src/game/city/remembered';
import { SPENDING } from '../../src/game/city/wards';
import { roll } from '../../src/game/core/rolls';
import { placeDungeon } from '../../src/game/dungeon/edits';
import { LEVEL } from '../../src/game/dungeon/stocking';
import { putPartyIn, travelTo } from '../../src/game/marsh/journeys';
import { addPlace, editPin } from '../../src/game/region/mapping';
import { onMap } from '../support/on-map';
import { openTab } from '../support/tab';
import { writePage } from '../support/write-page';

const named = (tab, name) => pageNamed(tab.state().view, name);
const shownPage = (tab) => (tab.state().selected?.kind === 'page' ? tab.state().selected.id : undefined);

async function withMill(fields = {}) {
  const marsh = await onMap();
  await marsh.play(newPage('place', 'The Old Mill', { at: '0503', ...fields }));
  return { ...marsh, id: named(marsh.tab, 'The Old Mill').id };
}

test('a place with a hex is on the referee’s map, and on the players’ only once they have come to it', async () => {
  const { play, pins, seen } = await withMill();
  expect(pins()).toMatchObject([{ name: 'The Old Mill', hex: [5, 3] }]);
  await play(travelTo([[5, 2]]));
  expect(seen().pins).toEqual([]);
  await play(travelTo([[5, 3]]));
  expect(seen().pins).toMatchObject([{ name: 'The Old Mill' }]);
});

test('a village is seen from the next hex', async () => {
  const { play, seen } = await withMill({ type: 'Village' });
  await play(travelTo([[5, 2]]));
  expect(seen().pins).toMatchObject([{ name: 'The Old Mill', kind: 'village' }]);
});

test('arriving shows the page, by a journey or by being put there, and again on a return', async () => {
  const { tab, play, id } = await withMill();
  await play(travelTo([[5, 3]]));
  expect(shownPage(tab)).toBe(id);
  await play(travelTo([[5, 2]]));
  expect(shownPage(tab)).toBeUndefined();
  await play(putPartyIn([5, 3]));
  expect(shownPage(tab)).toBe(id);
});

test('a place that was drawn on the map shows its page only once something is written on it', async () => {
  const { tab, play, pins } = await onMap();
  await play(addPlace([5, 2]));
  await play(travelTo([[5, 2]]));
  expect(shownPage(tab)).toBeUndefined();
  await play(writePage(pins()[0].id, 'The ferryman lies.'));
  await play(putPartyIn([5, 2]));
  expect(shownPage(tab)).toBe(pins()[0].id);
});

test('someone who lives in a hex is offered on arriving there', async () => {
  const { tab, play } = await onMap();
  await play(newPage('person', 'The Hermit', { at: '0502' }));
  await play(travelTo([[5, 2]]));
  expect(tab.notice()).toBe('Here: The Hermit.');
  await tab.accept(/^Meet The Hermit$/);
  expect(tab.headlines().at(-1)).toContain('The Hermit');
});

test('arriving in the hex of a creature’s lair shows its page', async () => {
  const { tab, play } = await onMap();
  await play(newPage('creature', 'Eel-man', { at: '0502' }));
  await play(travelTo([[5, 2]]));
  expect(shownPage(tab)).toBe(named(tab, 'Eel-man').id);
});

test('moving a page’s pin or taking it off the map changes the page, and deleting the page removes the pin', async () => {
  const { tab, play, pins, id } = await withMill();
  await play(editPin(pins()[0], { hex: [1, 7] }));
  expect(named(tab, 'The Old Mill').text).toBe('---\nkind: place\nat: "0107"\n---\n');
  await play(editPin(pins()[0], { isGone: true }));
  expect(pins()).toEqual([]);
  await play(putAt(id, 'hex 0202'));
  expect(pins()).toMatchObject([{ hex: [2, 2] }]);
  await play(deletePage(id));
  expect(pins()).toEqual([]);
});

test('a dungeon with a page has one pin, which takes the page’s name and hex', async () => {
  const { tab, play, pins, id } = await withMill();
  const level = await tab.roll(LEVEL, { level: 1, rooms: 3 });
  await play((context) => void putPage(context, { ...context.entity(id), dungeon: level.id }));
  expect(pins()).toMatchObject([{ kind: 'dungeon', name: 'The Old Mill', hex: [5, 3] }]);
  await play(setFields(id, { at: '0706' }));
  expect(pins()).toMatchObject([{ hex: [7, 6] }]);
  await play(placeDungeon(level.id, [2, 2]));
  expect(spotOf(tab.state().view, named(tab, 'The Old Mill'))).toMatchObject({
    hex: [2, 2],
    dungeon: level.id,
  });
});

test('a page is where its place is, and a place that is only named is made', async () => {
  const { tab, play } = await withMill();
  await play(newPage('person', 'Hask'));
  await play(putAt(named(tab, 'Hask').id, 'The Loft'));
  await play(putAt(named(tab, 'The Loft').id, 'the old mill'));
  expect(spotOf(tab.state().view, named(tab, 'Hask')).hex).toEqual([5, 3]);
  expect(pagesAt(tab.state().view, named(tab, 'The Loft')).map(({ name }) => name)).toEqual(['Hask']);
  await play(putAt(named(tab, 'The Old Mill').id, 'The Loft'));
  expect(tab.notice()).toBe('A place cannot be inside itself.');
  await play(putAt(named(tab, 'Hask').id, '12'));
  expect(tab.notice()).toMatch(/“12” is no hex or ward/);
});

test('coming into a ward shows its one written place, or its own page if it has several, but staying does not', async () => {
  const tab = await openTab();
  const quietHour = () => tab.play(roll(SPENDING, { ward: 2, hours: 1 }), { 'hour/1/check': 6 });
  await tab.play(newPage('place', 'The Copper Eel', { at: 'ward 2' }));
  await quietHour();
  expect(shownPage(tab)).toBe(named(tab, 'The Copper Eel').id);
  tab.store.show(tab.rows().at(-1).id);
  await quietHour();
  expect(shownPage(tab)).toBeUndefined();
  await tab.play((context) => void addPage(context, 'The Baths', '---\nkind: place\nat: Ward 2\n---\n'));
  await tab.play(putPartyInWard(1));
  await tab.play(putPartyInWard(2));
  expect(shownPage(tab)).toBe(wardPageId(tab.state(), 2));
});
