import { describe, expect, test, vi } from 'vitest';
import { Typing } from '../../src/features/binder/typing';
import {
  addPage,
  addText,
  deletePage,
  findPages,
  keepText,
  newPage,
  pageLinked,
  pageNamed,
  pagesOf,
  pagesToLink,
  proseOf,
  renamePage,
  rivalTexts,
  setFields,
  summaryOf,
  takeText,
  typeOnPage,
  whatNames,
  writeFields,
} from '../../src/game/binder';
import { bringBackRecord } from '../../src/game/campaign';
import { editBuilding, BUILDING } from '../../src/game/city/buildings';
import { renameDungeon } from '../../src/game/dungeon/edits';
import { LEVEL } from '../../src/game/dungeon/stocking';
import { addNote } from '../../src/game/log';
import { newBrowser, openTab } from '../support/tab';
import { writePage } from '../support/write-page';

async function binderWith(files = {}) {
  const tab = await openTab();
  for (const [name, text] of Object.entries(files)) await tab.play((context) => addPage(context, name, text));
  const page = (name) => pageNamed(tab.state().view, name);
  return {
    ...tab,
    page,
    rivals: (name) => rivalTexts(tab.state().records.list('versions'), page(name)),
    take: async (other) => tab.restore((await other.backUp())[0]),
    /** Opens a page's box. The window's events are not needed. */
    edit(name) {
      vi.stubGlobal('addEventListener', () => undefined);
      const typing = new Typing(tab.store, page(name));
      typing.start();
      const enter = (text) => (typing.type(text), typing.save(), tab.store.flush());
      const leave = () => (typing.leave(), tab.store.flush());
      return { typing, enter, leave, text: () => typing.box.getState().text };
    },
  };
}

describe('renaming', () => {
  test('rewrites links in bodies and fields, and one Undo takes it all back', async () => {
    const ferry =
      '---\nat: [[pike landing]]\nsee:\n  - "[[Pike Landing|home]]" # why\n  - x\ntitle: Pike Landing\n---\nFrom [[PIKE landing#Quay|the quay]] to [[Pike Landing East]].';
    const tab = await binderWith({
      'Pike Landing': 'See [[Pike Landing]].',
      Ferry: ferry,
      Orla: '---\nat: Pike Landing\n---\n',
    });
    const name = 'Pike’s "End": $& Quay';
    await tab.play(renamePage(tab.page('Pike Landing').id, name));
    expect(tab.page(name).body).toBe(`See [[${name}]].`);
    expect(tab.page('Ferry').body).toBe(`From [[${name}#Quay|the quay]] to [[Pike Landing East]].`);
    expect(Object.fromEntries(tab.page('Ferry').fields)).toEqual({
      at: [`[[${name}]]`],
      see: [`[[${name}|home]]`, 'x'],
      title: ['Pike Landing'],
    });
    expect(tab.page('Ferry').text).toContain('# why');
    expect(tab.page('Orla').fields.get('at')).toEqual([name]);
    expect(pageLinked(tab.state().view, 'pike landing').name).toBe(name);
    await tab.undo();
    expect(tab.page('Ferry').text).toBe(ferry);
    expect(tab.page(name)).toBeUndefined();
  });

  test('of a page that was named after its hex leaves all that is in the hex there', async () => {
    const tab = await binderWith({
      '0107': '---\nat: "0107"\n---\n',
      Orla: '---\nat: "[[0107]]"\n---\n[[0107]]',
    });
    await tab.play(renamePage(tab.page('0107').id, 'Pike Landing'));
    expect(tab.page('Pike Landing').text).toBe('---\nat: "0107"\n---\n');
    expect(tab.page('Orla').text).toBe('---\nat: "[[0107]]"\n---\n[[Pike Landing]]');
  });

  test('works for a notable who has no record yet', async () => {
    const tab = await binderWith();
    const { id, name } = pagesOf(tab.state().view).find(({ kind }) => kind === 'person');
    await tab.play((context) => addPage(context, 'Debts', `Ask [[${name}]].`));
    await tab.play(renamePage(id, 'Old Tam'));
    expect([tab.page('Old Tam').id, tab.page('Debts').body]).toEqual([id, 'Ask [[Old Tam]].']);
    expect(whatNames(tab.state().view, tab.page('Old Tam')).pages).toEqual([tab.page('Debts')]);
  });

  test('a dungeon and a building keep their links, from the page or from their own tabs', async () => {
    const tab = await binderWith();
    const level = await tab.roll(LEVEL, {
      level: 1,
      rooms: 3,
      placed: { 2: { text: 'A bill from [[debts]].' } },
    });
    await tab.roll(BUILDING, { ward: 1 });
    const pages = pagesOf(tab.state().view);
    const [dungeon, shop] = ['place', 'building'].map((is) => pages.find(({ record }) => record.is === is));
    await tab.play((context) => addPage(context, 'Debts', `[[${dungeon.name}]], [[${shop.name}]]`));
    await tab.play(renamePage(dungeon.id, 'The Sump'));
    await tab.play(renamePage(shop.id, 'Hob’s'));
    expect([tab.page('The Sump').id, tab.page('Hob’s').id]).toEqual([dungeon.id, shop.id]);
    await tab.play(renameDungeon(level.id, 'The Well'));
    await tab.play(editBuilding(shop.id, { name: 'Tam’s' }));
    expect(tab.page('Debts').body).toBe('[[The Well]], [[Tam’s]]');
    await tab.play(renamePage(tab.page('Debts').id, 'Bills'));
    expect(whatNames(tab.state().view, tab.page('Bills')).others).toMatchObject([
      { name: expect.stringMatching(/^The Well.*room 2$/), to: { id: level.id } },
    ]);
  });

  test.each([
    ['ferry', /called Ferry already/],
    ['Room #4', /link could not hold/],
    ['a|b', /link could not hold/],
    ['notes.md', /link could not hold/],
    [' ', /needs a name/],
  ])('refuses “%s”, as New does', async (name, why) => {
    const tab = await binderWith({ Orla: '', Ferry: '' });
    for (const move of [renamePage(tab.page('Orla').id, name), newPage('note', name)]) {
      await tab.play(move);
      expect(tab.notice()).toMatch(why);
    }
    expect(
      tab
        .state()
        .entities.map((page) => page.name)
        .sort(),
    ).toEqual(['Ferry', 'Orla']);
  });
});

test('a half-typed link offers names by their start, then by a word, then by any part', async () => {
  const tab = await binderWith({ Azzo: '', 'Old Zzoë': '', 'Zzoe’s Mill': '', Orla: '' });
  expect(pagesToLink(tab.state().view, 'ZZO', 8).map(({ name }) => name)).toEqual([
    'Zzoe’s Mill',
    'Old Zzoë',
    'Azzo',
  ]);
});

test.each([
  ['on a line of its own', 'She rows.\nORLA\nRumour: She is rich.\nShe sings.', 'She rows. She sings.'],
  ['after a name', 'She rows.\n\nOrla: ORLA', 'She rows.'],
  ['in a quote', '> ORLA', '> ORLA'],
  [
    'in a sentence',
    'At night she has two guards (ORLA) at the door.',
    'At night she has two guards (ORLA) at the door.',
  ],
])('of a stat block %s, the text above the rows loses only what they show', async (_, body, left) => {
  const filled = (text) => text.replace('ORLA', 'AC 6, HD 2 (9hp), Att 1 × oar (1d6), MV 120’ (40’), ML 8');
  const tab = await binderWith({ Orla: `---\nkind: person\n---\n${filled(body)}` });
  expect(proseOf(tab.page('Orla')).prose.replace(/\s+/g, ' ').trim()).toBe(filled(left));
});

test('a search gives the page of that very name first, however many others hold it', async () => {
  const tab = await binderWith({ Debts: 'Zzo owes.', 'Letter to Zzo': '', 'Zzo Mill': '', Zzo: '' });
  const found = (most) => findPages(tab.state().view, 'zzo', most).map(({ name }) => name);
  expect([found(1), found(9)]).toEqual([['Zzo'], ['Zzo', 'Zzo Mill', 'Letter to Zzo', 'Debts']]);
});

test('a page from Obsidian is read without its title, with its fields filled in, and summed up by its prose', async () => {
  const rest = '> [!infobox]\n> RACE `=this.age`\n\n```dataview\nLIST\n\nFROM #npc\n```\nShe rows.';
  const tab = await binderWith({
    Orla: `---\nRace: Elf\n---\n# Orla\n${rest.replace('RACE', '`= this.race`')}`,
  });
  expect(proseOf(tab.page('Orla')).prose.trim()).toBe(rest.replace('RACE', 'Elf'));
  expect([summaryOf(tab.page('Orla').text), summaryOf('# Gone')]).toEqual(['She rows.', 'Gone']);
});

test('a link in a note is plain words for the players, and on paper', async () => {
  const tab = await binderWith();
  await tab.play(addNote('Met [[The Eel Queen|a beggar]] at [[Pike Landing]].'));
  expect(tab.rows()[0].display.players.headline).toBe('Met a beggar at Pike Landing.');
  expect(tab.copy()).toContain('Met a beggar at Pike Landing.');
});

describe('typing', () => {
  test('250 saves are one step of Undo, which shows in the box', async () => {
    const tab = await binderWith({ Orla: 'Old.' });
    const { enter, text } = tab.edit('Orla');
    for (let count = 1; count <= 250; count++) await enter(`Old.${'x'.repeat(count)}`);
    await tab.undo();
    expect([text(), tab.page('Orla').body]).toEqual(['Old.', 'Old.']);
    await tab.redo();
    expect(text()).toHaveLength(254);
    await tab.undo();
    await tab.undo();
    expect(tab.page('Orla')).toBeUndefined();
  });

  test('loses nothing to a row’s control, or to a tab that saved first', async () => {
    const tab = await binderWith({ Orla: 'One.\nTwo.' });
    const other = await binderWith();
    const { id } = tab.page('Orla');
    const { typing, enter, text } = tab.edit('Orla');
    typing.type('One.\nTwo. Mine');
    await tab.play(setFields(id, { standing: 5 }));
    expect(text()).toBe('One.\nTwo. Mine');
    await Promise.all([other.edit('Orla').enter('Theirs. One.\nTwo.'), enter('One.\nTwo. Mine.')]);
    await vi.waitFor(() => expect(text()).toBe('Theirs. One.\nTwo. Mine.'));
    expect(tab.page('Orla').text).toBe('---\nstanding: 5\n---\nTheirs. One.\nTwo. Mine.');
  });

  test('past the limit stays in the box, and is saved once it is shortened', async () => {
    const tab = await binderWith({ Orla: 'Old.' });
    const { typing, enter } = tab.edit('Orla');
    await enter('x'.repeat(100_001));
    expect(typing.box.getState()).toEqual({
      text: 'x'.repeat(100_001),
      fault: expect.stringContaining('100,000'),
    });
    expect(tab.page('Orla').body).toBe('Old.');
    await enter('x'.repeat(100_000));
    expect([typing.box.getState().fault, tab.page('Orla').body.length]).toEqual([undefined, 100_000]);
  });

  test('a whole file sets its fields, and keeps the page’s others', async () => {
    const tab = await binderWith({ Orla: '---\nKind: note\nat: "0107"\n---\n' });
    const { enter, leave, text } = tab.edit('Orla');
    await enter('---\nkind: person\nsheet:\n  str: 9\n---\nShe rows.');
    await leave();
    expect(tab.page('Orla').text).toBe('---\nat: "0107"\nkind: person\nsheet:\n  str: 9\n---\nShe rows.');
    expect(text()).toBe('She rows.');
  });

  test('fields that are half written stay in the box until it is left, and one Undo takes them back', async () => {
    const tab = await binderWith({ Orla: '---\nkind: person\n---\n' });
    const { enter, leave, text } = tab.edit('Orla');
    await enter('---\nkind: crea\n---\n');
    expect([text(), tab.page('Orla').kind]).toEqual(['---\nkind: crea\n---\n', 'person']);
    await enter('---\nkind: creature\n---\nShe bites.');
    await leave();
    expect([text(), tab.page('Orla').kind]).toEqual(['She bites.', 'creature']);
    await tab.undo();
    expect(tab.page('Orla').text).toBe('---\nkind: person\n---\n');
  });

  test('a heading between two rules is not taken for fields', async () => {
    const tab = await binderWith({ Orla: '' });
    await tab.play(typeOnPage(tab.page('Orla').id, { base: '', text: '---\n# Orla\n---\nShe rows.' }));
    expect(tab.page('Orla').body).toBe('---\n# Orla\n---\nShe rows.');
  });

  test('fields that are not YAML are refused', async () => {
    const tab = await binderWith({ Orla: '---\nkind: person\n---\nShe rows.' });
    await tab.play(writeFields(tab.page('Orla').id, 'just words'));
    expect([tab.notice(), tab.page('Orla').kind]).toEqual([expect.stringContaining('colon'), 'person']);
    await tab.play(writeFields(tab.page('Orla').id, 'kind: item'));
    expect(tab.page('Orla').text).toBe('---\nkind: item\n---\nShe rows.');
  });
});

describe('a swap of backups', () => {
  async function twoMachines() {
    const desk = await binderWith({ Orla: 'She rows.\n\nShe is poor.' });
    newBrowser();
    const laptop = await binderWith();
    await laptop.take(desk);
    return { desk, laptop, id: desk.page('Orla').id };
  }

  test('does not offer a text that was only out of date', async () => {
    const { desk, laptop, id } = await twoMachines();
    await desk.edit('Orla').enter('She sails.');
    await desk.play(writePage(id, 'She swims.'));
    await desk.take(laptop);
    await laptop.take(desk);
    for (const tab of [desk, laptop])
      expect([tab.page('Orla').body, tab.rivals('Orla')]).toEqual(['She swims.', []]);
  });

  test('offers a text that differs only in part of a number', async () => {
    const { desk, laptop, id } = await twoMachines();
    await desk.play(writePage(id, 'She has 8 oars.'));
    await new Promise((resolve) => setTimeout(resolve, 5));
    await laptop.play(writePage(id, 'She has 18 oars.'));
    await desk.take(laptop);
    expect(desk.rivals('Orla')).toEqual(['She has 8 oars.']);
  });

  const OLDER = '---\nstanding: 5\n---\nShe rows.\n\nShe is rich.';
  const NEWER = 'She rows.\n\nShe is dead.';

  test.each([
    ['used', takeText, OLDER],
    ['added', addText, '---\nstanding: 5\n---\nShe rows.\n\nShe is dead.\n\nShe is rich.'],
    ['set aside', keepText, NEWER],
  ])('offers a rival text on both sides, until it is %s', async (_, choose, outcome) => {
    const { desk, laptop, id } = await twoMachines();
    await desk.play(typeOnPage(id, { base: desk.page('Orla').body, text: OLDER }));
    await new Promise((resolve) => setTimeout(resolve, 5));
    await laptop.play(writePage(id, NEWER));
    await desk.take(laptop);
    await laptop.take(desk);
    for (const tab of [desk, laptop])
      expect([tab.page('Orla').text, tab.rivals('Orla')]).toEqual([NEWER, [OLDER]]);
    await desk.play(choose(id, OLDER));
    await desk.undo();
    expect(desk.rivals('Orla')).toEqual([OLDER]);
    await desk.play(choose(id, OLDER));
    await laptop.take(desk);
    for (const tab of [desk, laptop])
      expect([tab.page('Orla').text, tab.rivals('Orla')]).toEqual([outcome, []]);
  });
});

test('a deleted page comes back, under another name if its own is taken', async () => {
  const tab = await binderWith({ Orla: 'The first.' });
  const { id } = tab.page('Orla');
  await tab.play(deletePage(id));
  await tab.play(newPage('person', 'Orla'));
  await tab.play(bringBackRecord('things', id));
  expect([tab.page('Orla').body, tab.page('Orla 2').body]).toEqual(['', 'The first.']);
});

test('a page’s summary leaves out its dated lines, unless it has nothing else', () => {
  expect(summaryOf('A ferrywoman.\n\n- in 3 days: her ferry burns\n\nShe owes money.')).toBe(
    'A ferrywoman. She owes money.',
  );
  expect(summaryOf('Day 12: the flood')).toBe('Day 12: the flood');
});

test.each([
  ['Each night: the bell rings.\n\nIt is cracked.', 'Each night: the bell rings. It is cracked.'],
  ['Monthly: a fair is held.\n\nIt is poor.', 'Monthly: a fair is held. It is poor.'],
  ['A ferrywoman.\n\n- in 3 days: her ferry\n  burns down\n\nShe owes.', 'A ferrywoman. She owes.'],
  ['A ferrywoman.\n- in 3 days: her ferry burns %%or\nsinks%%', 'A ferrywoman.'],
  ['# The flood\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\nDay 12: the flood', 'Day 12: the flood'],
])('a page’s summary keeps what recurs, and no scrap of an event or a table: %j', (text, summary) => {
  expect(summaryOf(text)).toBe(summary);
});
