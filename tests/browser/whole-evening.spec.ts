import {
  addNote,
  button,
  closeTab,
  dialog,
  enter,
  field,
  openParty,
  openLedger,
  openTab,
  press,
  region,
  reload,
  result,
  roll,
  select,
  stored,
} from './controls';
import { goldHoard, meetTrolls, stockRooms } from './dice';
import { expect, test } from './fixtures';
import { printed } from './pdf';

async function slayTrolls(page, count) {
  // The dungeon may lie on any ground, and trolls are picked from the table for open marshland.
  await select(region(page, 'Marsh travel'), 'Terrain').selectOption({ label: 'Marshland' });
  await select(region(page, 'Marsh travel'), 'Way').selectOption({ label: 'overland' });
  await meetTrolls(page, count);
  await press(result(page), 'Fight');
  await expect(region(page, 'Fight')).toContainText('Round 1');
  for (const order of ['a', '', `1-${count} 99`, 'end'])
    await stored(page, async () => {
      await page.keyboard.type(order);
      await page.keyboard.press('Enter');
    });
}

/** Whatever is met on the way is passed by. */
async function travel(page, start) {
  await stored(page, () => start.click());
  const onward = button(region(page, 'The marshes'), 'Travel on');
  while (await onward.isEnabled()) await stored(page, () => onward.click());
}

test('an evening of city, journey, delve, two fights and home adds up, and prints on three pages', async ({
  page,
}, info) => {
  test.slow();
  const party = await openParty(page);
  for (const [index, name] of ['Ysolde', 'Brann', 'Tam'].entries()) {
    await press(party, 'Add a member');
    await stored(page, () => enter(field(party, 'Name').nth(index), name));
  }
  await stored(page, () => select(party, 'Role').last().selectOption('hireling'));
  await closeTab(page);

  await addNote(page, '+100 gp savings');
  for (let spell = 0; spell < 3; spell++) await roll(page, 'City ward');
  await roll(page, 'City ward', 'Building');
  await press(result(page), 'Talk');
  await addNote(page, '-50 gp bribe');

  const marshes = await openTab(page, 'Marsh');
  await press(marshes, 'Roll a map');
  await stockRooms(page, 12);
  await result(page).getByRole('link', { name: /^Hex/ }).click();
  await travel(page, button(result(page), 'Travel there'));
  const map = await openTab(page, 'Dungeon');
  const first = button(map, /^Room 1,/);
  while ((await first.getAttribute('aria-current')) !== 'location')
    await stored(page, () => first.press('Enter'));
  for (const action of ['Listen', 'Search']) await press(result(page), action);
  await addNote(page, '2d6 for the rope');
  await slayTrolls(page, 2);
  await goldHoard(page, 3);
  await press(result(page), 'Mark found');
  await press(await openTab(page, 'Dungeon'), 'Way out');
  await slayTrolls(page, 3);
  await travel(page, button(await openTab(page, 'Marsh'), 'Home'));
  await expect(await openLedger(page)).toContainText('The purse holds 3,050 gp');

  // Five trolls of 6 HD, at 275 and 225 for regenerating, and 3,000 gp: 5,500 among three, and half of that for Tam.
  // The purse is two and a half shares of 1,220.
  await button(page, 'End session').click();
  await expect(field(dialog(page), 'For foes')).toHaveValue('2500');
  for (const [name, experience, share] of [
    ['Ysolde', '1833', '1220'],
    ['Tam', '916', '610'],
  ]) {
    await expect(field(dialog(page), `${name}’s experience`)).toHaveValue(experience);
    await expect(field(dialog(page), `${name}’s share`)).toHaveValue(share);
  }
  await press(dialog(page), 'Award and share out');
  await page.screenshot({ path: info.outputPath('end.png') });

  const { pages, text } = await printed(page);
  await page.pdf({ path: info.outputPath('evening.pdf') });
  expect(pages[0]).toMatch(/2 trolls.*experience and shares.*ysolde: 1,833 xp, 1,220 gp.*people met/);
  expect(pages[0]).toContain('paid 50 gp (bribe)');
  expect(text).toMatch(/people met.*paid 50 gp: bribe.*dice: .*fought 3 trolls.*keys.*room 12 /);
  expect(pages.findIndex((one) => / keys /.test(one))).toBeLessThanOrEqual(3);

  await press(dialog(page), 'Start Session 2');
  await reload(page);
  await expect(result(page)).toContainText(/Last time.*defeated 2 trolls and 3 trolls.*The party is in/s);
});
