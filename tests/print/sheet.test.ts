import { marked } from 'marked';
import { expect, test } from 'vitest';
import { sheetMarkdown } from '../../src/print/markdown';
import { sheetOf } from '../../src/print/sheet';
import { evenTable } from '../support/packs';
import { under } from '../support/rolls';
import { openTab } from '../support/tab';

const copy = (tab, job = {}) => sheetMarkdown(sheetOf(tab.getState(), job));
const summary = (tab, job = {}) => Object.fromEntries(sheetOf(tab.getState(), job).summary);
const PLAYERS = { players: true };

const GOLD_AND_SILVER = {
  copper: 100,
  silver: 1,
  'silver/number': 2000,
  gold: 1,
  'gold/number': 3000,
  gems: 100,
  jewellery: 100,
  magic: 100,
};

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
  const { id } = await tab.play('rollHoard', { type: 'B' }, GOLD_AND_SILVER);
  expect(copy(tab, PLAYERS)).not.toContain('3,000');
  await tab.toggleFound(id, '');
  expect(summary(tab, { ...PLAYERS, shares: 4 })).toMatchObject({
    Treasure: '2,000 sp, 3,000 gp. In all, 3,200 gp.',
    Shares: '4 shares of 800 gp',
  });
  await tab.mark(id, 'silver', () => ({ left: true }));
  expect(copy(tab, PLAYERS)).not.toContain('2,000');
  expect(summary(tab, { ...PLAYERS, shares: 4 }).Shares).toBe('4 shares of 750 gp');
});

test('a find is counted in the session where it is marked, and in no other', async () => {
  const tab = await openTab();
  const { id, session } = await tab.play('rollHoard', { type: 'B' }, GOLD_AND_SILVER);
  await tab.newSession('Second');
  await tab.toggleFound(id, '');
  expect(summary(tab)['Treasure found']).toMatch(/In all, 3,200 gp/);
  await tab.reopenSession(session);
  expect(summary(tab)['Treasure found']).toBe('None');
  expect(copy(tab, PLAYERS)).not.toContain('3,000');
});

test.each([
  ['a good sword', oneItem(1, 'sword', 81), 'A sword', 'Sword +3'],
  ['a cursed sword', oneItem(1, 'sword', 90), 'A sword', 'A sword'],
  ['a poison', oneItem(9, 'potion', 81, { 'potion/poison/disguise': 25 }), 'A potion', 'Potion of Speed'],
  [
    'a poison passing for delusion',
    oneItem(9, 'potion', 81, { 'potion/poison/disguise': 39 }),
    'A potion',
    'A potion',
  ],
  ['a potion of delusion', oneItem(9, 'potion', 39), 'A potion', 'A potion'],
  ['a ring of delusion', oneItem(18, 'ring', 50), 'A ring', 'A ring'],
  ['a cursed scroll', oneItem(14, 'scroll', 11), 'A scroll', 'A scroll'],
  ['a scroll of spells', oneItem(14, 'scroll', 10), 'A scroll', 'A scroll of magical writing'],
])(
  'the players see %s only as it looks, and identifying it tells no secret',
  async (_, given, before, after) => {
    const tab = await openTab();
    const { id } = await tab.play('rollHoard', { type: 'I' }, given);
    const seen = () => sheetOf(tab.getState(), PLAYERS).days[0].items[0].lines.map(({ text }) => text);
    await tab.toggleFound(id, '');
    expect(seen()).toEqual([before]);
    await tab.mark(id, 'magic/1', () => ({ identified: true }));
    expect(seen()).toEqual([after]);
    expect(copy(tab, PLAYERS)).not.toMatch(/poison|curse|delusion|spell/i);
  },
);

test('a shape-changer is its guise in the city, and a stranger in the marsh', async () => {
  const tab = await openTab();
  await tab.play(
    'rollCityEncounter',
    { ward: 1 },
    { establishment: 1, monster: 49, ...under('monster/doppelganger', { number: 5, guise: 60 }) },
  );
  const were = 'creature/monsters/marsh-monsters';
  await tab.play(
    'rollMarshEncounter',
    { terrain: 'marshland' },
    {
      creature: 62,
      [were]: 45,
      ...under(`${were}/lycanthrope`, { 'marsh-lycanthropes': 3, 'marsh-lycanthropes/weretiger/number': 2 }),
    },
  );
  expect(sheetOf(tab.getState(), PLAYERS).days[0].items).toEqual([
    { time: 360, place: 'Ward 1', headline: '5 Saan', lines: [] },
    { time: 360, place: 'Marshland', headline: '2 strangers', lines: [] },
  ]);
});

test('a key is found room by room, its monster and its treasure apart', async () => {
  const tab = await openTab();
  const { id } = await tab.play(
    'stockLevel',
    { level: 1, rooms: 1 },
    under('room/1', {
      monster: 1,
      'monster/creature': 1,
      'monster/creature/table-1/dungeon-monsters-1': 4,
      'monster/creature/table-1/dungeon-monsters-1/orc/number': 3,
      treasure: 1,
      'treasure/silver': 4,
      'treasure/gold': 12,
      'treasure/gems': 20,
      'treasure/jewellery': 20,
      'treasure/magic': 20,
    }),
  );
  await tab.toggleFound(id, 'room/1/monster');
  expect(copy(tab, PLAYERS)).toContain('3 orcs');
  expect(copy(tab, PLAYERS)).not.toMatch(/400 sp|level|hp/i);
  await tab.toggleFound(id, 'room/1/treasure');
  expect(summary(tab, PLAYERS)).toMatchObject({ Treasure: '400 sp. In all, 40 gp.', Encounters: '1' });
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
  await tab.addNote(text);
  await tab.saveTables([evenTable('my-row', [text])]);
  await tab.rollTable('my-row');
  const paragraphs = marked
    .lexer(copy(tab))
    .filter(({ type }) => type === 'paragraph')
    .slice(1);
  expect(
    paragraphs.map(({ tokens }) =>
      tokens.map((token) => (['text', 'escape'].includes(token.type) ? token.text : '!')).join(''),
    ),
  ).toEqual([text, text]);
});
