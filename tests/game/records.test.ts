import { describe, expect, test } from 'vitest';
import { loadLibrary } from '../../src/engine';
import { rowsOf } from '../../src/features/log/rows';
import { deleteSession, newSession, nextName, rename } from '../../src/game/campaign/sessions';
import { BUILDING, editBuilding } from '../../src/game/city/buildings';
import { CITY_ENCOUNTER } from '../../src/game/city/wards';
import { deleteEntry } from '../../src/game/core/remove';
import { rerollLine, setTotal } from '../../src/game/core/revise';
import { changeSettings } from '../../src/game/core/start-play';
import { TURN } from '../../src/game/dungeon/keys';
import { isStale, readReactionAgain } from '../../src/game/encounter/reactions';
import { addNote } from '../../src/game/log/notes';
import { MARSH_ENCOUNTER } from '../../src/game/marsh/march-rolls';
import { addMember, editMember } from '../../src/game/party/members';
import { TABLE } from '../../src/game/tables/rolling';
import { saveTables } from '../../src/game/tables/saving';
import { markFound } from '../../src/game/treasure/finds';
import { HOARD } from '../../src/game/treasure/hoards';
import { knownLairs, lairMeant } from '../../src/game/treasure/lair-types';
import { coins } from '../support/givens';
import { library, packs } from '../support/library';
import { evenTable } from '../support/packs';
import { clock } from '../support/rolls';
import { openTab, things } from '../support/tab';
import { writePage } from '../support/write-page';

const search = (tab, query) =>
  rowsOf(tab.state().view, tab.state().entries, query, 'all').map((entry) => tab.words(entry).headline);

describe('Undo', () => {
  test('names what it takes back after a reload, says what it did, and can be redone after another', async () => {
    await (await openTab()).roll(TURN, { level: 1 }, { check: 1 });
    const tab = await openTab();
    expect(tab.state().undo).toBe('Dungeon level 1: A quiet turn');
    await tab.undo();
    expect([tab.world().clock.time, tab.rows(), tab.notice()]).toEqual([
      clock(6),
      [],
      expect.stringMatching(/^Undid .*quiet turn.*6 am/),
    ]);
    const later = await openTab();
    expect(later.state().redo).toBe('Dungeon level 1: A quiet turn');
    await later.redo();
    expect([later.world().clock.time, later.headlines()]).toEqual([
      clock(6, { minute: 10 }),
      ['A quiet turn'],
    ]);
  });

  test('returns a member who was removed, and leaves the last roll', async () => {
    const tab = await openTab();
    await tab.play(addMember());
    await tab.play(addNote('Setting out'));
    await tab.play(editMember(things(tab, 'member')[0].id, { deleted: true }));
    await tab.undo();
    expect([tab.state().settings.party.members, tab.headlines()]).toEqual([
      [{ name: 'Member 1' }],
      ['Setting out'],
    ]);
  });

  test('takes back a write that no read came before', async () => {
    const tab = await openTab();
    const { campaign } = tab.state();
    await tab.play((context) => context.put('campaigns', { ...campaign, charisma: 18 }));
    await tab.undo();
    expect(tab.state().campaign.charisma).toBe(9);
  });

  test('removes the building that a roll made, which deleting its entry does not', async () => {
    await (await openTab()).roll(BUILDING, { ward: 1 });
    const tab = await openTab();
    await tab.undo();
    expect(things(tab, 'building')).toEqual([]);
    await tab.redo();
    await tab.play(deleteEntry(tab.rows()[0].id));
    expect(things(tab, 'building')).toHaveLength(1);
  });
});

test('a building’s name and note are in the log, the search and the print, and a new building has none', async () => {
  const tab = await openTab();
  const entry = await tab.roll(BUILDING, { ward: 1 }, { building: 1 });
  const { id } = tab.held(entry, 'building');
  await tab.play(editBuilding(id, { name: 'The Dented Helm' }));
  await tab.play(writePage(id, 'Buys eel skins'));
  expect(search(tab, 'eels')).toEqual(['The Dented Helm, armorer']);
  expect(tab.copy()).toMatch(/The Dented Helm.*Buys eel skins/s);
  expect(tab.copy({ players: true })).not.toContain('eel');
  await tab.play(rerollLine(entry.id, ['building']));
  expect([things(tab, 'building').map(({ name }) => name), search(tab, 'helm dented')]).toEqual([
    [undefined],
    [],
  ]);
});

test('a search finds what a referee means', async () => {
  const tab = await openTab();
  await tab.play(markFound((await tab.roll(HOARD, { type: 'G' }, coins({ gold: 10000 }))).id));
  await tab.roll(
    HOARD,
    { type: 'B' },
    { ...coins({}), gems: 1, 'gems/number': 1, 'gems/1': 15, 'gems/1/step': 2 },
  );
  await tab.play(addNote('O’Hara keeps the café, and is owed 100,000 gp'));
  const [gold, gems, note] = ['A hoard worth 10,000 gp', 'A hoard worth 100 gp', tab.headlines()[3]];
  expect(search(tab, 'gems')).toEqual([gems]);
  for (const query of ['gold', 'found', '10000', '10,000'])
    expect(search(tab, query)).toEqual(['Found: 10,000 gp', gold]);
  for (const query of ["O'Hara", 'ohara', 'cafe', 'CAFÉ']) expect(search(tab, query)).toEqual([note]);
});

test.each([
  ['dwarves', 'G'],
  ['Elves', 'E'],
  ['ancient red dragon', 'H2'],
  ['mermen', 'A-water'],
  ['pixies', 'C'],
  ['trol', 'D'],
  ['S', undefined],
  ['Smaug', undefined],
])('the lair meant by “%s” is of type %s', (typed, type) => {
  expect(lairMeant(knownLairs(library, new Map()), typed)?.type).toBe(type);
});

test('a corrected charisma reads the same reaction die again, on request', async () => {
  const tab = await openTab();
  const met = await tab.roll(CITY_ENCOUNTER, { ward: 1 }, { establishment: 3, reaction: 40 });
  const isOffered = () => isStale(tab.held(met, 'reaction'), tab.state().settings.party);
  expect(isOffered()).toBe(false);
  await tab.play(changeSettings('the party', { charisma: 18 }));
  expect(isOffered()).toBe(true);
  await tab.play(readReactionAgain(met.id));
  expect([isOffered(), tab.words(met).lines.find(({ label }) => label === 'Reaction').detail]).toEqual([
    false,
    'rolled 40, +20 charisma = 60',
  ]);
});

test('an entry whose table has since changed stands, and a new one is offered', async () => {
  const tab = await openTab();
  await tab.play(saveTables([evenTable('my-omens', ['A crow', 'A comet'])]));
  const entry = await tab.roll(TABLE, { table: 'my-omens' }, { row: 1 });
  await tab.play(saveTables([evenTable('my-omens', ['A raven'])]));
  await tab.play(rerollLine(entry.id, ['row']));
  expect(tab.rows()).toEqual([entry]);
  await tab.accept(/new entry/);
  expect(tab.headlines()).toEqual(['A crow', 'A raven']);
});

test('a field added to a creature does not freeze an older entry', async () => {
  const troll = 'creature/monsters/marsh-monsters';
  const { id } = await (await openTab()).roll(MARSH_ENCOUNTER, undefined, { creature: 62, [troll]: 86 });
  const later = structuredClone(packs);
  for (const { rows } of later.flatMap(({ tables }) => tables))
    for (const { creature } of rows) if (creature) creature.note ??= 'Smells of peat';
  const tab = await openTab(loadLibrary(later));
  await tab.play(setTotal(id, `${troll}/troll/number`, 3));
  expect(tab.headlines()).toEqual(['3 trolls']);
});

test('a session’s name is never blank or another’s', async () => {
  const tab = await openTab();
  const first = tab.state().session.id;
  await tab.play(newSession('Session 2'));
  for (const [name, cause] of [
    ['session 2', /already/],
    [' \u200b ', /blank/],
  ]) {
    await tab.play(rename('sessions', first, name));
    expect(tab.notice()).toMatch(cause);
  }
  await tab.play(deleteSession(first, true));
  expect(nextName('Session', [tab.state().session])).toBe('Session 3');
});

test('a note past the limit is refused', async () => {
  const tab = await openTab();
  await tab.play(addNote('x'.repeat(1_000_000)));
  expect([tab.rows(), tab.notice()]).toEqual([[], expect.stringMatching(/at most 10,000 characters/)]);
});
