import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { EMPTY, onStaticHost, TEN_TIMES, USUAL } from './campaigns';
import { figure, median } from './figures';
import { launch, savedToDisk } from './site';
import { inTurns, rollAndUndo } from './timing';

/** The size of the file that a note adds to the journal, and the time from Enter until the page says so. */
async function noteCost(page, data) {
  await savedToDisk(page);
  await page.fill('#note-box', 'The ferry leaves at dusk');
  const start = performance.now();
  await page.keyboard.press('Enter');
  await savedToDisk(page);
  const time = performance.now() - start;
  const journal = join(data, 'journal');
  const newest = readdirSync(journal)
    .filter((name) => name.endsWith('.jsonl'))
    .sort()
    .at(-1);
  return [statSync(join(journal, newest)).size, time];
}

/** From the start of an empty browser's first visit to the log's first entry. */
async function refillTime(site, address) {
  const profile = join(site.folder, 'emptied');
  rmSync(profile, { recursive: true, force: true });
  const page = await launch(profile);
  try {
    await page.goto(address);
    await page.waitForSelector('article');
    return await page.evaluate('performance.now()');
  } finally {
    await page.context().close();
  }
}

/** The copy on disk, against the same campaign on a static host. */
export async function disk(site) {
  await site.withCampaigns([EMPTY, USUAL], async (empty, usual) => {
    const [emptyBytes] = await noteCost(empty, site.dataOf(empty));
    const [bytes, time] = await noteCost(usual, site.dataOf(usual));
    figure('On disk: a note in an empty campaign', emptyBytes, 'bytes');
    figure('  at 50 sessions', bytes, 'bytes');
    figure('  from Enter to “Saved to disk”', time, 'ms');
  });
  for (const campaign of [USUAL, TEN_TIMES])
    await site.withCampaigns([campaign, onStaticHost(campaign)], async (page, plain) => {
      const [withDisk, , without] = (await inTurns(60, [page, plain].flatMap(rollAndUndo))).map(median);
      figure(`${campaign.name}: Roll with the copy on disk, against without`, withDisk / without, 'times', {
        most: 1.1,
      });
      await savedToDisk(page);
      const time = await refillTime(site, page.url());
      figure(`An empty browser gets ${campaign.name} back`, time / 1000, 's', {
        most: campaign === USUAL ? 5 : undefined,
      });
    });
}
