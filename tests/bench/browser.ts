import { chromium } from '@playwright/test';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { build } from 'vite';
import { filesOf } from '../../src/store/backup';
import { launchOptions } from '../support/chromium';
import { mixedLog } from '../support/mixed-log';
import { figure, median, percentile } from './figures';

const PANELS = ['Lair treasure', 'Dungeon', 'City ward', 'Marsh travel', 'Weather'];
const CLICKS = 200;

/** Runs in the page: the time from the next `event` to the first paint after `selector` changes. */
const WATCH = `(event, selector) => {
  window.painted = new Promise((resolve) => {
    addEventListener(event, ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now() - timeStamp), { priority: 'user-blocking' }));
      });
      observer.observe(document.querySelector(selector), { childList: true, subtree: true });
    }, { once: true, capture: true });
  });
}`;

async function timeToPaint(page, event, selector, act) {
  await page.evaluate(`(${WATCH})(${JSON.stringify(event)}, ${JSON.stringify(selector)})`);
  await act();
  return page.evaluate('window.painted');
}

/** By CSS, since finding by role walks the whole page and would be measured too. */
const clickRoll = (page, panel) =>
  timeToPaint(page, 'click', '[role=log]', () =>
    page.click(`section[aria-label="${panel}"] button[type=submit]`),
  );

const undo = (page) => timeToPaint(page, 'click', '[role=log]', () => page.click('button[aria-label=Undo]'));

async function rollTimes(page, afterEach) {
  const times = [];
  for (let click = 0; click < CLICKS + 10; click++) {
    times.push(await clickRoll(page, PANELS[click % PANELS.length]));
    await afterEach(page);
  }
  return percentile(times.slice(10), 0.95);
}

async function firstRollBytes(page, url, folder) {
  await page.goto(url);
  await page.waitForSelector('[role=log]');
  await page.evaluate(`addEventListener('click', () => new MutationObserver(() => (window.rolled ??= performance.now()))
    .observe(document.querySelector('[role=log]'), { childList: true, subtree: true }), { capture: true })`);
  await clickRoll(page, PANELS[0]);
  const scripts = await page.evaluate(
    `performance.getEntriesByType('resource').filter((file) => file.name.endsWith('.js') && file.responseEnd < window.rolled).map((file) => file.name)`,
  );
  await page.click('button[aria-label=Undo]');
  return scripts.reduce(
    (bytes, script) => bytes + gzipSync(readFileSync(join(folder, new URL(script).pathname))).length,
    0,
  );
}

async function readyTime(page) {
  await page.reload({ waitUntil: 'commit' });
  return page.evaluate(`new Promise((resolve) => {
    const look = () => document.querySelector('article') ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
    look();
  })`);
}

async function bigJobs(page) {
  await page.getByLabel('Level').fill('13');
  await page.getByLabel('Rooms').fill('200');
  const keys = [];
  for (let n = 0; n < 5; n++) keys.push(await clickRoll(page, 'Dungeon'));
  figure('200 rooms of level 13, click to paint', median(keys), 'ms', { most: 500 });
  await page.getByLabel('Level').fill('1');
  await page.getByLabel('Rooms').fill('10');
  await clickRoll(page, 'Weather');

  await page.getByRole('button', { name: 'Tables', exact: true }).click();
  await page.getByRole('button', { name: 'Add your own tables' }).click();
  await page.getByLabel('Paste a table').focus();
  await page.evaluate(
    `navigator.clipboard.writeText(Array.from({ length: 10000 }, (_, n) => (n + 1) + ' A find worth 2d6 gp, marked with knot ' + n.toString(36)).join('\\n'))`,
  );
  const paste = await timeToPaint(page, 'paste', 'dialog dialog', () =>
    page.keyboard.press('ControlOrMeta+V'),
  );
  await page.getByText('10,000 rows').waitFor();
  figure('A paste of 10,000 rows, to its preview', paste, 'ms', { most: 1000 });
  await page.reload();
}

/** Reads the megabytes in use, with whatever garbage has not been collected yet. */
async function heapGauge(page) {
  const devtools = await page.context().newCDPSession(page);
  return async () => (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
}

async function restoreLongLog(page, folder) {
  const file = join(folder, 'backup.json');
  writeFileSync(file, Buffer.from(await filesOf(mixedLog(10_000))[0].arrayBuffer()));
  await page.getByLabel('Restore').setInputFiles(file);
  await page.getByRole('button', { name: 'Restore and merge' }).click();
  await page.getByText('10,000 entries added').waitFor();
  const heap = await heapGauge(page);
  figure('10,000 entries: heap just after restoring them', await heap(), 'MB', { most: 150 });
}

async function playLongLog(page, empty) {
  await page.waitForSelector('article');
  const heap = await heapGauge(page);
  const heaps = [await heap()];
  const searches = [];
  for (const word of ['troll', 'sword +1', 'heavy rain', 'saan wary', 'e']) {
    searches.push(await timeToPaint(page, 'input', '[role=log]', () => page.fill('#log-search', word)));
    heaps.push(await heap());
  }
  figure('10,000 entries: the slowest of five searches', Math.max(...searches), 'ms', { most: 200 });
  await page.fill('#log-search', '');
  const full = await rollTimes(page, async () => heaps.push(await heap()));
  figure('10,000 entries: click to paint, 95th percentile', full, 'ms', { most: 50 });
  figure('  against the empty log', full / empty, 'times', { most: 1.5 });
  figure('10,000 entries: the highest heap in play', Math.max(...heaps), 'MB', { most: 150 });
  const ready = [];
  for (let n = 0; n < 5; n++) ready.push(await readyTime(page));
  figure('10,000 entries: page ready', median(ready), 'ms', { most: 1000 });
}

export async function benchBrowser() {
  const folder = mkdtempSync(join(tmpdir(), 'referee-bench-'));
  const site = join(folder, 'site');
  await build({ logLevel: 'error', build: { outDir: site } });
  const server = createServer(sirv(site));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}/`;
  /** A profile on disk, as a referee has: a private window keeps IndexedDB in memory. */
  const inProfile = async (name, work) => {
    const options = {
      ...launchOptions,
      viewport: { width: 1366, height: 768 },
      permissions: ['clipboard-write'],
    };
    const context = await chromium.launchPersistentContext(join(folder, name), options);
    context.setDefaultTimeout(120_000);
    return work(context.pages()[0]).finally(() => context.close());
  };
  try {
    const empty = await inProfile('empty', async (page) => {
      figure('JavaScript for the first roll, gzipped', (await firstRollBytes(page, url, site)) / 1000, 'kB', {
        most: 130,
      });
      // Each roll is taken back, so that the log stays empty.
      const time = await rollTimes(page, undo);
      await bigJobs(page);
      return time;
    });
    figure('Empty log: click to paint, 95th percentile', empty, 'ms');
    await inProfile('long', (page) => page.goto(url).then(() => restoreLongLog(page, folder)));
    // The browser starts afresh, as on a game night.
    await inProfile('long', (page) => page.goto(url).then(() => playLongLog(page, empty)));
  } finally {
    server.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
