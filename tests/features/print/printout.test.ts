import { marked } from 'marked';
import { expect, test } from 'vitest';
import { printoutOf } from '../../../src/features/print/printout';
import { newSession } from '../../../src/game/campaign/sessions';
import { CITY_ENCOUNTER } from '../../../src/game/city/wards';
import { markSeen } from '../../../src/game/core/marks';
import { KEY, markMet } from '../../../src/game/dungeon/keys';
import { DICE } from '../../../src/game/log/dice';
import { addNote } from '../../../src/game/log/notes';
import { MARSH_ENCOUNTER } from '../../../src/game/marsh/march-rolls';
import { TABLE } from '../../../src/game/tables/rolling';
import { saveTables } from '../../../src/game/tables/saving';
import { leaveBehind } from '../../../src/game/ledger/carrying';
import { identify, markFound } from '../../../src/game/treasure/finds';
import { HOARD } from '../../../src/game/treasure/hoards';
import { coins, orcRoom } from '../../support/givens';
import { evenTable } from '../../support/packs';
import { under } from '../../support/rolls';
import { openTab } from '../../support/tab';

const PLAYERS = { players: true };

const GOLD_AND_SILVER = coins({ silver: 2000, gold: 3000 });

/** A Type I hoard of one magic item, from the kind's face of the d20 and its own table's total. */
const oneItem = (face, kind, total, more = {}) => ({
  gems: 100,
  jewellery: 100,
  magic: 1,
  'magic/1': 1,
  'magic/1/item': face,
  ...under(`magic/1/item/${kind}`, { [kind]: total, ...more }),
});

test('a hoard reaches the players once found, less what they left, and is split into shares', async () => {
  const tab = await openTab();
  const { id } = await tab.roll(HOARD, { type: 'B' }, GOLD_AND_SILVER);
  expect(tab.copy(PLAYERS)).not.toContain('3,000');
  await tab.play(markFound(id));
  expect(tab.summary({ ...PLAYERS, usualShares: 4 })).toMatchObject({
    Treasure: '2,000 sp, 3,000 gp. In all, 3,200 gp.',
    Shares: '4 shares of 800 gp',
  });
  await tab.play(leaveBehind(tab.held({ id }, 'pile', 'silver').id));
  expect(tab.copy(PLAYERS)).not.toContain('2,000');
  expect(tab.summary({ ...PLAYERS, usualShares: 4 }).Shares).toBe('4 shares of 750 gp');
});

test('the players’ total says that it leaves out stones not yet appraised', async () => {
  const tab = await openTab();
  const given = { ...coins({ silver: 2000 }), gems: 1, 'gems/number': 3 };
  const { id } = await tab.roll(HOARD, { type: 'B' }, given);
  await tab.play(markFound(id));
  expect(tab.summary(PLAYERS).Treasure).toBe(
    '2,000 sp, 3 gems not appraised. In all, 200 gp besides what is not appraised.',
  );
});

test('a find is counted in the session where it is marked, and in no other', async () => {
  const tab = await openTab();
  const { id, session } = await tab.roll(HOARD, { type: 'B' }, GOLD_AND_SILVER);
  await tab.play(newSession('Second'));
  await tab.play(markFound(id));
  expect(tab.summary()['Treasure found']).toMatch(/In all, 3,200 gp/);
  await tab.store.viewSession(session);
  expect(tab.summary()['Treasure found']).toBeUndefined();
  expect(tab.copy(PLAYERS)).not.toContain('3,000');
});

test.each([
  ['a good sword', oneItem(1, 'sword', 81, { 'mind/has-purpose': 1, 'mind/intelligence': 1 }), 'a Sword +3'],
  ['a cursed sword', oneItem(1, 'sword', 90)],
  ['a poison', oneItem(9, 'potion', 81, { 'potion/poison/disguise': 25 }), 'a Potion of Speed'],
  ['a poison passing for delusion', oneItem(9, 'potion', 81, { 'potion/poison/disguise': 39 })],
  ['a potion of delusion', oneItem(9, 'potion', 39)],
  ['a ring of delusion', oneItem(18, 'ring', 50)],
  ['a cursed scroll', oneItem(14, 'scroll', 11)],
  ['a scroll of spells', oneItem(14, 'scroll', 10), 'a scroll of magical writing'],
])('the players see %s only as it looks, and identifying it tells no secret', async (_, given, told?) => {
  const tab = await openTab();
  const { id } = await tab.roll(HOARD, { type: 'I' }, given);
  const seen = () => /^The party carried off (.+)\.$/m.exec(tab.copy(PLAYERS))[1];
  await tab.play(markFound(id));
  const { appearance } = tab.held({ id }, 'pile').goods;
  expect(seen()).toBe(appearance);
  await tab.play(identify(tab.held({ id }, 'pile').id, true));
  expect(seen()).toBe(told ?? appearance);
  expect(tab.copy(PLAYERS)).not.toMatch(/poison|curse|delusion|spell/i);
});

test('a shape-changer is its guise in the city, and a stranger in the marsh', async () => {
  const tab = await openTab();
  await tab.roll(
    CITY_ENCOUNTER,
    { ward: 1 },
    { establishment: 1, monster: 49, ...under('monster/doppelganger', { number: 5, guise: 60 }) },
  );
  const were = 'creature/monsters/marsh-monsters';
  await tab.roll(
    MARSH_ENCOUNTER,
    { terrain: 'marshland' },
    {
      creature: 62,
      [were]: 45,
      ...under(`${were}/lycanthrope`, { 'marsh-lycanthropes': 3, 'marsh-lycanthropes/weretiger/number': 2 }),
    },
  );
  for (const { id } of tab.rows()) await tab.play(markSeen(id, true));
  expect(printoutOf(tab.state(), PLAYERS).chronicle[0].passages).toEqual([
    { place: 'Ward 1: Weapons and Armor Ward', paragraphs: ['In the morning the party met 5 Saan.'] },
    { place: 'The marshes', paragraphs: ['In the morning the party met 2 strangers.'] },
  ]);
});

test('a key is found room by room, its monster and its treasure apart', async () => {
  const tab = await openTab();
  const { id } = await tab.roll(KEY, { level: 1, rooms: 1 }, orcRoom());
  await tab.play(markMet(id, tab.held({ id }, 'band').id));
  expect(tab.copy(PLAYERS)).toContain('3 orcs');
  expect(tab.copy(PLAYERS)).not.toMatch(/400 sp|level|hp/i);
  await tab.play(markFound(id, 'room/1/treasure'));
  expect(tab.summary(PLAYERS)).toMatchObject({ Treasure: '400 sp. In all, 40 gp.', Encounters: '1' });
});

test.each([
  '<img src=x onerror=alert(1)>',
  '# [a](b) *c* `d` &amp; ~~e~~',
  '1. not a list',
  '- nor this',
  'www.example.com https://example.com',
  'a\\*b | c',
])('in Markdown, %s stays text as a note and as a table’s row', async (text) => {
  const tab = await openTab();
  await tab.play(addNote(text));
  await tab.play(saveTables([evenTable('my-row', [text])]));
  await tab.roll(TABLE, { table: 'my-row' });
  const paragraphs = marked
    .lexer(tab.copy())
    .filter(({ type }) => type === 'paragraph')
    .slice(1);
  expect(
    paragraphs.map(({ tokens }) =>
      tokens.map((token) => (['text', 'escape'].includes(token.type) ? token.text : '!')).join(''),
    ),
  ).toEqual([text, text]);
});

test('a loose roll that is printed with its throws shows its faces once', async () => {
  const tab = await openTab();
  const { id } = await tab.roll(DICE, { dice: '3d1', label: 'Luck' });
  const dice = new Map([[id, tab.state().records.get('rolls', id).throws]]);
  expect(tab.copy({ dice }).match(/1, 1, 1/g)).toHaveLength(1);
});

test('what became of something follows it in brackets, with no separator', async () => {
  const tab = await openTab();
  const { id } = await tab.roll(HOARD, { type: 'B' }, GOLD_AND_SILVER);
  await tab.play(markFound(id));
  expect(tab.copy()).toMatch(/3,000 gp \([a-z, ]*found\)/);
});
