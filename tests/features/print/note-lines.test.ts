import { marked } from 'marked';
import { expect, test } from 'vitest';
import { addNote } from '../../../src/game/log';
import { openTab } from '../../support/tab';

test('a note’s lines are kept in Markdown, and none of them becomes markup', async () => {
  const tab = await openTab();
  await tab.play(addNote('Owed:\n- salt\n2. rope\n\n    # tar\n---'));
  expect(marked.parse(tab.copy())).toContain('Owed:<br>- salt<br>2. rope<br># tar<br>---');
});
