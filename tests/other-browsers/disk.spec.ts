import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import type { TestServer } from '../support/server';
import { PATIENCE } from './driver';
import { test } from './fixtures';
import { button, byCss, byRole, region, type Tab } from './tab';

const rows = byCss('[role=log] article');
const savedStatus = byCss('[title="Where your data is kept"]');

async function rollAndNote(tab: Tab, panel: string, note: string) {
  await tab.press(button('Roll', region(panel)));
  await tab.enter(byRole('textbox', 'Note'), note);
  await tab.expectText(rows).toContain(note);
}

async function journalOf(server: TestServer) {
  const files = (await server.files('journal')).filter((file) => file.endsWith('.jsonl'));
  return (await Promise.all(files.map((file) => readFile(file, 'utf8')))).join();
}

const expectOnDisk = (server: TestServer, text: string) =>
  expect(async () => expect(await journalOf(server)).toContain(text)).toPass(PATIENCE);

/** Runs in the page. Gives the names of the databases that it erased. */
async function eraseStorage() {
  localStorage.clear();
  sessionStorage.clear();
  const names = (await indexedDB.databases()).map(({ name }) => name);
  for (const name of names)
    await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
  return names;
}

test('play reaches the disk, goes on with the server stopped, and comes back to an emptied browser', async ({
  tab,
  server,
}) => {
  await test.step('play with the server running', async () => {
    await rollAndNote(tab, 'Lair treasure', 'The ferryman lied');
    await expectOnDisk(server, 'The ferryman lied');
    await tab.expectText(savedStatus).toBe('Saved to disk');
  });

  await test.step('reload and play with the server stopped', async () => {
    const before = await tab.texts(rows);
    await tab.expect('navigator.serviceWorker.controller?.state').toBe('activated');
    await server.stop();
    await tab.visit(server.url);
    await tab.expectText(rows).toBe(before.join('\n'));
    await rollAndNote(tab, 'Dungeon', 'Played with no server');
    await tab.expect(`${rows}.length`).toBe(4);
    await tab.expectText(savedStatus).toBe('In browser only');
    const fonts = `[...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family)`;
    await tab.expect(`${fonts}.sort().join()`).toMatch(/Source Sans.*Source Serif/);
    expect(await journalOf(server)).not.toContain('Played with no server');
  });

  await test.step('start the server again', async () => {
    await server.resume();
    await expectOnDisk(server, 'Played with no server');
    await tab.expectText(savedStatus).toBe('Saved to disk');
  });

  await test.step('empty the browser', async () => {
    const played = await tab.texts(rows);
    await tab.expectNoErrors();
    // A picture has the same storage as the screen, and runs nothing that could write to it again.
    await tab.driver.visit(`${server.url}icon-192.png`);
    expect(await tab.driver.run(`(${eraseStorage})()`)).toContain('referee-screen');
    await tab.visit(server.url);
    await tab.expectText(rows).toBe(played.join('\n'));
  });
});
