import { expect, test } from 'vitest';
import {
  addPage,
  creatureOfPage,
  deletePage,
  fieldOf,
  pageNamed,
  putAt,
  renamePage,
  setFields,
} from '../../src/game/binder';
import { newSession } from '../../src/game/campaign/sessions';
import { rerollLine } from '../../src/game/core';
import {
  addToRoom,
  contentsOf,
  fightInRoom,
  LEVEL,
  placementsOf,
  putInRoom,
  removeFromRoom,
  renameDungeon,
  restock,
  setTreasure,
  wayOut,
} from '../../src/game/dungeon';
import { goodsOfPage } from '../../src/game/goods';
import { lotsOf } from '../../src/game/ledger';
import { wound } from '../../src/game/party/wounds';
import { playersWindowView } from '../../src/game/players/window';
import { markFound } from '../../src/game/treasure';
import { delving } from '../support/delving';
import { writePage } from '../support/write-page';

const FIGURES = 'AC 5, HD 4 (19hp), Att 1 × hook (1d6)';

async function withPages() {
  const game = await delving({}, { unstocked: true });
  const { tab, play } = game;
  const page = (name) => pageNamed(tab.state().view, name);
  const write = async (name, fields, body = '') => {
    await play((context) => void addPage(context, name, `---\n${fields}\n---\n${body}`));
    return page(name).id;
  };
  const roomsOf = (id) => placementsOf(tab.state().view, id).map(({ room }) => room);
  const heldOf = (id) => placementsOf(tab.state().view, id)[0]?.held;
  const fieldsOf = (name) => ['at', 'room'].map((field) => fieldOf(page(name), field));
  const slay = (id) => play(wound({ entry: game.site, band: heldOf(id).id, index: 0 }, 99));
  return { ...game, page, write, roomsOf, heldOf, fieldsOf, slay };
}

test('a person is in one room only, her page says which, and one Undo takes back both', async () => {
  const { tab, site, play, write, roomsOf, fieldsOf } = await withPages();
  const id = await write('Ilsa Marl', 'kind: person', FIGURES);
  await play(putInRoom(id, site, 2));
  await play(addToRoom(site, 4, 'ilsa marl'));
  expect([roomsOf(id), fieldsOf('Ilsa Marl')]).toEqual([[4], ['[[The Sink]]', '4']]);
  await tab.undo();
  expect([roomsOf(id), fieldsOf('Ilsa Marl')]).toEqual([[2], ['[[The Sink]]', '2']]);
});

test('a page’s fields put it in a room, move it and take it out, and the screen stays where it was', async () => {
  const { tab, site, play, write, roomsOf, heldOf, fieldsOf } = await withPages();
  tab.store.select({ kind: 'page', id: 'any' });
  const id = await write('Ilsa Marl', 'kind: person\nat: "[[the sink]]"\nroom: 4', FIGURES);
  const bell = await write('Weir Bell', 'kind: item\nat: The Sink');
  expect([roomsOf(id), roomsOf(bell), fieldsOf('Weir Bell')]).toEqual([[4], [5], ['The Sink', undefined]]);
  await play(setFields(id, { room: 'Room 2' }));
  expect(roomsOf(id)).toEqual([2]);
  await play(putAt(id, '0107'));
  expect([roomsOf(id), tab.state().selected.kind]).toEqual([[], 'page']);
  await play(removeFromRoom(site, 5, heldOf(bell).origin, bell));
  expect([roomsOf(bell), fieldsOf('Weir Bell')]).toEqual([[], [undefined, undefined]]);
});

test('the room follows a page’s name, figures, kind and deletion, and other typing changes no level', async () => {
  const { tab, site, play, write, roomsOf, heldOf } = await withPages();
  const id = await write('Ilsa Marl', 'kind: person\nat: The Sink', FIGURES);
  const [entry, { id: band }] = [tab.entry(site), heldOf(id)];
  await play(writePage(id, `${FIGURES}\n\nShe hates the reeve.`));
  expect(tab.entry(site)).toBe(entry);
  await play(writePage(id, FIGURES.replace('19hp', '25hp')));
  await play(renamePage(id, 'Mother Marl'));
  await play(renameDungeon(site, 'Old Gullet'));
  expect(heldOf(id)).toMatchObject({ id: band, one: 'Mother Marl', hitPoints: [25], isNamed: true });
  await play(setFields(id, { room: 1 }));
  expect(roomsOf(id)).toEqual([1]);
  await play(setFields(id, { kind: 'note' }));
  expect(roomsOf(id)).toEqual([]);
  await tab.undo();
  await play(deletePage(id));
  expect(roomsOf(id)).toEqual([]);
});

test('the key has a page’s quoted text as it is typed, though the level is not revised for it', async () => {
  const { tab, site, play, write } = await withPages();
  const id = await write('Ilsa Marl', 'kind: person\nat: The Sink', '> A thin woman.');
  const bell = await write('Weir Bell', 'kind: item\nat: The Sink', '> A bell.');
  const entry = tab.entry(site);
  await play(writePage(id, '> A thin woman in oilskins.'));
  await play(writePage(bell, '> A bell, green with age.'));
  expect(tab.entry(site)).toBe(entry);
  expect(JSON.stringify(tab.words({ id: site }))).toMatch(/in oilskins.*green with age/);
});

test('a creature is in many rooms, each with its own number', async () => {
  const { tab, site, play, write, fieldsOf } = await withPages();
  const id = await write('Mud crab', 'kind: creature', FIGURES);
  await play(putInRoom(id, site, 1, '2'));
  await play(addToRoom(site, 2, '3 mud crabs'));
  await play(writePage(id, FIGURES.replace('19hp', '7hp')));
  const hitPoints = [1, 2].map((room) => contentsOf(tab.entry(site), room).bands[0].hitPoints);
  expect(hitPoints).toEqual([
    [7, 7],
    [7, 7, 7],
  ]);
  expect(fieldsOf('Mud crab')).toEqual([undefined, undefined]);
});

test('no edit, move, reroll or restock brings back a slain person or a taken item', async () => {
  const { tab, site, play, go, write, roomsOf, heldOf, slay } = await withPages();
  const id = await write('Ilsa Marl', 'kind: person\nat: The Sink\nroom: 2', FIGURES);
  const bell = await write('Weir Bell', 'kind: item');
  await play(setTreasure(site, 2, '40 gp, the Weir Bell'));
  await go(2);
  await slay(id);
  await play(markFound(site, 'room/2/treasure'));
  const before = [heldOf(id), heldOf(bell)];
  await play(writePage(id, FIGURES.replace('19hp', '150hp')));
  await play(renamePage(bell, 'Cracked Bell'));
  await play(rerollLine(site, ['room/2']));
  await play(setFields(id, { room: 3 }));
  expect([heldOf(id), heldOf(bell)]).toEqual(before);
  await play(wayOut);
  await play(restock(site));
  await play(setFields(id, { room: 4 }));
  await play(setFields(bell, { room: 1 }));
  await play(putInRoom(id, site, 1));
  expect([roomsOf(id), roomsOf(bell), tab.notice()]).toEqual([
    [],
    [],
    'Ilsa Marl has been slain or captured.',
  ]);
});

test.each([2, 4])(
  'an item that the party took in room 2 leaves the ledger when it is put in room %i',
  async (room) => {
    const { tab, site, play, write, roomsOf } = await withPages();
    const bell = await write('Weir Bell', 'kind: item\nat: The Sink\nroom: 2');
    const carried = () => lotsOf(tab.state().view).map(({ goods }) => goods.name);
    await play(markFound(site, 'room/2/treasure'));
    await play(newSession('Second'));
    expect(carried()).toEqual(['Weir Bell']);
    await play(putInRoom(bell, site, room));
    expect([carried(), roomsOf(bell), tab.notice()]).toEqual([[], [room], undefined]);
    await play(markFound(site, `room/${room}/treasure`));
    expect(carried()).toEqual(['Weir Bell']);
  },
);

test('a new level takes in the pages that were at its place, and sets the fields of those it was made with', async () => {
  const { tab, page, write, roomsOf, fieldsOf } = await withPages();
  const waiting = await write('Old Tench', 'kind: person\nat: "[[The Weir]]"\nroom: 1');
  const id = await write('Ilsa Marl', 'kind: person\nat: The Sink', FIGURES);
  const bell = await write('Weir Bell', 'kind: item');
  const placed = {
    3: { creatures: [creatureOfPage(page('Ilsa Marl'))], items: [goodsOfPage(page('Weir Bell'))] },
  };
  await tab.roll(LEVEL, { level: 1, rooms: 3, name: 'The Weir', unstocked: true, placed });
  expect([waiting, id, bell].map(roomsOf)).toEqual([[1], [3], [3]]);
  expect(['Ilsa Marl', 'Weir Bell'].map(fieldsOf)).toEqual(Array(2).fill(['[[The Weir]]', '3']));
});

test('a person speaks for those in her room, and the players are not told her name or her page', async () => {
  const { tab, site, play, go, last, write } = await withPages();
  await play(addToRoom(site, 2, '3 ghouls'));
  const id = await write(
    'Ilsa Marl',
    'kind: person\nat: The Sink\nroom: 2',
    `She hates the reeve.\n\n${FIGURES}`,
  );
  await go(2);
  expect(last().headline).toBe('Ilsa Marl and 3 ghouls in a room');
  expect(tab.held(tab.rows().at(-1), 'acquaintance').person).toBe(id);
  await play(fightInRoom(site, 2));
  expect(tab.world().fight.current.sides.map(({ band }) => band.one)).toEqual(['Ilsa Marl', 'ghoul']);
  expect(JSON.stringify(playersWindowView(tab.state().view)) + tab.copy({ players: true })).not.toMatch(
    /Marl|reeve/,
  );
});

test('in a later session a room follows its page unasked, and the earlier session’s key gains nobody', async () => {
  const { tab, site, play, go, write, heldOf, roomsOf } = await withPages();
  const id = await write('Ilsa Marl', 'kind: person\nat: The Sink\nroom: 2', FIGURES);
  await go(2);
  await play(newSession('Second'));
  const late = await write('Old Tench', 'kind: person\nat: The Sink\nroom: 3');
  await play(renamePage(id, 'Mother Marl'));
  expect([heldOf(id).one, tab.notice()]).toEqual(['Mother Marl', undefined]);
  await play(setFields(id, { room: 4 }));
  expect([roomsOf(id), roomsOf(late), tab.notice()]).toEqual([[4], [3], undefined]);
  await tab.store.viewSession(tab.entry(site).session);
  expect(tab.copy()).toContain('Marl');
  expect(tab.copy()).not.toMatch(/Room 3.*Tench.*Room 4/s);
});
