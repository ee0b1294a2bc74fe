import { expect } from '@playwright/test';
import { test } from './fixtures';
import { button, byCss, byRole, region } from './tab';

const columns = byCss('dialog .columns:has(.item)');

test('the preview has as many columns as the browser prints', async ({ tab }, { project }) => {
  await tab.press(button('Roll', region('Lair treasure')));
  await tab.click(await tab.more(byRole('banner'), 'Print options'));
  const count = await tab.driver.run(`getComputedStyle(${await tab.first(columns)}).columnCount`);
  expect(count).toBe(project.name === 'webkit' ? 'auto' : '2');
});

/** Runs in the page. Breaks the text into columns of many heights, and lists the headings left at a foot. */
function stranded(text: HTMLElement) {
  const headings = [...text.querySelectorAll('h2, h3, .item > .when')];
  const found = new Set<string>();
  const leftOf = (element: Element) => element.getClientRects()[0].left;
  for (let height = 500; height < 900; height += 7) {
    Object.assign(text.style, { height: `${height}px`, columnFill: 'auto' });
    for (const heading of headings)
      if (leftOf(heading.nextElementSibling) > leftOf(heading) + 100) found.add(heading.textContent);
  }
  return { headings: headings.length, stranded: [...found] };
}

test('a heading is never left at the foot of a column', async ({ tab }, { project }) => {
  test.skip(project.name === 'webkit', 'WebKit prints no columns, and WebDriver cannot make it print.');
  for (let day = 0; day < 4; day++) {
    await tab.press(button('Roll', region('Lair treasure')));
    await tab.press(button('Encounter', region('Marsh travel')));
    await tab.click(button(/^Day \d/, byRole('banner')));
    await tab.press(button('Next morning'));
  }
  await tab.click(await tab.more(byRole('banner'), 'Print options'));
  const found = await tab.driver.run<ReturnType<typeof stranded>>(
    `(${stranded})(${await tab.first(columns)})`,
  );
  expect(found.headings).toBeGreaterThan(4);
  expect(found.stranded).toEqual([]);
});
