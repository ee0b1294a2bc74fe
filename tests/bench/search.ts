import { TEN_TIMES, USUAL } from './campaigns';
import { figure, median } from './figures';
import {
  clickUndo,
  heapOf,
  inTurns,
  LOG,
  reload,
  rollButton,
  timeClick,
  timeKeys,
  timeToPaint,
} from './timing';

const [SEARCHING, FINISHED] = ['true', 'false'].map(
  (isBusy) => `[role=status][aria-busy=${isBusy}]:has(+ ${LOG})`,
);
const LOG_AND_COUNT = `:has(> ${LOG})`;
const WORDS = 'troll';

/** From the input event to the paint of `awaited`. */
const timeSearch = (page, words, awaited) =>
  timeToPaint(page, 'input', LOG_AND_COUNT, () => page.fill('#log-search', words), awaited);

/** The first search after a reload, to the paint of a result. Only results stand under headings in the log. */
const firstResults = (page) => reload(page).then(() => timeSearch(page, WORDS, `${LOG} h3`));
const allResults = (page) => reload(page).then(() => timeSearch(page, WORDS, FINISHED));

/** A roll after a reload, to the paint of its result, with a search that is still reading or with none. */
async function rollTime(page, isSearching) {
  const roll = () => timeClick(page, rollButton('Lair treasure'), 'section[aria-label=Result]');
  await reload(page);
  // A page's first roll is slower than the rest.
  await roll();
  await clickUndo(page);
  if (isSearching) {
    await page.evaluate(
      `addEventListener('click', () => (window.wasReading = !!document.querySelector('${SEARCHING}')), { capture: true, once: true })`,
    );
    await page.fill('#log-search', WORDS);
  }
  const time = await roll();
  if (isSearching && !(await page.evaluate('wasReading')))
    throw new Error('The search ended before the click.');
  await page.fill('#log-search', '');
  await clickUndo(page);
  return time;
}

/** Later searches are the slowest of five. The heap is the highest of the readings after each and after the typing. */
async function withHistoryRead(page) {
  // What the many reloads before this have left behind is no part of a search.
  await reload(page);
  await (await page.context().newCDPSession(page)).send('HeapProfiler.collectGarbage');
  await timeSearch(page, WORDS, FINISHED);
  const [searches, heaps] = [[], []];
  for (const words of ['gnoll', 'sword +1', 'heavy rain', 'saan wary', 'e']) {
    searches.push(await timeSearch(page, words, FINISHED));
    heaps.push(await heapOf(page));
  }
  figure('50 sessions: the slowest of five later searches', Math.max(...searches), 'ms');
  await page.fill('#log-search', '');

  await page.click('header button[title="Sessions and campaigns"]');
  await page.getByLabel('Name of the session').first().click();
  const keys = await timeKeys(page, 'TheSunkenStair');
  figure('50 sessions: a session’s name, the slowest key', Math.max(...keys), 'ms', { most: 50 });
  figure('50 sessions: the highest heap', Math.max(...heaps, await heapOf(page)), 'MB', { most: 150 });
}

/** Each figure of the first search is a median, and each of its readings follows a reload of its own. */
export async function search(site) {
  for (const campaign of [USUAL, TEN_TIMES])
    await site.withCampaigns([campaign], async (page) => {
      const jobs = [() => firstResults(page), () => rollTime(page, true), () => rollTime(page, false)];
      const [first, during, ordinary] = (await inTurns(7, jobs, 0)).map(median);
      const [all] = (await inTurns(3, [() => allResults(page)], 0)).map(median);
      figure(`${campaign.name}: the first search, to its first results`, first, 'ms', {
        most: campaign === USUAL ? 200 : undefined,
      });
      figure('  to all its results', all, 'ms');
      figure('  a Roll while it is reading', during, 'ms');
      figure('  against an ordinary Roll', during / ordinary, 'times', { most: 1.3 });
      if (campaign === USUAL) await withHistoryRead(page);
    });
}
