// Controls are found by CSS, since finding by role walks the whole page and would be measured too.
// Things that are compared take turns, so that a busy moment falls on all alike.

export const PANELS = ['Lair treasure', 'Dungeon', 'City ward', 'Marsh travel', 'Weather'];
export const TABS = ['City', 'Marsh', 'Dungeon', 'Party', 'Binder'];
export const LOG = '[role=log]';
export const UNDO = 'header button[aria-label^=Undo]';
const WARM_UP = 10;

/** Runs in the page: the time from the next `event`'s stamp to the end of the first frame after `selector` changes and `awaited` is there. */
const WATCH = `(event, selector, awaited) => {
  window.painted = new Promise((resolve) => {
    addEventListener(event, ({ timeStamp }) => {
      const done = () => requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now() - timeStamp), { priority: 'user-blocking' }));
      if (!selector) return done();
      const observer = new MutationObserver(() => {
        if (awaited && !document.querySelector(awaited)) return;
        observer.disconnect();
        done();
      });
      observer.observe(document.querySelector(selector), { childList: true, characterData: true, subtree: true });
    }, { once: true, capture: true });
  });
}`;

export async function timeToPaint(page, event, selector, act, awaited?) {
  await page.evaluate(`(${WATCH})(...${JSON.stringify([event, selector, awaited])})`);
  await act();
  return page.evaluate('window.painted');
}

/** The pointer rests on the button first, as a hand's does, and for a time that is in no step with the frames. */
export async function timeClick(page, button, changes, awaited?) {
  await page.hover(button);
  await page.waitForTimeout(20 + Math.random() * 17);
  return timeToPaint(page, 'click', changes, () => page.mouse.down().then(() => page.mouse.up()), awaited);
}

/** Types some text, and gives the time from each key to the paint after it. */
export async function timeKeys(page, text) {
  const times = [];
  for (const key of text) times.push(await timeToPaint(page, 'keydown', '', () => page.keyboard.press(key)));
  return times;
}

/** Times each key of some queries in the finder. The last query must find a page. */
export async function timeFinding(page, queries) {
  await page.keyboard.press('ControlOrMeta+K');
  const times = [];
  for (const words of queries) {
    await page.fill('dialog input', '');
    await page.waitForTimeout(200);
    times.push(...(await timeKeys(page, words)));
  }
  await page.waitForSelector('dialog :text-is("Pages")');
  return times;
}

export const tabButton = (name) => `[role=tab]:text-is("${name}")`;

export const isTabOpen = async (page, name) =>
  (await page.getAttribute(tabButton(name), 'aria-selected')) === 'true';

export async function showTab(page, name) {
  if (!(await isTabOpen(page, name))) await page.click(tabButton(name));
}

/** Reloads, and waits as long as a hand takes to reach the mouse. */
export async function reload(page) {
  // The tab that is open is stored a moment after the click.
  await page.waitForTimeout(200);
  await page.reload();
  await page.waitForSelector('article');
  await page.waitForTimeout(500);
}

/** Opens the More menu in a part of the page, and returns the selector of one of its items. */
export async function menuItem(page, within, label) {
  await page.click(`${within} button:text-is("More")`);
  return `[role^=menuitem]:has(:text-is("${label}"))`;
}

export const rollButton = (panel) => `section[aria-label="${panel}"] button[type=submit]`;
export const clickRoll = (page, panel) => timeClick(page, rollButton(panel), LOG);
export const clickUndo = (page) => timeClick(page, UNDO, LOG);

/** Runs each of the `jobs` in turn, `rounds` times over, and gives each one's times. */
export async function inTurns(rounds, jobs, warmUp = WARM_UP) {
  const times = jobs.map(() => []);
  for (let round = 0; round < warmUp + rounds; round++)
    for (const [index, job] of jobs.entries()) times[index].push(await job(round));
  return times.map((all) => all.slice(warmUp));
}

/** Each roll is undone, so that the log stays as long as it was. */
export const rollAndUndo = (page) => [
  (round) => clickRoll(page, PANELS[round % PANELS.length]),
  () => clickUndo(page),
];

/** The megabytes in use, with whatever garbage has not been collected yet. */
export async function heapOf(page) {
  const devtools = await page.context().newCDPSession(page);
  return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
}
