import { cp, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import {
  addNote,
  alert,
  button,
  closeDialog,
  entries,
  field,
  openDialog,
  PANELS,
  paste,
  reload,
  result,
  roll,
  saveTables,
  visit,
} from './controls';
import { setWeather } from './dice';
import { test as base, expect } from './fixtures';

interface Host {
  url: string;
  folder: string;
  stop: () => Promise<unknown>;
}

const test = base.extend<{ host: Host }>({
  /** A plain static host with a copy of the build, two folders down. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, testInfo) => {
    const root = testInfo.outputPath('site');
    const folder = join(root, 'games', 'screen');
    await cp(new URL('../../dist', import.meta.url), folder, { recursive: true });
    const server = createServer(sirv(root, { dev: true }));
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    const stop = () =>
      new Promise((resolve) => {
        server.close(resolve);
        server.closeAllConnections();
      });
    const { port } = server.address() as AddressInfo;
    await use({ url: `http://127.0.0.1:${port}/games/screen/`, folder, stop });
    await stop();
  },
});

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
  await expect(result(page).getByRole('figure')).toContainText('Richer than');
  for (const name of ['Party', 'Rulings', 'Preview', 'Keys'] as const) {
    await openDialog(page, name);
    await closeDialog(page);
  }
  await saveTables(await paste(page, 'Omens\nd2\n1 A heron\n2 A red moon'));
  await closeDialog(page);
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

test('a new build is offered, never forced, and keeps the log', async ({ host, newTab }) => {
  const page = await install(await newTab(), host.url);
  await addNote(page, 'From the old build');
  await field(page, 'Note').fill('Half a thought');

  // A build differs from the last in its files, and in their revisions as the service worker lists them.
  const rewrite = async (name: string, from: RegExp, to: string) => {
    const text = await readFile(join(host.folder, name), 'utf8');
    expect(text).toMatch(from);
    await writeFile(join(host.folder, name), text.replace(from, to));
  };
  await rewrite('index.html', /<title>.*<\/title>/, '<title>The next build</title>');
  await rewrite('sw.js', /(?<="index\.html",\s*"?revision"?:\s*")\w+/, 'next');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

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
