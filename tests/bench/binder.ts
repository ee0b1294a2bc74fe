import { FULL_BINDER } from './campaigns';
import { figure, median, percentile } from './figures';
import { pageName } from './pages';
import { clickRoll, inTurns, reload, showTab, tabButton, timeFinding, timeKeys, timeToPaint } from './timing';

const BOX = 'textarea[aria-label^="Text of"]';

const reloadElsewhere = (page) => showTab(page, 'Party').then(() => reload(page));

/** A save follows a pause, or leaving the box. The second has an event to time it from. */
async function timeKeyAndSave(page) {
  await page.focus(BOX);
  await page.waitForTimeout(100 + Math.random() * 17);
  const [key] = await timeKeys(page, 'x');
  const save = await timeToPaint(page, 'focusout', '', () => page.$eval(BOX, (box) => box.blur()));
  return [key, save];
}

/** With 2,000 linked pages. The long run of typing has a link in it, and saves fall between its keys. */
export const binder = (site) =>
  site.withCampaigns([FULL_BINDER], async (page) => {
    const firsts = [
      ['the first roll', () => clickRoll(page, 'City ward')],
      [
        'first opening the Binder',
        () =>
          timeToPaint(
            page,
            'mousedown',
            '#screen',
            () => page.click(tabButton('Binder')),
            'nav[aria-label=Pages]',
          ),
      ],
    ];
    for (const [name, act] of firsts) {
      const [times] = await inTurns(3, [() => reloadElsewhere(page).then(act)], 0);
      figure(`2,000 pages: ${name} after a reload`, median(times), 'ms');
    }

    await page.click(`nav[aria-label=Pages] button:text-is("${pageName(0)}")`);
    await page.click('article[aria-label=Page] button:text-is("Edit")');
    const keys = await timeKeys(
      page,
      'She rows out to [[corbar dun]] at dusk, and is back before the bell. '.repeat(3),
    );
    figure('2,000 pages: a key in the editor, 95th percentile', percentile(keys, 0.95), 'ms', { most: 50 });
    figure('  the slowest key', Math.max(...keys), 'ms');
    const [pairs] = await inTurns(20, [() => timeKeyAndSave(page)], 0);
    figure('  the median key and its save', median(pairs.map(([key, save]) => key + save)), 'ms', {
      most: 50,
    });

    await reloadElsewhere(page);
    const finding = await timeFinding(page, ['morkel', 'toll book 1999', 'fengal dun']);
    figure('2,000 pages: the finder’s slowest key', Math.max(...finding), 'ms', { most: 100 });
    figure('  the median key', median(finding), 'ms');
  });
