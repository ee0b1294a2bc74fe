import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { addPage, deletePage, pageNamed, renamePage, setFields } from '../../src/game/binder';
import { comingUp } from '../../src/game/calendar';
import { vaultOf } from '../../src/game/campaign/vault';
import { deleteEntry, setTotal } from '../../src/game/core';
import {
  factionNow,
  factionsInPlay,
  setMarks,
  setNeeds,
  setResources,
  setRival,
  setWants,
} from '../../src/game/factions';
import { passDaysInTown } from '../../src/game/ledger';
import { slayPerson } from '../../src/game/people';
import { playersRow } from '../../src/game/players/log';
import { setClock } from '../../src/game/weather';
import { clock } from '../support/rolls';
import { newBrowser, openTab } from '../support/tab';

const dawn = (day) => clock(6, { day });
const [CULT, GUILD] = ['Eel Cult', 'Salt Guild'];

function about(tab) {
  const page = (name = CULT) => pageNamed(tab.state().view, name);
  return {
    ...tab,
    page,
    id: (name = CULT) => page(name).id,
    now: (name = CULT) => factionNow(tab.state().view, page(name)),
    write: (name, fields) => tab.play((context) => void addPage(context, name, `---\n${fields}\n---\n`)),
    turns: () => tab.rows().filter(({ move }) => move === 'rollFactionWeek'),
    news: () => tab.world().news.items.flatMap(({ text, faction }) => (faction ? text : [])),
    /** Sets the clock to a day, and gives the first faction this roll in each turn on the way. */
    passTo: (day, die = 1) => tab.play(setClock(dawn(day)), { 'faction-1/turn': die }),
  };
}

async function withCult(fields = 'goal: the marsh’s ferries\nneeds: 4') {
  const tab = about(await openTab());
  await tab.write(CULT, `kind: faction\n${fields}`);
  return tab;
}

const SIGNS = ['Punts are dear.', 'A ferryman is missing.', 'The ferries fly a new flag.'];

async function withRolledGoal(more = {}) {
  const tab = await withCult('');
  const goal = { wants: 'to own every ferry', needs: 4, signs: SIGNS, ...more };
  await tab.play(
    (context) => void context.logHidden('test', '', '', { is: 'goalSet', faction: tab.id(), goal }),
  );
  return tab;
}

describe('a faction’s fields', () => {
  test.each([
    ['Goal: Wants the ferries.\nMarks: 2/5', 2, 5],
    ['goal: the ferries\nmarks: 1 of 2', 1, 2],
    ['goal:\n  - the ferries\nmarks: ●●●○', 3, 4],
    ['goal: the ferries\nneeds: 4 marks', 0, 4],
    ['goal: the ferries\nneeds: 12\nmarks: lots', 0, 5],
    ['goal: the ferries', 0, 3],
  ])('%j is read', async (fields, marks, needs) => {
    expect((await withCult(fields)).now()).toMatchObject({ goal: { wants: 'the ferries', needs }, marks });
  });

  test.each(['resources: spies, "1,000" eels', 'resources:\n  - spies\n  - \'"1,000" eels\''])(
    '%j is two resources',
    async (fields) => expect((await withCult(fields)).now().resources).toEqual(['spies', '"1,000" eels']),
  );

  test.each(['[[Salt Guild]]', '"[[salt guild|them]]"', 'Salt Guild'])(
    'the rival %s is kept when renamed',
    async (rival) => {
      const tab = await withCult(`rival: ${rival}`);
      await tab.write(GUILD, 'kind: faction');
      await tab.play(renamePage(tab.id(GUILD), 'Salters'));
      expect(tab.now().rival.name).toBe('Salters');
    },
  );

  test('play leaves the page alone, and a field that is changed afterwards counts again', async () => {
    const tab = await withCult('goal: the ferries\nneeds: 4\nmarks: 1\nresources: spies');
    const { text } = tab.page();
    await tab.passTo(7, 3);
    await tab.play(setResources(tab.id(), 'gold'));
    await tab.play(setNeeds(tab.id(), 5));
    expect(tab.now()).toMatchObject({ marks: 2, resources: ['gold'], goal: { needs: 5 } });
    expect(tab.page().text).toBe(text);
    await tab.play(setFields(tab.id(), { goal: 'the mill', marks: 0, needs: 2, resources: 'boats' }));
    expect(tab.now()).toMatchObject({
      marks: 0,
      resources: ['boats'],
      goal: { wants: 'the mill', needs: 2 },
    });
    await tab.undo();
    expect(tab.now()).toMatchObject({ marks: 2, resources: ['gold'], goal: { wants: 'the ferries' } });
  });
});

describe('the weekly turn', () => {
  test('a campaign with no goal has no turn, and nothing coming up', async () => {
    const tab = await withCult('resources: spies');
    await tab.passTo(30);
    expect([tab.turns(), comingUp(tab.state().view), factionsInPlay(tab.state().view)]).toEqual([[], [], []]);
  });

  test('falls at 6 am on every seventh day, and leaves the result and the clock to what passed the time', async () => {
    const tab = await withCult();
    await tab.play(setClock(dawn(7) - 1));
    expect(tab.turns()).toEqual([]);
    expect(comingUp(tab.state().view)).toMatchObject([{ text: 'The factions move', time: dawn(7) }]);
    await tab.play(passDaysInTown(15), { 'faction-1/turn': 4 });
    expect(tab.turns().map(({ time }) => time)).toEqual([7, 14, 21].map(dawn));
    expect(tab.world().clock.time).toBe(dawn(22) - 1);
    expect(tab.entry(tab.state().selected.id).display.place).not.toBe('Factions');
    expect(tab.now().marks).toBe(3);
  });

  test('is not taken again after the clock is set back, and is taken back by Undo', async () => {
    const tab = await withCult();
    await tab.passTo(8, 4);
    await tab.passTo(2);
    expect(comingUp(tab.state().view)[0].time).toBe(dawn(14));
    await tab.passTo(15, 4);
    expect(tab.turns().map(({ time }) => time)).toEqual([7, 14].map(dawn));
    await tab.undo();
    expect([tab.turns().length, tab.now().marks, tab.news().length]).toEqual([1, 1, 1]);
    await tab.redo();
    const reloaded = about(await openTab());
    await reloaded.undo();
    expect([reloaded.turns().length, reloaded.now().marks]).toEqual([1, 1]);
  });

  test('a House that is given a goal on day 100 has no back turns', async () => {
    const tab = about(await openTab());
    const house = tab.state().view.library.table('noble-house').rows[0].label;
    await tab.passTo(100);
    await tab.play(setWants(tab.id(house), 'to own the ferries'));
    await tab.passTo(106, 6);
    expect(tab.turns().map(({ time }) => time)).toEqual([dawn(105)]);
    expect(tab.now(house).marks).toBe(2);
  });

  test('is taken in a campaign that an earlier release stored', async () => {
    const tab = about(await openTab());
    await tab.restore(new Blob([readFileSync('tests/store/fixtures/campaign-format-2.json', 'utf8')]));
    await tab.write(CULT, 'kind: faction\ngoal: the ferries');
    await tab.play(setClock(tab.world().clock.time + 7 * 24 * 60), { 'faction-1/turn': 6 });
    expect([tab.turns().length, tab.now().marks]).toEqual([1, 2]);
  });

  test('counts two resources at most, and two of the rival’s', async () => {
    const tab = await withCult('goal: the ferries\nneeds: 5\nresources: a, b, c, d');
    await tab.passTo(7, 3);
    expect(tab.now().marks).toBe(1);
    await tab.write(GUILD, 'kind: faction\nresources: e, f, g');
    await tab.play(setRival(tab.id(), GUILD));
    await tab.passTo(14, 3);
    expect(tab.now().marks).toBe(1);
    await tab.passTo(21, 4);
    expect(tab.now().marks).toBe(2);
  });

  test('a year’s rest stops taking turns when the goal is reached, and says so', async () => {
    const tab = await withCult();
    await tab.passTo(365, 4);
    expect(tab.turns()).toHaveLength(4);
    expect(tab.now().isReached).toBe(true);
    expect(tab.notice()).toBe('The goal of the Eel Cult is reached.');
    expect(tab.headlines().at(-1)).toBe('The goal of the Eel Cult is reached. 1 mark for the Eel Cult.');
    expect(comingUp(tab.state().view)).toMatchObject([
      { text: '[[Eel Cult]]: decide what comes of its goal' },
    ]);
  });

  test('is secret, and the news of a typed goal does not give it away', async () => {
    const tab = await withCult();
    await tab.passTo(14, 4);
    await tab.play(setMarks(tab.id(), 3));
    const shown = tab.rows().filter((row) => playersRow(tab.state().view, row));
    expect(shown.map(({ display }) => display.place)).not.toContain('Factions');
    expect(tab.copy({ players: true })).not.toContain(CULT);
    expect(tab.news()).toEqual([
      expect.stringContaining('the Eel Cult'),
      expect.stringContaining('the Eel Cult'),
    ]);
    expect(tab.news().join()).not.toContain('ferries');
    expect(tab.copy()).toContain('1 mark for the Eel Cult.');
  });

  test('is not taken by a deleted faction', async () => {
    const tab = await withCult();
    await tab.play(deletePage(tab.id()));
    await tab.passTo(8);
    expect(tab.turns()).toEqual([]);
  });

  test.each([
    [slayPerson, 'Hask is slain'],
    [deletePage, 'Hask is no longer in the campaign'],
  ])('is not taken for a goal whose subject is lost', async (lose, obstacle) => {
    const tab = await withCult('');
    await tab.write('Hask', 'kind: person');
    const goal = {
      wants: 'to ruin Hask',
      needs: 3,
      subject: { kind: 'person', id: tab.id('Hask'), name: 'Hask' },
    };
    await tab.play(
      (context) => void context.logHidden('test', '', '', { is: 'goalSet', faction: tab.id(), goal }),
    );
    await tab.play(lose(tab.id('Hask')));
    await tab.passTo(8);
    expect([tab.turns(), tab.now().obstacle]).toEqual([[], obstacle]);
  });
});

describe('a turn that is changed later', () => {
  test('carries its marks through the later turns, and repeats no news', async () => {
    const tab = await withRolledGoal();
    await tab.play(setClock(dawn(7)), { 'faction-1/turn': 1, 'faction-1/setback': 3 });
    await tab.passTo(21, 4);
    expect(tab.news()).toEqual(SIGNS.slice(0, 2));
    const [first, , last] = tab.turns();
    await tab.play(setTotal(first.id, 'faction-1/turn', 6));
    expect(tab.now()).toMatchObject({ marks: 4, isReached: true });
    expect(tab.notice()).toBe('The goal of the Eel Cult is reached.');
    expect(tab.words(last).headline).toContain('The goal of the Eel Cult is reached.');
    expect(tab.news()).toHaveLength(3);
    expect(new Set(tab.news()).size).toBe(3);
    await tab.play(setTotal(first.id, 'faction-1/turn', 4));
    expect(tab.now()).toMatchObject({ marks: 3, isReached: false });
  });

  test('has still happened when its row is deleted, and does not come again', async () => {
    const tab = await withRolledGoal();
    await tab.passTo(7, 6);
    expect(tab.news()).toEqual(SIGNS.slice(0, 2));
    await tab.play(deleteEntry(tab.turns()[0].id));
    await tab.passTo(2);
    await tab.passTo(8, 6);
    expect([tab.turns(), tab.now().marks]).toEqual([[], 2]);
  });
});

describe('the referee’s changes', () => {
  test('marks are logged, can reach the goal, and are undone', async () => {
    const tab = await withCult();
    await tab.play(setMarks(tab.id(), 4));
    expect(tab.notice()).toBe('The goal of the Eel Cult is reached.');
    await tab.play(setMarks(tab.id(), 3));
    expect(tab.headlines()).toEqual([
      '4 marks added to Eel Cult (4 of 4).',
      '1 mark taken from Eel Cult (3 of 4).',
    ]);
    await tab.undo();
    expect(tab.now().isReached).toBe(true);
  });

  test('rewording a rolled goal keeps its signs, and other words keep only its marks', async () => {
    const tab = await withRolledGoal();
    await tab.play(setMarks(tab.id(), 2));
    await tab.play(setWants(tab.id(), 'to own every ferry by spring'));
    expect(tab.now()).toMatchObject({ marks: 2, goal: { signs: SIGNS } });
    await tab.play(setWants(tab.id(), 'to drown the reeve'));
    expect([tab.now().marks, tab.now().goal]).toEqual([2, { wants: 'to drown the reeve', needs: 4 }]);
  });

  test('a goal that is emptied is dropped, and the next starts with no marks', async () => {
    const tab = await withCult('goal: the ferries\nmarks: 2');
    await tab.play(setWants(tab.id(), ' '));
    expect(tab.now().goal).toBeUndefined();
    await tab.play(setWants(tab.id(), 'the mill'));
    expect(tab.now()).toMatchObject({ marks: 0, goal: { wants: 'the mill' } });
  });

  test('a new rival gets a page, and a faction is not its own', async () => {
    const tab = await withCult();
    await tab.play(setRival(tab.id(), GUILD));
    expect(tab.now().rival).toMatchObject({ name: GUILD, kind: 'faction' });
    await tab.play(setRival(tab.id(), 'eel cult'));
    expect(tab.notice()).toContain('A faction cannot be its own rival.');
  });

  test('a closed goal gives a resource and costs the rival one, and all of it survives a backup', async () => {
    const tab = await withCult('goal: the ferries\nresources: spies');
    await tab.write(GUILD, 'kind: faction\nresources: salt, barges');
    const rivalLoses = { faction: tab.id(GUILD), resource: 'barges' };
    const closed = { faction: tab.id(), wants: 'the ferries', how: 'accepted', gains: 'ferries', rivalLoses };
    await tab.passTo(7, 6);
    await tab.play((context) => void context.logHidden('test', '', '', { is: 'goalClosed', ...closed }));
    const [file] = await tab.backUp();
    newBrowser();
    const other = about(await openTab());
    await other.restore(file);
    expect(other.now()).toMatchObject({ goal: undefined, marks: 0, resources: ['spies', 'ferries'] });
    expect(other.now(GUILD).resources).toEqual(['salt']);
    expect(other.news()).toEqual(tab.news());
    expect(vaultOf(other.state().view).pages[0].about).toEqual(['- **Resources:** spies; ferries']);
  });
});
