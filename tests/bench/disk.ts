import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { figure, median } from './figures';
import { longLog } from './long-log';
import { restore } from './site';
import { inTurns, rollAndUndo } from './timing';

const saved = (page) => page.waitForSelector('footer button:text-is("Saved to disk")');

/** The size of the file that a note adds to the journal, and the time from Enter until the page says so. */
async function noteCost(page, data) {
  await saved(page);
  await page.fill('#note-box', 'The ferry leaves at dusk');
  const start = performance.now();
  await page.keyboard.press('Enter');
  await saved(page);
  const time = performance.now() - start;
  const journal = join(data, 'journal');
  const newest = readdirSync(journal)
    .filter((name) => name.endsWith('.jsonl'))
    .sort()
    .at(-1);
  return [statSync(join(journal, newest)).size, time];
}

/** The copy on disk, empty and with 50 sessions, against the same log on a static host. */
export const disk = (site) =>
  site.withDisk(async (open, data) => {
    const page = await open();
    const [emptyBytes] = await noteCost(page, data);
    const [text] = longLog(5000);
    await restore(page, { name: 'log.json', mimeType: 'application/json', buffer: Buffer.from(text) });
    await page.click('button:has-text("Open My campaign")');
    await saved(page);
    await page.reload();
    const [bytes, time] = await noteCost(page, data);
    figure('On disk: a note in an empty campaign', emptyBytes, 'bytes');
    figure('  at 50 sessions', bytes, 'bytes');
    figure('  from Enter to “Saved to disk”', time, 'ms');
    await site.withLogs([5000], async (plain) => {
      const [withDisk, , without] = (await inTurns(60, [page, plain].flatMap(rollAndUndo))).map(median);
      figure('50 sessions: Roll with the copy on disk, against without', withDisk / without, 'times', {
        most: 1.1,
      });
    });
    await saved(page);
    const empty = await open();
    const arrival = await empty.evaluate('performance.now()');
    figure('An empty browser gets 50 sessions back', arrival / 1000, 's', { most: 5 });
  });
