import { readFile, rm, truncate, writeFile } from 'node:fs/promises';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../support/chromium';
import {
  actionOf,
  addNote,
  alert,
  backUp,
  buildings,
  button,
  clock,
  closeDialog,
  closeTab,
  dialog,
  download,
  enter,
  entries,
  field,
  fillStorage,
  headline,
  line,
  logFilter,
  merge,
  openEntry,
  openJourney,
  openPartySettings,
  openTab,
  openTable,
  paste,
  press,
  region,
  reload,
  restore,
  restoreInput,
  result,
  roll,
  savedToDisk,
  saveTables,
  searchbox,
  sessionButton,
  setClock,
  startNew,
  upload,
  visit,
} from './controls';
import { goldHoard, meetTrolls, openDice, setWeather, stockRooms, type } from './dice';
import { expect, test } from './fixtures';
import { printed } from './pdf';

/** Reads a store behind the screen's back, after opening it at `version` and putting `record` in it. */
const inDatabase = (page: Page, request: { store: string; record?: object; version?: number }) =>
  page.evaluate(async ({ store, record, version }) => {
    const done = <Value>(asked: IDBRequest<Value>) =>
      new Promise<Value>((resolve, reject) => {
        asked.onsuccess = () => resolve(asked.result);
        asked.onerror = () => reject(asked.error);
      });
    const database = await done(indexedDB.open('referee-screen', version));
    const transaction = database.transaction(store, 'readwrite');
    const committed = new Promise((resolve) => (transaction.oncomplete = resolve));
    if (record) transaction.objectStore(store).put(record);
    const records = await done(transaction.objectStore(store).getAll());
    await committed;
    database.close();
    return { version: database.version, records };
  }, request);

/** With no storage, nothing announces a write: the log alone says that the roll was made. */
async function rollUnstored(page: Page, count: number) {
  await (await actionOf(page, 'Dungeon', 'Next turn')).click();
  await expect(entries(page)).toHaveCount(count);
}

test.describe('nothing is lost', () => {
  test('when the browser is killed a second after a roll', async ({ baseURL }, testInfo) => {
    const launch = () =>
      chromium.launchPersistentContext(testInfo.outputPath('profile'), {
        ...launchOptions,
        baseURL,
        serviceWorkers: 'block',
      });
    const doomed = await launch();
    const page = await visit(await doomed.newPage());
    const devtools = await doomed.browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    await rollUnstored(page, 1);
    await button(region(page, 'Lair treasure'), 'Roll').click();
    await expect(entries(page)).toHaveCount(2);
    const before = await entries(page).allTextContents();
    await page.waitForTimeout(1000);
    const closed = doomed.waitForEvent('close');
    process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
    await closed;

    const revived = await launch();
    try {
      const again = await visit(await revived.newPage());
      await expect(entries(again)).toHaveText(before);
      await expect(clock(again)).toHaveText('Day 1, 6:10 am');
      await openDice(result(again), 'Gold');
    } finally {
      await revived.close();
    }
  });

  test('when two tabs roll at once', async ({ page, newTab }) => {
    const tabs = [page, await visit(await newTab())];
    await addNote(tabs[1], 'From the second tab');
    await expect(entries(page)).toHaveText([/From the second tab/]);

    const buttons = [];
    for (const tab of tabs) buttons.push(await actionOf(tab, 'Dungeon', 'Next turn'));
    await Promise.all(
      buttons.map((control) =>
        control.evaluate((next: HTMLElement) => {
          for (let turn = 0; turn < 6; turn++) next.click();
        }),
      ),
    );
    for (const tab of tabs) {
      await expect(entries(tab)).toHaveCount(13);
      await expect(clock(tab)).toHaveText('Day 1, 8 am');
    }
    await reload(page);
    const times = (await entries(page).allTextContents()).map((text) => /^[\d:]+/.exec(text)[0]);
    expect(new Set(times).size).toBe(13);
  });

  test('when storage is full and the server is stopped: a warning stays, a backup is whole, and saving resumes', async ({
    page,
    otherBrowser,
    server,
  }) => {
    await addNote(page, 'Stored in time');
    await server.stop();
    const disk = await fillStorage(page);
    await rollUnstored(page, 2);
    await rollUnstored(page, 3);
    await expect(alert(page)).toContainText(/storage is full.*Back up/);
    await expect(clock(page)).toHaveText('Day 1, 6:20 am');
    const log = await entries(page).allTextContents();

    const other = await otherBrowser();
    await restore(other, await backUp(page));
    await expect(entries(other)).toHaveText(log);
    await expect(clock(other)).toHaveText('Day 1, 6:20 am');

    await disk.evaluate((state) => (state.isFull = false));
    await addNote(page, 'Room again');
    await expect(alert(page)).toHaveCount(0);
    await server.resume();
    await reload(page);
    await expect(entries(page)).toHaveText([/Room again/, ...log]);
  });

  test('when storage is denied: rolling goes on, and both the disk and a backup are whole', async ({
    newTab,
    otherBrowser,
  }) => {
    const page = await newTab();
    await page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
    });
    await visit(page);
    await rollUnstored(page, 1);
    await rollUnstored(page, 2);
    await expect(alert(page)).toContainText(/storage.*still saved to disk/);
    await savedToDisk(page);
    await reload(page);
    await expect(entries(page)).toHaveCount(2);

    const other = await otherBrowser();
    await restore(other, await backUp(page));
    await expect(entries(other)).toHaveText(await entries(page).allTextContents());
    await expect(clock(other)).toHaveText('Day 1, 6:20 am');
    await openDice(line(other, 'Check'), 'Wandering monster, on a 6');
  });

  test('when cookies are blocked, and with them storage and the channel between tabs', async ({ newTab }) => {
    const page = await newTab();
    await page.addInitScript(() => {
      const deny = () => {
        throw new DOMException('The operation is insecure.', 'SecurityError');
      };
      for (const name of ['BroadcastChannel', 'indexedDB'])
        Object.defineProperty(window, name, { get: deny });
      Object.defineProperty(navigator, 'serviceWorker', { get: deny });
    });
    await visit(page);
    await rollUnstored(page, 1);
    await expect(alert(page)).toContainText(/storage.*still saved to disk/);
  });

  test('when a record cannot be read: it is set aside as it was, and the rest opens', async ({ page }) => {
    await addNote(page, 'Still readable');
    const record = { id: 'spoilt', display: 'the last words of a lost entry' };
    await inDatabase(page, { store: 'entries', record });
    await reload(page);
    await expect(entries(page)).toHaveText([/Still readable/]);
    await expect(alert(page)).toContainText(/1 stored record.*set aside/);
    await roll(page, 'Weather');
    await reload(page);
    expect(JSON.parse((await backUp(page)).text).aside).toMatchObject([{ value: record }]);
    await button(alert(page), 'Details').click();
    const saved = await download(button(dialog(page), 'Save them to a file'));
    expect(JSON.parse(saved.text)).toMatchObject([{ store: 'entries', value: record }]);
  });

  test('when the data is from the first release: it opens, and play goes on', async ({ newTab }) => {
    const evening = JSON.parse(await readFile('tests/store/fixtures/evening-format-1.json', 'utf8'));
    const page = await newTab();
    await page.goto('icon-192.png');
    await page.evaluate(async (data) => {
      const opening = indexedDB.open('referee-screen', 1);
      opening.onupgradeneeded = () => {
        for (const [name, records] of Object.entries({ ...data, prefs: [] })) {
          if (!Array.isArray(records)) continue;
          const store = opening.result.createObjectStore(name, { keyPath: 'id' });
          for (const record of records) store.put(record);
        }
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    }, evening);

    await visit(page);
    await expect(sessionButton(page)).toContainText('The Reed Company');
    await expect(clock(page)).toHaveText('Day 2, 8 am');
    await addNote(page, 'In the new format');
    await reload(page);
    await expect(entries(page).first()).toContainText('In the new format');
    await expect(alert(page)).toHaveCount(0);
  });

  test('when the data is from a newer version: it is refused and untouched', async ({ page }) => {
    await addNote(page, 'Kept for the newer version');
    await savedToDisk(page);
    const before = await inDatabase(page, { store: 'entries', version: 99 });
    await reload(page);
    await expect(alert(page)).toContainText('newer version');
    await rollUnstored(page, 2);
    await backUp(page);
    expect(before.records).toHaveLength(1);
    expect(await inDatabase(page, { store: 'entries' })).toEqual(before);
  });
});

test.describe('a backup', () => {
  test('carries everything to another browser, and a second restore adds nothing', async ({
    page,
    otherBrowser,
  }) => {
    await saveTables(await paste(page, 'Omens\nd2\n1 A heron\n2 A red moon'));
    await closeDialog(page);
    await roll(page, 'City ward', 'Building');
    await setClock(page, 'An hour later');
    await meetTrolls(page, 4);

    const backup = await backUp(page);
    expect(JSON.parse(backup.text).format).toBe(3);

    const other = await otherBrowser();
    await upload(restoreInput(other), backup);
    await expect(dialog(other)).toContainText(/1 session, 3 entries and 1 building.*1 table/);
    await merge(other);
    await restore(other, backup);
    await reload(other);
    await expect(entries(other)).toHaveText(await entries(page).allTextContents());
    await expect(clock(other)).toHaveText('Day 1, 7 am');
    await expect(await buildings(other)).toHaveCount(1);
    await type(line(other, 'Number'), 'Number appearing', 5);
    await expect(headline(other)).toContainText('5 trolls');
    await expect(await openTable(other, 'Omens')).toContainText('A red moon');
  });

  test('in several files is chosen and restored in one go, but two whole backups are not', async ({
    page,
    otherBrowser,
  }) => {
    for (const note of ['First', 'Second', 'Third']) await addNote(page, note);
    const whole = await backUp(page);
    const backup = JSON.parse(whole.text) as { entries: { id: string }[] };
    const part = { entryIds: backup.entries.map(({ id }) => id) };
    const files = backup.entries.map((entry, index) => ({
      name: `backup-part-${index + 1}.json`,
      text: JSON.stringify({ ...backup, part, entries: [entry] }),
    }));

    const other = await otherBrowser();
    await upload(restoreInput(other), whole, { ...whole, name: 'z.json' });
    await expect(alert(other)).toContainText('choose it by itself');
    await upload(restoreInput(other), ...files);
    await expect(dialog(other)).toContainText('All 3 files will be restored');
    await press(dialog(other), 'Restore and merge');
    await expect(alert(other)).toContainText('3 entries added');
    await reload(other);
    await expect(entries(other)).toHaveText([/Third/, /Second/, /First/]);
  });

  test('says what will change, counts one version of an entry, and offers the other', async ({ page }) => {
    await setWeather(page, 1);
    const backup = await backUp(page);
    await type(result(page), 'Weather', 6);

    await upload(restoreInput(page), backup);
    await expect(dialog(page)).toContainText(/No entry will be added.*1 other version.*stays at Day 1, 6 am/);
    await merge(page);
    await expect(entries(page)).toHaveText([/Cloudy, strong wind/]);
    await press(result(page), 'Use that version');
    await expect(entries(page)).toHaveText([/Clear, low wind/]);
    await expect(region(page, 'Weather')).toContainText('Clear, low wind');
  });

  test('that is wrong, cut off, newer or too large changes nothing, and the cause is named', async ({
    page,
  }, testInfo) => {
    await addNote(page, 'Deleted after the backup');
    const { text } = await backUp(page);
    await press(result(page), 'Delete');
    await addNote(page, 'All there is');
    const refusals = [
      ['letter.txt', 'Dear referee', /not a Referee Screen backup/],
      ['other.json', '{"entries": []}', /not a Referee Screen backup/],
      ['empty.json', '', /is empty/],
      ['half.json', text.slice(0, -20), /cut off/],
      ['newer.json', JSON.stringify({ ...JSON.parse(text), format: 99 }), /newer version/],
    ] as const;
    for (const [name, content, cause] of refusals) {
      await upload(restoreInput(page), { name, text: content });
      await expect(alert(page).filter({ hasText: name })).toContainText(cause);
    }

    const huge = testInfo.outputPath('huge.json');
    await writeFile(huge, text);
    await truncate(huge, 401 * 2 ** 20);
    await restoreInput(page).setInputFiles(huge);
    await expect(alert(page)).toContainText('400 MB');
    await rm(huge);
    await reload(page);
    await expect(entries(page)).toHaveText([/All there is/]);
  });
});

test.describe('sessions and campaigns', () => {
  async function reopen(page: Page, name: string) {
    await sessionButton(page).click();
    await button(dialog(page), `Open ${name}`).click();
    await expect(dialog(page)).toHaveCount(0);
  }

  test('a new session carries play on, and a new campaign starts afresh', async ({ page }) => {
    await enter(field(await openPartySettings(page), /^Movement rate/), '9');
    await closeTab(page);
    await roll(page, 'City ward', 'Building');
    await setClock(page, 'Next morning');
    await setWeather(page, 6);
    await button(await openJourney(page), 'Set the route').click();

    await startNew(page, 'session', 'Second night');
    await expect(entries(page)).toHaveCount(0);
    await expect(clock(page)).toHaveText('Day 2, 6 am');
    await expect(region(page, 'Weather')).toContainText('Cloudy, strong wind');
    await expect(await openTab(page, 'Marsh')).toContainText('2.25 miles in 6 hours');
    await expect(region(page, 'Journey')).toContainText('Mile 0 of 6');
    await expect(await buildings(page)).toHaveCount(1);

    await startNew(page, 'campaign', 'Tuesday group');
    await expect(clock(page)).toHaveText('Day 1, 6 am');
    await expect(await openTab(page, 'Marsh')).toContainText('No journey is under way');
    await expect(await buildings(page)).toHaveCount(0);

    await reopen(page, 'My campaign');
    await expect(sessionButton(page)).toContainText('Second night');
    await reopen(page, 'Session 1');
    await expect(entries(page)).toHaveCount(3);
    await sessionButton(page).click();
    await enter(field(dialog(page), 'Name of the session Session 1'), 'First night');
    await closeDialog(page);
    await expect(sessionButton(page)).toContainText('First night');
  });

  test('a hoard is logged and counted in the session where it is found', async ({ page }) => {
    await goldHoard(page, 4);
    await startNew(page, 'session', 'Second night');
    await (await logFilter(page)).selectOption({ label: 'Not yet found' });
    await openEntry(page, '4,000 gp');
    await press(result(page), 'Mark found');
    await expect(entries(page)).toHaveCount(0);
    await (await logFilter(page)).selectOption('all');
    await expect(entries(page)).toHaveText([/Found: 4,000 gp/]);
    expect((await printed(page)).text).toMatch(/second night.*treasure found: 4,000 gp/);
    await reopen(page, 'Session 1');
    const first = (await printed(page)).text;
    expect(first).toMatch(/session 1.*a hoard worth 4,000 gp/);
    expect(first).not.toContain('treasure found');
  });

  for (const [what, name] of [
    ['session', 'Doomed night'],
    ['campaign', 'Doomed group'],
  ] as const) {
    test(`deleting a ${what} asks first, and spares the rest`, async ({ page }) => {
      await addNote(page, 'Spared');
      await startNew(page, what, name);
      await addNote(page, 'Goes with it');
      await sessionButton(page).click();
      const question = dialog(page, `Delete “${name}”?`);
      await button(page, `Delete ${name}`).click();
      await expect(question).toContainText('1 entry');
      await button(question, 'Cancel').click();
      await expect(entries(page)).toHaveText([/Goes with it/]);

      await button(page, `Delete ${name}`).click();
      await press(question, `Delete the ${what}`);
      await reload(page);
      await expect(entries(page)).toHaveText([/Spared/]);
      // A session can be brought back. A campaign is erased.
      expect((await backUp(page)).text.includes('Goes with it')).toBe(what === 'session');
    });
  }

  test('a search covers the whole campaign, and a filter keeps one panel', async ({ page }) => {
    const search = searchbox(page, 'Search the campaign');
    await addNote(page, 'Zorb of another campaign');
    await startNew(page, 'campaign', 'Tuesday group');
    await addNote(page, 'Zorb sells rope');
    await startNew(page, 'session', 'Second night');
    await addNote(page, 'Zorb wants paying');
    await stockRooms(page, 2);
    await roll(page, 'Weather');

    await search.fill('zorb');
    await expect(entries(page)).toHaveText([/wants paying/, /sells rope/]);
    await search.fill('');
    await (await logFilter(page)).selectOption({ label: 'Dungeon' });
    await expect(entries(page)).toHaveText([/2 rooms/]);
  });
});
