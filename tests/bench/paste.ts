import { EMPTY } from './campaigns';
import { figure } from './figures';
import { menuItem, timeToPaint } from './timing';

/** One paste from the clipboard, to the paint of its preview. It includes fetching the importer, if that has not arrived. */
export const paste = (site) =>
  site.withCampaigns([EMPTY], async (page) => {
    await page.click(await menuItem(page, 'header', 'Tables'));
    await page.getByRole('button', { name: 'Add your own tables' }).click();
    await page.getByLabel('Paste a table').focus();
    await page.evaluate(
      `navigator.clipboard.writeText(Array.from({ length: 10000 }, (_, n) => (n + 1) + ' A find worth 2d6 gp, marked with knot ' + n.toString(36)).join('\\n'))`,
    );
    const time = await timeToPaint(page, 'paste', 'dialog dialog', () =>
      page.keyboard.press('ControlOrMeta+V'),
    );
    await page.getByText('10,000 rows').waitFor();
    figure('A paste of 10,000 rows, to its preview', time, 'ms', { most: 1000 });
  });
