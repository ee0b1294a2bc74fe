import { EMPTY, LONGEST, onStaticHost } from './campaigns';
import { figure } from './figures';
import { watchProgress } from './progress';
import { menuItem } from './timing';

const countOf = (page, store) =>
  page.evaluate(`new Promise((resolve) => {
    indexedDB.open('referee-screen').onsuccess = ({ target: { result: db } }) => {
      db.transaction('${store}').objectStore('${store}').count().onsuccess = ({ target }) => resolve(target.result);
      db.close();
    };
  })`);

/** From the click on Back up until every file is on disk; then from choosing them all in another browser until the last is stored. */
export const backup = (site) =>
  site.withCampaigns([onStaticHost(LONGEST), onStaticHost(EMPTY)], async (long, empty) => {
    const files = [];
    long.on('download', (download) => files.push(download.path()));
    let start = performance.now();
    await long.click(await menuItem(long, 'header', 'Back up'));
    await long.waitForSelector('[role=alert]:has-text("your downloads")');
    const said = /The backup .*/.exec(await long.innerText('body'))?.[0] ?? '';
    const count = Number(/in (\d+) files/.exec(said)?.[1]);
    if (!count) throw new Error(`The backup did not come in parts. ${said}`);
    while (files.length < count) await long.waitForEvent('download');
    const paths = await Promise.all(files);
    figure(`100,000 entries: Back up, in ${count} files`, (performance.now() - start) / 1000, 's');
    const steps = await watchProgress(empty, 'dialog label:has(progress)');
    await empty.reload();
    await empty.waitForSelector('[role=log]');
    start = performance.now();
    await empty.setInputFiles('#restore-file', paths);
    await empty.click('dialog button:text-is("Restore and merge")');
    const outcome = await empty.innerText('[role=alert]:has-text("is merged")');

    figure('100,000 entries: restoring those files', (performance.now() - start) / 1000, 's', { most: 38 });
    figure('  steps of progress that were painted', await steps(), 'steps', { least: 10 });
    for (const store of ['entries', 'rolls', 'versions'])
      if ((await countOf(empty, store)) !== (await countOf(long, store)))
        throw new Error(`The restored ${store} are not the same in number. ${outcome}`);
    await empty.fill('#log-search', 'troll');
    await long.fill('#log-search', 'troll');
    const found = (page) => page.innerText('[role=status]:has-text("in the campaign")');
    if ((await found(empty)) !== (await found(long))) throw new Error('The restored log is not the same.');
  });
