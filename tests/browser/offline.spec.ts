import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import {
  addNote,
  alert,
  button,
  closeDialog,
  entries,
  enter,
  field,
  fillStorage,
  openDialog,
  openLedger,
  openTab,
  PANELS,
  paste,
  press,
  region,
  reload,
  roll,
  savedStatus,
  savedToDisk,
  saveTables,
  stored,
  undo,
  visit,
} from './controls';
import { setWeather, richness } from './dice';
import { order, pressFight } from './fighting';
import { expect } from './fixtures';
import { test, type Host } from './static-host';

test.use({ serviceWorkers: 'allow' });

async function install(page: Page, url: string) {
  await visit(page, url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    timeout: 60_000,
  });
  return page;
}

/** Touches what is loaded on demand: dialogs, the dice drawer, the importer and the worker. */
async function play(page: Page) {
  for (const name of PANELS) await roll(page, name);
  await setWeather(page, 3);
  await roll(page, 'Lair treasure');
  await expect(await richness(page)).toBeVisible();
  for (const name of ['Rulings', 'Print options', 'Keys'] as const) {
    await openDialog(page, name);
    await closeDialog(page);
  }
  await saveTables(await paste(page, 'Omens\nd2\n1 A heron\n2 A red moon'));
  await closeDialog(page);
}

/** Touches every stage, the end of a session and the players' window. */
async function runTheGame(page: Page) {
  await press(await openTab(page, 'Marsh'), 'Roll a map');
  await expect(page.getByRole('application', { name: 'The marsh map' })).toBeVisible();
  const room = button(await openTab(page, 'Dungeon'), /^Room 1,/);
  await stored(page, () => room.press('Enter'));
  await roll(page, 'City ward', 'Building');
  await openLedger(page);
  await openTab(page, 'Binder');
  await button(page, 'End session').click();
  await closeDialog(page);
  await roll(page, 'Marsh travel', 'Encounter');
  await pressFight(page);
  await order(page, 'a');
  await page.goto(`${page.url()}?players`);
  await expect(region(page, 'What they face')).toContainText(/Round 1|Surprise/);
}

test('after one visit it all works with the server stopped, fonts included', async ({
  host,
  newTab,
  context,
}) => {
  await (await install(await newTab(), host.url)).close();
  await host.stop();
  await context.setOffline(true);

  const page = await newTab();
  const failed: string[] = [];
  page.on('requestfailed', (request) => failed.push(request.url()));
  await play(await visit(page, host.url));
  await expect(entries(page)).toHaveCount(7);
  const fonts = await page.evaluate(async () =>
    [...(await document.fonts.ready)].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );
  expect(fonts.join()).toContain('Source Serif');
  expect(fonts.join()).toContain('Source Sans');
  await runTheGame(page);
  expect(failed).toEqual([]);
});

test('from a sub-path it asks for nothing outside its folder, and keeps to its own policy', async ({
  host,
  newTab,
  context,
}) => {
  const [asked, refused] = [[], []] as string[][];
  context.on('request', (request) => asked.push(request.url()));
  context.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
  const page = await newTab();
  await page.exposeFunction('violated', (what: string) => refused.push(what));
  await page.addInitScript(
    "addEventListener('securitypolicyviolation', (event) => violated(`${event.violatedDirective} ${event.blockedURI}`))",
  );
  await play(await install(page, host.url));
  expect(asked).toContain(`${host.url}tables/index.json`);
  expect(asked.filter((url) => !url.startsWith(host.url))).toEqual([]);
  expect(refused).toEqual([]);
});

test('the content security policy stops a request to another origin', async ({ host, newTab, baseURL }) => {
  const page = await visit(await newTab(), host.url);
  // The other origin is the server that the rest of these tests use.
  const outcome = await page.evaluate(async (other) => {
    const violated = new Promise((resolve) =>
      addEventListener('securitypolicyviolation', ({ effectiveDirective }) => resolve(effectiveDirective)),
    );
    return fetch(other, { mode: 'no-cors' }).then(
      () => 'fetched',
      () => violated,
    );
  }, baseURL);
  expect(outcome).toBe('connect-src');
});

test('the manifest makes it an app of its own, with icons of the sizes it states', async ({
  host,
  newTab,
  context,
}) => {
  const page = await install(await newTab(), host.url);
  const { url, data, errors } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ name: 'Referee Screen', display: 'standalone' });
  for (const path of [manifest.start_url, manifest.scope]) expect(new URL(path, url).href).toBe(host.url);
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src, sizes } of manifest.icons) {
    const size = await page.evaluate(async (source) => {
      const { width, height } = await createImageBitmap(await (await fetch(source)).blob());
      return `${width}x${height}`;
    }, new URL(src, url).href);
    expect(size).toBe(sizes);
  }
});

/** Spoils a table file on the host, and gives the function that mends it. */
async function breakTable(host: Host) {
  const file = join(host.folder, 'tables', 'room-treasure.json');
  const whole = await readFile(file);
  await writeFile(file, '{ "format":');
  return () => writeFile(file, whole);
}

test('a broken table file that came with a new build is mended by doing as the page says', async ({
  host,
  newTab,
}) => {
  const page = await install(await newTab(), host.url);
  await addNote(page, 'Before the fault');
  const mend = await breakTable(host);
  await publish(host, page, 'tables/room-treasure.json');
  await button(alert(page), 'Update now').click();
  await expect(alert(page)).toContainText('room-treasure.json');
  await expect(page.getByRole('main')).toContainText(/Mend.*then reload/);

  await mend();
  await install(page, host.url);
  await host.stop();
  await reload(page);
  await expect(entries(page)).toHaveText([/Before the fault/]);
});

/** Puts a new build on the host, and has the page look for it. */
async function publish(host: Host, page: Page, changed = 'index.html') {
  // A build differs from the last in its files, and in their revisions as the service worker lists them.
  const rewrite = async (name: string, from: RegExp, to: string) => {
    const text = await readFile(join(host.folder, name), 'utf8');
    expect(text).toMatch(from);
    await writeFile(join(host.folder, name), text.replace(from, to));
  };
  await rewrite('index.html', /<title>.*<\/title>/, '<title>The next build</title>');
  await rewrite('sw.js', new RegExp(`(?<="${changed}",\\s*"?revision"?:\\s*")\\w+`), 'next');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
}

test('a new build is offered, never forced, and keeps the log', async ({ host, newTab }) => {
  const page = await install(await newTab(), host.url);
  await addNote(page, 'From the old build');
  await field(page, 'Note').fill('Half a thought');

  await publish(host, page);

  await expect(alert(page)).toContainText('new version');
  await expect(field(page, 'Note')).toHaveValue('Half a thought');
  await button(alert(page), 'Later').click();
  await roll(page, 'Weather');
  await reload(page);
  await expect(page).toHaveTitle('Referee Screen');

  await button(alert(page), 'Update now').click();
  await expect(page).toHaveTitle('The next build');
  await expect(entries(page)).toHaveText([/Weather/, /From the old build/]);
  await expect(alert(page)).toHaveCount(0);
});

test('an update taken in one tab tells the other to reload, and that one loses nothing', async ({
  host,
  newTab,
}) => {
  const page = await install(await newTab(), host.url);
  const other = await install(await newTab(), host.url);
  await field(other, 'Note').fill('Half a thought');
  await publish(host, page);
  await button(alert(page), 'Update now').click();
  await expect(page).toHaveTitle('The next build');

  await expect(alert(other)).toContainText(/Another tab.*Reload/);
  await expect(field(other, 'Note')).toHaveValue('Half a thought');
  await addNote(other, 'From the old build');
  await roll(other, 'Weather');
  await undo(other);
  await openDialog(other, 'Keys');
  await closeDialog(other);
  await button(alert(other), 'Reload').click();
  await expect(other).toHaveTitle('The next build');
  for (const tab of [page, other]) await expect(entries(tab)).toHaveText([/From the old build/]);
});

test('a tab whose timers sleep in the background still hears that an update was taken', async ({
  host,
  newTab,
}) => {
  const page = await install(await newTab(), host.url);
  const other = await install(await newTab(), host.url);
  // Its first visit is no update.
  await expect(alert(page)).toHaveCount(0);
  await other.evaluate(() => void Object.assign(window, { setTimeout: () => 0 }));
  await publish(host, page);
  await button(alert(page), 'Update now').click();
  await expect(page).toHaveTitle('The next build');
  await expect(alert(other)).toContainText(/Another tab.*Reload/);
});

test('the service worker answers for its own page, and for no other address below its folder', async ({
  host,
  newTab,
}) => {
  await mkdir(join(host.folder, 'notes'));
  await writeFile(join(host.folder, 'notes', 'index.html'), '<title>House rules</title>');
  const page = await install(await newTab(), host.url);
  await page.goto(`${host.url}notes/`);
  await expect(page).toHaveTitle('House rules');
  expect((await page.goto(`${host.url}notes/missing`).catch(() => undefined))?.ok()).toBeFalsy();
});

test('with storage full an update waits, and closing the tab asks', async ({ host, newTab }) => {
  const page = await install(await newTab(), host.url);
  await addNote(page, 'Stored in time');
  const storage = await fillStorage(page);
  await enter(field(page, 'Note'), 'Not stored yet');
  await publish(host, page);
  await expect(alert(page).last()).toContainText(/new version.*waits/);
  await expect(page.getByText('your log is kept')).toHaveCount(0);
  const [question] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe('beforeunload');
  await question.dismiss();

  await storage.evaluate((state) => (state.isFull = false));
  await button(alert(page), 'Update now').click();
  await expect(page).toHaveTitle('The next build');
  await expect(entries(page)).toHaveText([/Not stored yet/, /Stored in time/]);
});

test('served by the command, the page opens with the server stopped, and catches up', async ({
  server,
  newTab,
  otherBrowser,
}) => {
  const page = await install(await newTab(), server.url);
  await server.stop();
  await reload(page);
  await addNote(page, 'With no server');
  await expect(savedStatus(page)).toHaveText('In browser only');
  await server.resume();
  await savedToDisk(page);
  await expect(entries(await otherBrowser(server.url))).toHaveText([/With no server/]);
});
