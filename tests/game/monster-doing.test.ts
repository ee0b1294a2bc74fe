import { expect, test } from 'vitest';
import { allLines } from '../../src/game/core/display';
import { rerollLine, setTotal } from '../../src/game/core/revise';
import { placeInRoom, restock, roomAsFound, wayOut } from '../../src/game/dungeon';
import { KEY, openDoor } from '../../src/game/dungeon/keys';
import { wound } from '../../src/game/party/wounds';
import { markFound } from '../../src/game/treasure';
import { delving } from '../support/delving';
import { ORC, orcRoom } from '../support/givens';
import { library } from '../support/library';
import { openTab } from '../support/tab';

const DOING = `room/3/${ORC}/doing`;
const painting = library.table('room-doings').rows.find(({ text }) => text.startsWith('Orc: Painting'));
const PAINTING = { ...orcRoom(3), [`${DOING}/room-doings`]: painting.range[0] };

const doingIn = (tab, entry) => allLines(tab.words(entry).lines).find(({ label }) => label === 'Doing');

test('the key says what the monster is doing, to the referee alone, and after a reload', async () => {
  const { tab, site, go } = await delving(PAINTING);
  const text = 'Painting a new badge on their shields, over two older ones.';
  await go(3);
  expect(doingIn(tab, { id: site })).toMatchObject({ path: DOING, text, dice: true, standIn: true });
  // On paper a remark in brackets takes the place of the full stop.
  expect(tab.copy()).toContain(`${text.slice(0, -1)} (typed)`);
  expect(tab.copy({ players: true })).not.toContain(text.slice(0, -1));
  expect((await openTab()).held({ id: site }, 'band').doing).toBe(text);
});

test('the line follows a typed number, and rerolls without changing the monster', async () => {
  const { tab, site, go } = await delving(PAINTING);
  await go(3);
  const [visit, { id }] = [tab.rows().at(-1), tab.held({ id: site }, 'band')];
  await tab.play(setTotal(site, `room/3/${ORC}/number`, 1));
  expect(doingIn(tab, { id: site }).text).toContain('on a shield');
  expect(roomAsFound(tab.state().view, tab.entry(visit.id))).toBeUndefined();
  await tab.play(rerollLine(site, [DOING]));
  expect(doingIn(tab, { id: site }).text).not.toContain('Painting');
  expect(tab.held({ id: site }, 'band')).toMatchObject({ id, hitPoints: [4] });
});

test('the line goes when the monster is slain, and comes back on Undo', async () => {
  const { tab, site, slayOrcs } = await delving(PAINTING);
  await slayOrcs();
  expect(doingIn(tab, { id: site })).toBeUndefined();
  await tab.undo();
  // One orc is left, and the line was written for several.
  expect(doingIn(tab, { id: site })).toBeUndefined();
  await tab.undo();
  expect(doingIn(tab, { id: site }).text).toContain('Painting');
});

test('a chosen monster has a line, and so has one that restocks a room', async () => {
  const { tab, site, go, play, slayOrcs } = await delving();
  await go(3);
  await slayOrcs();
  await play(markFound(site, 'room/3/treasure'));
  await play(wayOut);
  await play(placeInRoom(site, 5, { monster: { table: 'dungeon-monsters-4', row: 'ogre' } }));
  expect(doingIn(tab, { id: site }).path).toBe('room/5/monster/chosen/ogre/doing');
  await tab.undo();
  // A restock takes no given dice, so it is tried until a monster comes.
  for (let tries = 0; tries < 100 && !doingIn(tab, { id: site }); tries++) await play(restock(site));
  expect(doingIn(tab, { id: site }).text).toBe(tab.held({ id: site }, 'band').doing);
});

test('a key with no map has the line too, and repeats it when the door is opened', async () => {
  const tab = await openTab();
  const key = await tab.roll(
    KEY,
    { level: 1, rooms: 3 },
    { 'room/1/monster': 6, 'room/2/monster': 6, ...PAINTING },
  );
  const band = tab.held(key, 'band').id;
  await tab.play(openDoor(key.id, band));
  expect(doingIn(tab, tab.rows().at(-1)).text).toContain('Painting');
  for (const index of [0, 1, 2]) await tab.play(wound({ entry: key.id, band, index }, 4));
  expect(doingIn(tab, key)).toBeUndefined();
});
