import {
  addNote,
  button,
  choose,
  enter,
  field,
  headline,
  line,
  openEntry,
  openPartySettings,
  openTab,
  reload,
  result,
  stored,
} from './controls';
import { meetSaan } from './dice';
import { expect, test } from './fixtures';

test('the source’s terms are explained on hover, but not in the referee’s own note', async ({ page }) => {
  await meetSaan(page, 23);
  await headline(page).getByText('Saan', { exact: true }).hover();
  await expect(page.getByRole('tooltip')).toContainText('lizard folk');
  await expect(
    result(page)
      .getByTitle(/^Armour class/)
      .first(),
  ).toHaveText('AC');
  await expect(
    (await openTab(page, 'City')).locator('.term[aria-description*="gives no meaning for them"]'),
  ).toHaveText(['PP', 'FC']);

  await addNote(page, 'Ask the Saan about PP');
  await openEntry(page, 'Ask the Saan');
  await expect(headline(page)).toHaveText('Ask the Saan about PP');
  await expect(headline(page).locator('[title], .term')).toHaveCount(0);
});

test('a term’s note opens by click or by keyboard, and goes with Escape or with its term', async ({
  page,
}) => {
  await meetSaan(page, 23);
  const [term, note] = [headline(page).getByText('Saan', { exact: true }), page.getByRole('tooltip')];
  await term.click();
  await page.mouse.move(0, 0);
  await expect(note).toContainText('lizard folk');
  await expect(note).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await expect(note).toBeHidden();

  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  await expect(term).toBeFocused();
  await expect(note).toContainText('lizard folk');
  await page.keyboard.press('5');
  await expect(headline(page)).not.toContainText('Saan');
  await expect(note).toBeHidden();
});

test('a reaction’s line has the outcome, and its dice have the sum', async ({ page }) => {
  await meetSaan(page, 23);
  const reaction = line(page, 'Reaction');
  await expect(reaction).not.toContainText(/\d/);
  await button(reaction, 'Dice: Reaction').click();
  await stored(page, () => enter(field(reaction, /^Real dice/), '40'));
  await expect(reaction).toContainText('Wary');
  await stored(page, () => choose(result(page), 'Offered food'));
  await expect(reaction).toContainText('Rolled 40, +10 offered food = 50');
  await expect(reaction).toContainText('Neutral');
});

test('the pace is typed as miles of road, and the other grounds follow', async ({ page }) => {
  const miles = async () => field(await openPartySettings(page), 'Miles of road in 6 hours, at 12″');
  await expect(await miles()).toHaveValue('12');
  await stored(page, async () => enter(await miles(), '14'));
  await expect(page.getByText('14 miles of road or farmland, 7 of forest or 3.5 of marsh')).toBeVisible();
  await reload(page);
  await expect(await miles()).toHaveValue('14');
});
