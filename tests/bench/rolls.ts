import { EMPTY, ONE_SESSION, TEN_TIMES, USUAL } from './campaigns';
import { figure, median, percentile } from './figures';
import {
  clickUndo,
  heapOf,
  inTurns,
  isTabOpen,
  LOG,
  rollAndUndo,
  rollButton,
  showTab,
  TABS,
  timeClick,
} from './timing';

/** The bare button lies over the same page and changes only its own text: it is the least that a click can cost. */
const ADD_BARE_BUTTON = `{
  const bare = Object.assign(document.createElement('button'), { id: 'bare', textContent: '0' });
  Object.assign(bare.style, { position: 'fixed', left: 0, bottom: 0, width: '4rem', zIndex: 99 });
  bare.onclick = () => bare.textContent++;
  document.body.append(bare);
}`;

async function againstBareButton(page, { name }) {
  await page.evaluate(ADD_BARE_BUTTON);
  const [bare, roll] = await inTurns(150, [() => timeClick(page, '#bare', '#bare'), ...rollAndUndo(page)]);
  for (const [measure, share, most] of [
    ['median', 0.5, 1.5],
    ['95th percentile', 0.95, 2.5],
  ]) {
    figure(`${name}: Roll, ${measure}`, percentile(roll, share), 'ms');
    figure('  against a bare button', percentile(roll, share) / percentile(bare, share), 'times', { most });
  }
}

/** 150 clicks on Roll, over the five panels, from the click to the paint after the log changes. */
export async function click(site) {
  for (const campaign of [EMPTY, USUAL, TEN_TIMES])
    await site.withCampaigns([campaign], (page) => againstBareButton(page, campaign));
}

/** These rolls leave the open tab as it is. The other panels' Roll buttons open tabs of their own. */
const STAYING = [
  rollButton('Lair treasure'),
  'section[aria-label="City ward"] button:text-is("Encounter")',
  'section[aria-label="Marsh travel"] button:text-is("Encounter")',
  rollButton('Weather'),
];

async function rollBeside(page, tab, round) {
  const time = await timeClick(page, STAYING[round % STAYING.length], LOG);
  if (!(await isTabOpen(page, tab))) throw new Error(`A roll closed the ${tab} tab.`);
  return time;
}

/** The medians of 40 rolls and of their undos with each tab open, at 500 sessions against one. */
export const age = (site) =>
  site.withCampaigns([ONE_SESSION, TEN_TIMES], async (...pages) => {
    for (const tab of TABS) {
      for (const page of pages) await showTab(page, tab);
      const jobs = pages.flatMap((page) => [(round) => rollBeside(page, tab, round), () => clickUndo(page)]);
      const [roll, undo, lateRoll, lateUndo] = (await inTurns(40, jobs, 8)).map(median);
      figure(`${tab} tab, 500 sessions against one: Roll`, lateRoll / roll, 'times', { most: 1.3 });
      figure('  Undo', lateUndo / undo, 'times', { most: 1.3 });
    }
    figure('500 sessions: the heap in play', await heapOf(pages[1]), 'MB');
  });
