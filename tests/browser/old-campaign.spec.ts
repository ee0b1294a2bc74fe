import { addNote, backUp, button, headline, region, reload, roll, startNew, stored } from './controls';
import { expect, test } from './fixtures';

/** Plays two more sessions and reloads, so that all that came before them is out of memory. */
async function age(page) {
  for (const name of ['Second', 'Third', 'Fourth']) {
    await startNew(page, 'session', name);
    await addNote(page, `A note of the ${name}`);
  }
  await reload(page);
}

test('another level of an old dungeon opens', async ({ page }) => {
  await roll(page, 'Dungeon');
  await stored(page, () => button(region(page, 'Map'), 'Add level').click());
  await age(page);
  await button(region(page, 'Map'), 'Level 1').click();
  await expect(headline(page)).toContainText('10 rooms');
  await expect(region(page, 'Result')).toContainText('level 1');
});

test('an error in drawing the screen offers Reload and Back up', async ({ page }) => {
  await addNote(page, 'Worth keeping');
  // The date of the last backup is drawn outside every inner boundary.
  await page.evaluate(() => {
    Date.prototype.toLocaleTimeString = () => {
      throw new Error('No clock');
    };
  });
  await backUp(page);
  await expect(page.getByRole('heading', { name: 'The screen could not be drawn' })).toBeVisible();
  expect((await backUp(page)).text).toContain('Worth keeping');
  await button(page, 'Reload').click();
  await expect(headline(page)).toHaveText('Worth keeping');
});
