import { expect, test } from 'vitest';
import { showHandoutAction } from '../../src/features/binder/files/actions';
import { addPage, addPictures, deletePage, pageNamed, pictureNamed } from '../../src/game/binder';
import { markSeen } from '../../src/game/core';
import { playersView, playersWindowView } from '../../src/game/players';
import { openTab } from '../support/tab';
import { writePage } from '../support/write-page';

const TEXT = `> A note from [[Vashti Crake|the abbess]]. %%She lies.%%
> ![[vashti-seal.png]]

It is forged. ![[lair.png]]`;

async function withLetter(text = TEXT) {
  const tab = await openTab();
  await tab.play((context) => addPage(context, 'Vashti’s bait', ''));
  const page = () => pageNamed(tab.state().view, 'Vashti’s bait');
  const files = ['vashti-seal.png', 'lair.png'].map((name) => ({ name, data: 'data:image/png;base64,AA==' }));
  await tab.play(addPictures(page().id, files));
  await tab.play(writePage(page().id, text));
  const action = () => showHandoutAction(tab.state(), page());
  const inWindow = () => playersWindowView(tab.state().view, { entry: tab.rows().at(-1) });
  return { tab, page, action, inWindow, click: () => action().run(tab.store) };
}

test('the players get what is quoted, with no title, no link’s target and no other picture', async () => {
  const { tab, click, inWindow } = await withLetter();
  await click();
  const pictures = [pictureNamed(tab.state().view, 'vashti-seal.png').id];
  expect(inWindow().handout).toEqual({ text: 'A note from the abbess.', pictures });
  expect(playersView(tab.state().view, tab.rows()).pictures).toEqual(pictures);
  const copy = tab.copy({ players: true });
  expect(copy).toContain('The party was shown this: “A note from the abbess.”');
  expect(copy + JSON.stringify(inWindow())).not.toMatch(/vashti|lies|forged|lair/i);
  await tab.play(markSeen(tab.rows().at(-1).id, false));
  expect(inWindow().handout).toBeUndefined();
  expect(playersView(tab.state().view, tab.rows()).pictures).toEqual([]);
});

test('a handout is logged once until it changes, and stays as it was shown', async () => {
  const { tab, page, action, click } = await withLetter('> Come at dusk.');
  for (const isOn of [true, false, true]) {
    await click();
    expect([action().isOn, tab.rows().length]).toEqual([isOn, 1]);
  }
  await tab.play(writePage(page().id, '> Come at dawn.'));
  expect(action().isOn).toBe(false);
  await click();
  await tab.play(deletePage(page().id));
  expect(tab.copy({ players: true })).toMatch(/Come at dusk[^]*Come at dawn/);
});

test('a page with nothing quoted says how to quote, and logs nothing', async () => {
  const { tab, click } = await withLetter('> [!secret] A trap.');
  await click();
  expect([tab.notice(), tab.rows()]).toEqual([expect.stringContaining('Start a line with >'), []]);
});
