// What spells and magic items do: where they are named, in the finder, and when one is rolled alone.
import { PATROL } from '../../src/game/city/wards';
import { TABLE } from '../../src/game/tables/rolling';
import { button, dialog, entries, headline, line, openLedger, press, region, result } from './controls';
import { itemHoard } from './dice';
import { expect, test } from './fixtures';
import { Scene } from './scenes';

const note = (page) => page.getByRole('tooltip');

test('an item opens its effect in a hoard, in its find and in the ledger', async ({ page }) => {
  await itemHoard(page, 'Potion', 'Potion of Healing');
  const expectEffectIn = async (scope) => {
    await page.mouse.move(0, 0);
    await scope.locator('.term', { hasText: 'Potion of Healing' }).hover();
    await expect(note(page)).toContainText('1d6+1 hit points');
  };
  await expectEffectIn(result(page));
  await press(result(page), 'Mark found');
  await expectEffectIn(result(page));
  await openLedger(page);
  await expectEffectIn(page.getByRole('listitem', { name: 'Potion of Healing' }));
});

test('the finder shows an effect, and logs nothing', async ({ page }) => {
  await page.keyboard.press('5');
  const before = await headline(page).innerText();
  await page.keyboard.press('Control+k');
  const wanted = {
    sleep: '10 turns',
    fireball: '20 ft radius',
    'wand of cold': '6d6',
    'bag of hold': '10,000',
  };
  for (const [typed, words] of Object.entries(wanted)) {
    await dialog(page).getByRole('combobox').fill(typed);
    await expect(dialog(page).getByRole('option').first()).toContainText(words);
  }
  await page.keyboard.press('Escape');
  await expect(headline(page)).toHaveText(before);
  await expect(entries(page)).toHaveCount(1);
});

test('a scroll of three spells fits the result with their effects', async ({ page }) => {
  const scene = new Scene();
  scene.roll(TABLE, { table: 'magic-scroll' }, { row: 8 });
  await scene.open(page);
  await page.getByRole('tab', { name: 'City' }).click();
  await entries(page).first().click();
  await expect(line(page, 'Item').locator('.term')).toHaveCount(4);
  await line(page, 'Item').locator('.term').last().hover();
  const box = result(page).locator('> .overflow-y-auto');
  expect(await box.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
  await expect(button(result(page), 'Mark found')).toBeVisible();
});

test('a patrol’s warlock has his spells in the encounter and in the fight', async ({ page }) => {
  const scene = new Scene();
  scene.roll(PATROL, { ward: 1 }, { 'encounter/patrol': 8 });
  await scene.open(page);
  await entries(page).first().click();
  await result(page).locator('.term', { hasText: 'Mirror Image' }).first().hover();
  await expect(note(page)).toContainText('1d4 copies');
  await press(result(page), 'Fight');
  await region(page, 'Fight').locator('.term', { hasText: /^Web$/ }).first().hover();
  await expect(note(page)).toContainText('8 hours');
});
