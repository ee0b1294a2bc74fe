import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import {
  alert,
  dialog,
  entries,
  openTab,
  press,
  region,
  reload,
  result,
  searchbox,
  select,
} from './controls';
import { expect, test } from './fixtures';
import { Scene } from './scenes';

/** Reloads, and types while the page still waits for its tables. */
async function typeWhileLoading(page: Page, key: string, text: string) {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/tables/index.json', (route) => released.then(() => route.continue()), { times: 1 });
  await page.reload();
  await page.keyboard.press(key);
  await page.keyboard.type(text);
  await expect(result(page)).toHaveCount(0);
  release();
}

for (const [name, key, box] of [
  ['T', 't', searchbox],
  ['Ctrl+K', 'Control+k', select],
] as const)
  test(`no key is lost when ${name} and a word are typed before the screen is drawn, or while it is`, async ({
    page,
  }) => {
    await typeWhileLoading(page, key, 'weather\n');
    await expect(entries(page)).toHaveText([/Weather/]);

    await typeWhileLoading(page, key, 'w');
    await page.keyboard.type('eather', { delay: 100 });
    await expect(box(dialog(page)).first()).toHaveValue('weather');
  });

test('while the screen’s script is on its way, the tables are fetched and keys are kept', async ({
  page,
}) => {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/assets/start-*.js', (route) => released.then(() => route.continue()));
  await Promise.all([page.waitForResponse('**/tables/bhakashal.json'), page.reload({ waitUntil: 'commit' })]);
  await page.keyboard.type('tweather\n');
  await expect(result(page)).toHaveCount(0);
  release();
  await expect(entries(page)).toHaveText([/Weather/]);
});

test('if the screen’s script does not arrive, the page says so, and a reload mends it', async ({ page }) => {
  await page.route('**/assets/start-*.js', (route) => route.abort());
  await page.reload();
  await expect(alert(page)).toContainText('did not finish loading');
  await page.unrouteAll();
  await reload(page);
  await expect(alert(page)).toHaveCount(0);
});

test('the tables that the build checked are taken as they are, and none is fetched again', async ({
  page,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(...(request.url().match(/(?<=\/tables\/).+/) ?? [])));
  // Only a page that has the build's list can ask for a pack before the index has come.
  const packAsked = page.waitForRequest('**/tables/bhakashal.json');
  await page.route('**/tables/index.json', (route) => packAsked.then(() => route.continue()));

  await reload(page);
  const files = JSON.parse(await readFile('public/tables/index.json', 'utf8'));
  expect(asked.toSorted()).toEqual(['index.json', ...files].toSorted());
});

test('a pack that was added to the list after the build is used', async ({ page }) => {
  const files = JSON.parse(await readFile('public/tables/index.json', 'utf8'));
  const omens = {
    id: 'omens',
    name: 'House omens',
    dice: '1d2',
    rows: [{ id: 'heron', range: [1, 2], text: 'A heron' }],
  };
  await page.route('**/tables/index.json', (route) => route.fulfill({ json: [...files, 'house.json'] }));
  await page.route('**/tables/house.json', (route) =>
    route.fulfill({ json: { format: 1, id: 'house', name: 'House rules', tables: [omens] } }),
  );
  await reload(page);
  await page.keyboard.type('thouse omens\n');
  await expect(entries(page)).toHaveText([/A heron/]);
});

test('printing as soon as a reloaded screen is drawn gives the whole log, with its maps', async ({
  page,
}) => {
  const scene = new Scene();
  scene.marsh();
  scene.walk(scene.dungeon('The Sump'), 2);
  await scene.open(page);
  await openTab(page, 'Dungeon');
  const buffer = await readFile('public/icon-512.png');
  await page.getByLabel('Open a map').setInputFiles({ name: 'mine.png', mimeType: 'image/png', buffer });
  await region(page, 'Map').getByRole('img', { name: 'Your map' }).click();
  await press(region(page, 'Map'), 'Stock 1 room');

  const print = () => {
    dispatchEvent(new Event('beforeprint'));
    const paper = document.getElementById('paper');
    const printed = {
      text: paper.textContent,
      maps: [...paper.querySelectorAll('svg[role=img]')].map((map) => map.ariaLabel),
      pictures: paper.querySelectorAll('image[href^="data:"]').length,
    };
    dispatchEvent(new Event('afterprint'));
    return printed;
  };
  const settled = await page.evaluate(print);
  expect(settled.pictures).toBe(1);
  expect(settled.maps).toEqual(
    expect.arrayContaining(['The Sump, level 1', 'The dungeon, as far as it is explored']),
  );

  await page.addInitScript(`new MutationObserver((_, observer) => {
    if (!document.getElementById('result')) return;
    observer.disconnect();
    setTimeout(() => (window.printedAtOnce = (${print})()));
  }).observe(document, { childList: true, subtree: true })`);
  await reload(page);
  expect(await (await page.waitForFunction('window.printedAtOnce')).jsonValue()).toEqual(settled);
});
