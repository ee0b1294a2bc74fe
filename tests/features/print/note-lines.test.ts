import { marked } from 'marked';
import { expect, test } from 'vitest';
import { addNote } from '../../../src/game/log';
import { markFound } from '../../../src/game/treasure';
import { HOARD } from '../../../src/game/treasure/hoards';
import { coins } from '../../support/givens';
import { openTab } from '../../support/tab';

test('a note’s lines are kept in Markdown, and none of them becomes markup', async () => {
  const tab = await openTab();
  await tab.play(addNote('Owed:\n- salt\n2. rope\n\n    # tar\n---'));
  expect(marked.parse(tab.copy())).toContain('Owed:<br>- salt<br>2. rope<br># tar<br>---');
});

test('they are kept in the brief log of a played session too', async () => {
  const tab = await openTab();
  await tab.play(markFound((await tab.roll(HOARD, { type: 'B' }, coins({ gold: 3000 }))).id));
  await tab.play(addNote('Owed:\n- salt\n\n2. rope'));
  expect(marked.parse(tab.copy())).toContain('<strong>Owed:<br>- salt<br>2. rope</strong>');
});
