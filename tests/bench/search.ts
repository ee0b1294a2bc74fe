import { USUAL } from './campaigns';
import { figure } from './figures';
import { heapOf, LOG, timeKeys, timeToPaint } from './timing';

/**
 * With 50 sessions. Entering the search box reads the older sessions, which is timed apart; a search is from
 * its input event to paint, the slowest of five. A session's name is the slowest of its keys, each to the next
 * frame. The heap is the highest of the readings after loading, each search and the typing.
 */
export const search = (site) =>
  site.withCampaigns([USUAL], async (page) => {
    const heaps = [await heapOf(page)];
    const start = performance.now();
    await page.fill('#log-search', 'gnoll');
    await page.waitForSelector('[role=status]:has-text("in the campaign")');
    figure('50 sessions: reading them for the first search', performance.now() - start, 'ms');
    const searches = [];
    for (const words of ['troll', 'sword +1', 'heavy rain', 'saan wary', 'e']) {
      searches.push(await timeToPaint(page, 'input', LOG, () => page.fill('#log-search', words)));
      heaps.push(await heapOf(page));
    }
    figure('50 sessions: the slowest of five searches', Math.max(...searches), 'ms', { most: 100 });
    await page.fill('#log-search', '');

    await page.click('header button[title="Sessions and campaigns"]');
    await page.getByLabel('Name of the session').first().click();
    const keys = await timeKeys(page, 'TheSunkenStair');
    figure('50 sessions: a session’s name, the slowest key', Math.max(...keys), 'ms', { most: 50 });
    figure('50 sessions: the highest heap', Math.max(...heaps, await heapOf(page)), 'MB', { most: 150 });
  });
