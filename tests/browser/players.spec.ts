import { addNote, button, press, region, result, roll, stored } from './controls';
import { goldHoard, meetTrolls, stockRooms } from './dice';
import { expect, test } from './fixtures';

test('the players’ window follows the referee, shows only what it is shown, and survives a reload', async ({
  page,
  context,
}) => {
  const [players] = await Promise.all([
    context.waitForEvent('page'),
    button(page, 'Players’ window').click(),
  ]);
  const facing = region(players, 'What they face');
  await expect(players.getByRole('heading')).toHaveText('Day 1, 6 am');

  await goldHoard(page, 3);
  await addNote(page, 'The vizier is a doppelganger');
  await meetTrolls(page, 3);
  await roll(page, 'Weather');
  await expect(players.getByRole('main')).toContainText(
    await result(page).getByRole('heading').first().innerText(),
  );
  expect(await players.content()).not.toMatch(/troll|vizier|3,000/i);

  await page.getByRole('article').filter({ hasText: 'trolls' }).getByRole('button').click();
  await button(result(page), 'Show').click();
  await expect(facing).toContainText('3 trolls');
  await button(result(page), 'Show').click();
  await press(result(page), 'Fight');
  await expect(facing).toContainText(/Round 1.*3 trolls/s);
  for (const order of ['1 99', 'end'])
    await stored(page, async () => {
      await page.keyboard.type(order);
      await page.keyboard.press('Enter');
      if (order === '1 99') await expect(facing).toContainText('3 trolls: 1 slain');
    });

  await page.getByRole('article').filter({ hasText: '3,000 gp' }).getByRole('button').click();
  await press(result(page), 'Mark found');
  await stockRooms(page, 20);
  const first = button(region(page, 'Map'), /^Room 1,/);
  while ((await first.getAttribute('aria-current')) !== 'location')
    await stored(page, () => first.press('Enter'));
  await players.reload();
  await expect(region(players, 'What they carry')).toContainText('3,000 gp');
  await expect(players.getByRole('img').locator('text')).toHaveText(['1']);
  await expect(players.locator('button, input, select, a')).toHaveCount(0);

  await page.keyboard.press('b');
  await expect(players.locator('body')).toHaveText('');
  await page.keyboard.press('b');
  await expect(facing).toContainText('room 1');
});
