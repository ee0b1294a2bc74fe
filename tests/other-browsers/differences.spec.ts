// What once worked in Chromium alone.
import { expect } from '@playwright/test';
import { PATIENCE } from './driver';
import { test } from './fixtures';
import { button, byCss, byRole, region } from './tab';

test('Find by creature offers names, in a browser that shows only an option’s label', async ({ tab }) => {
  await tab.click(byRole('combobox', 'Find by creature'));
  await tab
    .expect(`${byCss('datalist option')}.map(({ label, value }) => label || value)`)
    .toContain('Troll');
});

test('the first Copy after loading copies', async ({ tab, baseURL }) => {
  await tab.press(button('Roll', region('Weather')));
  await tab.visit(baseURL);
  await tab.click(await tab.more(region('Result'), 'Copy as text'));
  await tab.expectText(byRole('alert')).toContain('is on the clipboard');
});

test('a box for prose grows to show all of its text', async ({ tab }) => {
  await tab.click(button('End session'));
  const recap = byRole('textbox', 'Recap');
  await tab.click(recap);
  await tab.driver.type('Herons rise from the reeds, and the ferry is late. '.repeat(8));
  await tab
    .expect(`${recap}.map((box) => [box.clientHeight > 100, box.scrollHeight - box.clientHeight])`)
    .toEqual([[true, 0]]);
});

test('a row of the log that fits in its two lines has no ellipsis', async ({ tab }) => {
  await tab.enter(byRole('textbox', 'Note'), 'Herons rise from the reeds');
  const words = await tab.first(byCss('[role=log] .log-words'));
  await tab.driver.run(`void (${words}.style.width = '10em', document.activeElement.blur())`);
  // An ellipsis is only painted, so the row is compared with itself when it is allowed more lines.
  const clampedTo = async (lines: number) => {
    await tab.driver.run(`void (${words}.style.webkitLineClamp = ${lines})`);
    return tab.driver.screenshot();
  };
  await expect.poll(async () => (await clampedTo(2)).equals(await clampedTo(9)), PATIENCE).toBe(true);
  expect((await clampedTo(1)).equals(await clampedTo(9))).toBe(false);
});

test('a list is as tall as the box beside it', async ({ tab }) => {
  const heightOf = async (name: string) =>
    tab.driver.run(`${await tab.first(byRole('combobox', name, region('Lair treasure')))}.offsetHeight`);
  expect(await heightOf('Type')).toBe(await heightOf('Find by creature'));
});
