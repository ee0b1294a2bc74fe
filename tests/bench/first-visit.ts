import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../support/chromium';
import { figure, median } from './figures';
import { serveStatic } from './site';
import { inTurns, rollButton } from './timing';

const RELEASE = '69a48fa';
const VISITS = 11;

/** Builds the earlier release with its own locked dependencies, and returns the folder to serve. */
function buildRelease(folder) {
  const source = join(folder, `release-${RELEASE}`);
  const files = join(source, 'dist');
  // The service worker is the last file that a build writes.
  if (existsSync(join(files, 'sw.js'))) return files;
  if (spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`]).status !== 0)
    throw new Error(
      `This part builds release ${RELEASE} from git's history, which is not here. Run it in a full clone, or run “git fetch --unshallow” in a shallow one.`,
    );
  mkdirSync(source, { recursive: true });
  execFileSync('git', ['archive', '--output', join(source, 'source.tar'), RELEASE]);
  for (const command of ['tar -xf source.tar', 'npm ci --include=dev --ignore-scripts', 'npm run build'])
    execSync(command, { cwd: source, stdio: 'pipe' });
  return files;
}

/**
 * Runs in the page, so that no time is spent in talking to the browser. It clicks Roll once that is painted,
 * and then waits for the row of actions under the result. That row always has More in this build, and Copy
 * in the earlier release, which fetches the code for the row only after the first roll.
 */
const ROLL_AT_ONCE = `(roll) => {
  const paintOf = (find) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!find()) return;
      observer.disconnect();
      requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' }));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  const hasActions = () =>
    [...document.querySelectorAll('#result button')].some(({ textContent }) => /^(More|Copy)/.test(textContent));
  window.firstRoll = paintOf(() => document.querySelector(roll)).then(() => {
    const painted = paintOf(hasActions);
    document.querySelector(roll).click();
    return painted;
  });
}`;

/** Waits until a browser has finished starting, which is when its processes all but stop using the processor. */
async function untilIdle(browser) {
  const devtools = await browser.target().createCDPSession();
  for (let before = -Infinity; ; await setTimeout(300)) {
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    const seconds = processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    if (seconds - before < 0.015) return;
    before = seconds;
  }
}

/**
 * Visits a page in a new browser with an empty profile, and returns the time from the start of navigation.
 * It uses the bare DevTools protocol. A driver's page object listens to the console, which makes Chromium parse
 * each script a second time, and a referee does not pay for that.
 */
async function visit(url) {
  // Chromium does not start as root with its sandbox.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const browser = await puppeteer.launch({ ...launchOptions, args: [...launchOptions.args, ...asRoot] });
  try {
    const tab = await browser.waitForTarget((target) => target.type() === 'page');
    const devtools = await tab.createCDPSession();
    const screen = { width: 1366, height: 768, deviceScaleFactor: 1, mobile: false };
    await devtools.send('Emulation.setDeviceMetricsOverride', screen);
    await devtools.send('Page.enable');
    await devtools.send('Page.addScriptToEvaluateOnNewDocument', {
      source: `(${ROLL_AT_ONCE})(${JSON.stringify(rollButton('Lair treasure'))})`,
    });
    await untilIdle(browser);
    await devtools.send('Page.navigate', { url });
    const { result } = await devtools.send('Runtime.evaluate', {
      expression: 'firstRoll',
      awaitPromise: true,
    });
    if (result.type !== 'number') throw new Error(`The first roll was not timed. ${result.description}`);
    return result.value;
  } finally {
    await browser.close();
  }
}

/** From a first visit to the first roll painted with its buttons, in this build and in the earlier release. */
export async function firstVisit(site) {
  const servers = [await serveStatic(buildRelease(site.folder)), await serveStatic(site.files)];
  try {
    const visits = servers.map(
      ({ port }) =>
        () =>
          visit(`http://127.0.0.1:${port}`),
    );
    const [before, now] = (await inTurns(VISITS, visits, 1)).map(median);
    figure(`A first visit to the first roll, at ${RELEASE}`, before, 'ms');
    figure('A first visit to the first roll', now, 'ms');
    figure(`  against ${RELEASE}`, now / before, 'times', { most: 1.2 });
  } finally {
    for (const server of servers) server.close();
  }
}
