import { ONE_SESSION, TEN_TIMES, USUAL } from './campaigns';
import { figure, median } from './figures';
import { inTurns, reload, tabButton, TABS, timeToPaint } from './timing';

/** What each tab shows once it is whole. */
const SHOWS = {
  City: '[role=tabpanel] li',
  Marsh: 'svg[role=application]',
  Dungeon: '[data-room]',
  Party: 'section[aria-label=Ledger]',
  Binder: 'nav[aria-label=Pages] li',
};

/** Reloads with no tab open, so that none has been drawn before. */
async function firstOpening(page, tab) {
  if (await page.isVisible('[role=tabpanel]')) await page.keyboard.press('w');
  await reload(page);
  return timeToPaint(page, 'mousedown', 'main', () => page.click(tabButton(tab)), SHOWS[tab]);
}

/** The median of three first openings of each tab, each after a reload of its own. */
export async function tabs(site) {
  for (const campaign of [USUAL, TEN_TIMES])
    await site.withCampaigns([campaign], async (page) => {
      const jobs = TABS.map((tab) => () => firstOpening(page, tab));
      for (const [index, times] of (await inTurns(3, jobs, 0)).entries())
        figure(`${campaign.name}: first opening of ${TABS[index]}`, median(times), 'ms', {
          most: campaign === USUAL ? 150 : undefined,
        });
    });
}

/** From the start of a reload, served by the service worker, to the frame with the log's first entry. */
async function readyTime(page) {
  await page.reload({ waitUntil: 'commit' });
  return page.evaluate(`new Promise((resolve) => {
    const look = () => document.querySelector('article') ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
    look();
  })`);
}

/** The median of five reloads of each campaign. */
export async function ready(site) {
  for (const campaign of [ONE_SESSION, USUAL, TEN_TIMES])
    await site.withCampaigns([campaign], async (page) => {
      const [times] = await inTurns(5, [() => readyTime(page)], 1);
      figure(`${campaign.name}: a reload, to the log`, median(times), 'ms');
    });
}
