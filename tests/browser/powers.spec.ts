import { button, enter, field, line, result, roll, stored } from './controls';
import { meetTrolls, pick } from './dice';
import { enterParty, fight, order, pressFight } from './fighting';
import { expect, test } from './fixtures';

test.use({ viewport: { width: 1366, height: 768 } });

test('an encounter says how its chief power works, and each power opens its rule and can be changed', async ({
  page,
}) => {
  await meetTrolls(page, 2);
  await expect(line(page, 'Power')).toContainText('3 hit points a round');
  await result(page).getByText('regenerates', { exact: true }).click();
  await expect(page.getByRole('tooltip')).toContainText('3 hit points a round');

  await button(result(page), /^Troll’s powers/).click();
  await stored(page, () => enter(field(result(page), 'Troll’s powers'), 'regenerates, magic to hit'));
  await result(page).getByText('magic to hit', { exact: true }).hover();
  await expect(page.getByRole('tooltip')).toHaveText('Only magic weapons and spells harm it.');
});

test('a fight gives a caster’s spells, reminds of a gaze, and shows the rule behind a save', async ({
  page,
}) => {
  await enterParty(page, 'Brann', 'Oku');
  await roll(page, 'Marsh travel', 'Encounter');
  await pick(line(page, 'Who'), 'Marshland encounters', 'Monsters');
  await pick(line(page, 'Who'), 'Table D: monsters', 'Lamia noble');
  await pressFight(page);
  await expect(fight(page)).toContainText('Phantasmal Forces');
  await order(page, '2 medusas');
  await expect(fight(page).getByRole('list', { name: 'Their powers' })).toContainText(
    'Medusa, petrifying gaze',
  );
  await order(page, 'Brann save death');
  await expect(fight(page).getByRole('list', { name: 'Powers in play' })).toContainText('snakes');
});

test('the finder says how a creature’s powers work', async ({ page }) => {
  await page.keyboard.press('Control+k');
  await page.keyboard.type('stirge');
  await expect(page.getByRole('option', { name: /^Stirge: see it/ }).first()).toContainText('1d3 a round');
});
