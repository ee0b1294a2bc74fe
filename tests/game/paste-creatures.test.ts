import { expect, test } from 'vitest';
import { findWritten, rollGroup } from '../../src/engine/creatures';
import { createDice } from '../../src/engine/dice';
import {
  addPage,
  aloudOf,
  creatureOfPage,
  newPage,
  pageNamed,
  pasteCreatures,
  planCreaturePages,
  renamePage,
  statBlockOf,
  writtenPages,
} from '../../src/game/binder';
import { readCreatures } from '../../src/import';
import { STYLES } from '../import/stat-block-samples';
import { openTab } from '../support/tab';
import { writePage } from '../support/write-page';

async function binder() {
  const tab = await openTab();
  return {
    ...tab,
    paste: (text, choices?) => tab.play(pasteCreatures(readCreatures(text).creatures, choices)),
    plan: (text, choices?) => planCreaturePages(tab.state().view, readCreatures(text).creatures, choices),
    names: () => writtenPages(tab.state().view).map(({ name }) => name),
    page: (name) => pageNamed(tab.state().view, name),
  };
}

const RAT = 'Rat: AC 7, HD 1, Att 1d3\nIt gnaws.';

test.each(STYLES)(
  'the page of a block in %s has the same figures, and can be met',
  async (_, text, expected) => {
    const tab = await binder();
    await tab.paste(text);
    const [page] = writtenPages(tab.state().view, 'creature');
    expect(statBlockOf(page)).toMatchObject({ ...expected, name: expect.any(String) });
    const group = rollGroup(tab.state().library, findWritten(createDice('a'), creatureOfPage(page)));
    expect(group.stats).toMatchObject({ ac: expected.ac, attacks: expected.attacks });
  },
);

test('a bestiary is one move, and its names are tidied and told apart', async () => {
  const tab = await binder();
  await tab.paste(
    `${RAT}\n\n3 ferry wights (AC 5, HD 4, Att 1d4)\n\nRAT\nAC 6, HD 2, Att 1d6\n\n${RAT} It swims.`,
  );
  expect(tab.names()).toEqual(['Rat', 'Ferry wight', 'Rat (2)']);
  expect(tab.page('Rat').body).toBe(`${RAT}\n\n${RAT} It swims.\n`);
  await tab.store.undo();
  expect(tab.names()).toEqual([]);
});

test('pasting again makes no twin, even of a page that was renamed and written on', async () => {
  const tab = await binder();
  const text = `${RAT}\n\nAC 2, HD 9, Att 3d6`;
  await tab.paste(text, { 1: { name: 'The Thing' } });
  await tab.play(renamePage(tab.page('Rat').id, 'Wharf rat'));
  await tab.play(writePage(tab.page('Wharf rat').id, 'Mine. AC 7, HD 1, Att 1d3'));
  await tab.paste(text);
  expect(tab.names()).toEqual(['Wharf rat', 'The Thing']);
  expect(tab.page('Wharf rat').body).toBe('Mine. AC 7, HD 1, Att 1d3');
});

test('a page with text is left alone, and one with only a name gets the block', async () => {
  const tab = await binder();
  await tab.play((context) => addPage(context, 'rat', 'My own rat.'));
  await tab.play(newPage('person', 'Orsa', { at: 'Ward 2' }));
  await tab.paste(`${RAT}\nOrsa: AC 4, HD 3, Att 1d8`);
  expect(tab.names()).toEqual(['rat', 'Orsa']);
  expect(tab.page('rat').text).toBe('My own rat.');
  expect(tab.page('Orsa')).toMatchObject({ kind: 'person', text: expect.stringMatching(/Ward 2[^]*AC 4/) });
});

test('nothing is made while a creature has no name, unless that one is left out', async () => {
  const tab = await binder();
  const text = `${RAT}\n\nAC 2, HD 9, Att 3d6`;
  expect(tab.plan(text).map(({ fate }) => fate)).toEqual(['new', 'faulty']);
  await tab.paste(text);
  expect(tab.state().notice.text).toContain('needs a name');
  expect(tab.names()).toEqual([]);
  await tab.paste(text, { 1: { isLeftOut: true } });
  expect(tab.names()).toEqual(['Rat']);
});

test('figures that were set as a quote are not read aloud', async () => {
  const tab = await binder();
  await tab.paste('## Eft\n> A wet glimmer.\n\n> It fears salt.\n> **AC** 7, **HD** 1, **Att** 1d3');
  expect(aloudOf(tab.page('Eft'))).toBe('A wet glimmer.');
});
