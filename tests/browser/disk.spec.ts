import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { roll } from '../../src/game/core/rolls';
import { stockPicture } from '../../src/game/dungeon';
import { markFound } from '../../src/game/treasure/finds';
import { HOARD } from '../../src/game/treasure/hoards';
import { coins } from '../support/givens';
import {
  addNote,
  alert,
  backUp,
  banner,
  button,
  clearSiteData,
  clock,
  closeDialog,
  dialog,
  download,
  entries,
  more,
  openLedger,
  openTab,
  press,
  reload,
  restore,
  restoreInput,
  roll as rollPanel,
  savedStatus,
  savedToDisk,
  sessionButton,
  setClock,
  startNew,
  upload,
  visit,
} from './controls';
import { expect } from './fixtures';
import { openPlayersWindow, Scene } from './scenes';
import { test } from './static-host';

/** Opens a campaign of five sessions, with 2,000 gp found in the first, in a page that has read only the last two. */
async function oldCampaign(page) {
  const scene = new Scene();
  scene.play(markFound(scene.roll(HOARD, { type: 'B' }, coins({ gold: 2000 }))));
  scene.age(4);
  scene.play(roll(HOARD, { type: 'B' }), coins({ gold: 1000 }));
  await scene.open(page);
  await reload(page);
  await reload(page);
  return scene.backup();
}

const expectPurse = async (page) => expect(await openLedger(page)).toContainText('The purse holds 2,000 gp');
const counts = ({ campaigns, entries, rolls }) => [campaigns.length, entries.length, rolls.length];
const backedUp = async (page) => counts(JSON.parse((await backUp(page)).text));

async function deleteCampaign(page, name) {
  await sessionButton(page).click();
  await button(page, `Delete ${name}`).click();
  await press(dialog(page, `Delete “${name}”?`), 'Delete the campaign');
  await closeDialog(page);
}

test.describe('with the server', () => {
  test('the command says where the data is, and another command on that folder serves it after a kill', async ({
    server,
    newTab,
    otherBrowser,
  }) => {
    await server.stop();
    const command = spawn(process.execPath, [
      'bin/referee-screen.js',
      '--port',
      server.port,
      '--data',
      server.data,
    ]);
    const exited = once(command, 'exit');
    try {
      expect(String(await once(command.stdout, 'data'))).toContain(server.data);
      const page = await visit(await newTab());
      await addNote(page, 'Kept by the command');
      await savedToDisk(page);
    } finally {
      command.kill('SIGKILL');
      await exited;
    }
    server.port = 0;
    await server.resume();
    await expect(entries(await otherBrowser(server.url))).toHaveText([/Kept by the command/]);
  });

  test('clearing the site’s data under the page loses nothing, in a backup or after a reload', async ({
    page,
  }) => {
    const whole = counts(await oldCampaign(page));
    await savedToDisk(page);
    await clearSiteData(page);
    expect(await backedUp(page)).toEqual(whole);
    await clearSiteData(page);
    await reload(page);
    await expectPurse(page);
    expect(await backedUp(page)).toEqual(whole);
    await expect(alert(page)).toHaveCount(0);
  });

  test('a second browser follows the first, and its players’ window follows it', async ({
    page,
    server,
    otherBrowser,
  }) => {
    await addNote(page, 'From the first');
    await savedToDisk(page);
    const other = await otherBrowser(server.url);
    const players = await openPlayersWindow(other);
    await setClock(page, 'Next morning');
    await expect(players.getByRole('main')).toContainText('Day 2');
    await addNote(other, 'From the second');
    await expect(entries(page)).toHaveText([/From the second/, /Day 2/, /From the first/]);
  });

  test('a folder that cannot be written to is reported, and is caught up when it can', async ({
    page,
    server,
    otherBrowser,
  }) => {
    await savedToDisk(page);
    await rename(server.data, `${server.data} moved`);
    await writeFile(server.data, '');
    await addNote(page, 'Meanwhile');
    await expect(alert(page)).toContainText('Nothing is being saved to disk');
    await expect(savedStatus(page)).toHaveText('In browser only');
    await rm(server.data);
    await savedToDisk(page);
    await expect(alert(page)).toHaveCount(0);
    await expect(entries(await otherBrowser(server.url))).toHaveText([/Meanwhile/]);
  });

  test('a damaged file is named, once', async ({ page, server, newTab }) => {
    await addNote(page, 'Also in the browser');
    await savedToDisk(page);
    await server.stop();
    const [path] = await server.files('journal');
    await writeFile(path, 'rubbish');
    await server.resume();
    await expect(alert(page)).toContainText(basename(path));
    await button(alert(page), 'Dismiss').click();
    const next = await visit(await newTab());
    await savedToDisk(next);
    for (const tab of [page, next]) await expect(alert(tab)).toHaveCount(0);
  });

  test('a deleted campaign stays deleted, until the referee goes back to the copy made before', async ({
    page,
    server,
    otherBrowser,
  }) => {
    await addNote(page, 'Spared');
    await startNew(page, 'campaign', 'Doomed');
    await addNote(page, 'Wanted after all');
    await deleteCampaign(page, 'Doomed');
    for (const next of [reload, savedToDisk]) {
      await page.keyboard.press('Control+z');
      await expect(alert(page)).toContainText('cannot be undone');
      await next(page);
    }
    await expect(entries(page)).toHaveText([/Spared/]);
    const other = await otherBrowser(server.url);
    expect((await backUp(other)).text).not.toContain('Doomed');

    await (await more(banner(page), 'Your data and its copies')).click();
    await expect(dialog(page)).toContainText(server.data);
    await button(
      dialog(page).getByRole('listitem').filter({ hasText: 'before a campaign was deleted' }),
      'Open',
    ).click();
    await button(dialog(page), 'Go back to this copy of Doomed').click();
    await expect(entries(page)).toHaveText([/Wanted after all/]);

    const path = (await server.files('copies')).find((name) => name.includes('deletion'));
    const elsewhere = await otherBrowser();
    await restore(elsewhere, { name: basename(path), text: await readFile(path, 'utf8') });
    await expect(entries(elsewhere)).toHaveText([/Wanted after all/]);
  });

  test('a forgotten dungeon’s picture leaves the backup and the disk when it is erased', async ({
    page,
    server,
  }) => {
    const scene = new Scene();
    const picture = {
      id: '11111111-2222-4333-8444-555555555555',
      width: 9,
      height: 9,
      spots: [{ x: 1, y: 1 }],
    };
    const data = `data:image/png;base64,${await readFile('public/icon-192.png', 'base64')}`;
    scene.play(stockPicture({ level: 1, rooms: 1, picture }, data));
    await scene.open(page);
    await press(await openTab(page, 'Dungeon'), 'Forget the dungeon');
    await expect(alert(page)).toContainText('30 days');
    await sessionButton(page).click();
    await button(dialog(page), 'Deleted, and other versions').click();
    await press(dialog(page), 'Erase for good');
    await expect(button(dialog(page), 'Bring back')).toHaveCount(0);
    await closeDialog(page);
    expect((await backUp(page)).text).not.toContain('data:image');
    await savedToDisk(page);
    await server.stop();
    await server.resume();
    for (const path of await server.files('journal'))
      expect(await readFile(path, 'utf8')).not.toContain('data:image');
  });
});

test('a restore of a campaign that was played on differently says so, and keeps both lines', async ({
  page,
  otherBrowser,
  newTab,
}) => {
  await addNote(page, 'Shared');
  const other = await otherBrowser();
  await restore(other, await backUp(page));
  await setClock(page, 'An hour later');
  await setClock(other, 'Next morning');
  const secondTab = await visit(await newTab());
  await upload(restoreInput(page), await backUp(other));
  await expect(
    dialog(page).getByRole('radio', { name: /As in the backup: Day 2, 6 am, after/ }),
  ).toBeChecked();
  await dialog(page)
    .getByRole('radio', { name: /As played here: Day 1, 7 am, after/ })
    .check();
  await press(dialog(page), 'Restore, and keep both');
  for (const tab of [page, secondTab]) {
    await expect(alert(tab)).toContainText('played on differently');
    await expect(clock(tab)).toHaveText('Day 1, 7 am');
  }
  await button(alert(page), 'Open My campaign (played differently)').click();
  await expect(clock(page)).toHaveText('Day 2, 6 am');
  await expect(entries(page)).toHaveText([/Day 2/, /Shared/]);
});

test('a tab keeps its campaign through a reload, and says so if it has been deleted', async ({
  page,
  newTab,
}) => {
  await startNew(page, 'campaign', 'Tuesday group');
  const other = await visit(await newTab());
  await startNew(other, 'campaign', 'Friday group');
  await reload(page);
  await expect(sessionButton(page)).toContainText('Tuesday group');
  await page.goto('icon.svg');
  await deleteCampaign(other, 'Tuesday group');
  await visit(page);
  await expect(alert(page)).toContainText(/“Tuesday group”.*has been deleted/);
});

test.describe('on a static host', () => {
  /** Stands a folder of the browser's own in for one that the referee would pick. */
  const withPicker = () => (window.showDirectoryPicker = () => navigator.storage.getDirectory());
  const inFolder = (page) =>
    page.evaluate(async () => {
      const files = await Array.fromAsync((await navigator.storage.getDirectory()).values());
      return Promise.all(files.map(async (file) => JSON.parse(await (await file.getFile()).text())));
    });
  const withoutPicker = () => delete window.showDirectoryPicker;

  test('it asks for persistent storage by itself, and End session saves a backup', async ({
    host,
    newTab,
  }) => {
    const page = await newTab();
    await page.addInitScript(withoutPicker);
    await page.addInitScript(() => (navigator.storage.persist = async () => !(sessionStorage.asked = 'yes')));
    await addNote(await visit(page, host.url), 'In the backup');
    await expect(savedStatus(page)).toHaveText('Saved in browser');
    expect(await page.evaluate(() => sessionStorage.asked)).toBe('yes');
    await expect(button(page, /folder/)).toHaveCount(0);
    await button(page, 'End session').click();
    expect((await download(button(dialog(page), 'Award and share out'))).text).toContain('In the backup');
    await expect(alert(page)).toContainText('Check that it is among your downloads');
  });

  test('it offers a folder once, and keeps a backup in one that is chosen', async ({ host, newTab }) => {
    const page = await newTab();
    await page.addInitScript(withPicker);
    const offer = button(await visit(page, host.url), /^Keep a copy in a folder/);
    await expect(offer).toHaveCount(0);
    await addNote(page, 'First');
    await expect(offer).toBeVisible();
    await addNote(page, 'Second');
    await reload(page);
    await expect(offer).toHaveCount(0);

    await savedStatus(page).click();
    await offer.click();
    await closeDialog(page);
    await addNote(page, 'Third');
    await expect(savedStatus(page)).toHaveText('Saved to folder');
    expect((await inFolder(page)).map(({ entries }) => entries.length)).toContain(3);
  });

  test('a copy in the folder is not replaced by a poorer one', async ({ host, newTab }) => {
    const page = await newTab();
    await page.addInitScript(withPicker);
    await rollPanel(await visit(page, host.url), 'Lair treasure');
    await button(page, /^Keep a copy in a folder/).click();
    await expect(savedStatus(page)).toHaveText('Saved to folder');
    await reload(page);
    await page.evaluate(() => void indexedDB.deleteDatabase('referee-screen'));
    await expect(alert(page)).toContainText('has lost some dice');
    await expect(savedStatus(page)).toHaveText('Saved to folder');
    expect((await inFolder(page)).map(({ rolls }) => rolls.length).sort()).toEqual([0, 1]);
  });

  test('cleared under the page, it says what a backup lacks, keeps its purse, and is whole after a restore', async ({
    host,
    newTab,
  }) => {
    const page = await visit(await newTab(), host.url);
    const whole = await oldCampaign(page);
    const good = await backUp(page);
    await clearSiteData(page);
    await expect(alert(page)).toContainText('The browser erased its storage');
    const players = await openPlayersWindow(page);
    await expect(players.getByRole('main')).toContainText('Day 1');
    await download(await more(banner(page), 'Back up'));
    await expect(alert(page).last()).toContainText(
      /not whole.*older entries of “My campaign”.*dice of 1 entry/,
    );
    await addNote(page, 'Afterwards');
    await reload(page);
    await expectPurse(page);

    await restore(page, good);
    await reload(page);
    await expectPurse(page);
    await expect(alert(page)).toHaveCount(0);
    expect(await backedUp(page)).toEqual([1, whole.entries.length + 1, whole.rolls.length]);
  });

  test('the players’ window makes no database, and shows the campaign once there is one', async ({
    host,
    newTab,
  }) => {
    const players = await newTab();
    await players.goto(`${host.url}?players`);
    await players.waitForTimeout(2000);
    await expect.poll(() => players.evaluate(() => indexedDB.databases())).toEqual([]);
    const page = await visit(await newTab(), host.url);
    await expect(players.getByRole('main')).toContainText('Day 1');
    await expect(button(page.getByRole('banner'), 'Blank')).toBeVisible();
  });
});
