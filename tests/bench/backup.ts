import { EMPTY, LONGEST, onStaticHost } from './campaigns';
import { figure } from './figures';
import { restore } from './site';
import { menuItem } from './timing';

/** From the click on Back up until every file is on disk; then all of them restored. */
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
    start = performance.now();
    for (const path of paths) await restore(empty, path);
    figure('100,000 entries: restoring those files', (performance.now() - start) / 1000, 's');
    await empty.fill('#log-search', 'troll');
    await long.fill('#log-search', 'troll');
    const found = (page) => page.innerText('[role=status]:has-text("in the campaign")');
    if ((await found(empty)) !== (await found(long))) throw new Error('The restored log is not the same.');
  });
