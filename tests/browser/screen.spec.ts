import {
  addNote,
  alert,
  button,
  clock,
  closeTab,
  enter,
  entries,
  field,
  headline,
  line,
  log,
  openEntry,
  openPartySettings,
  openTab,
  overflow,
  PANELS,
  region,
  reload,
  restoreInput,
  result,
  roll,
  select,
  stored,
  throwDice,
} from './controls';
import { pick, setWeather, stockRooms, type } from './dice';
import { expect, test } from './fixtures';

test('a first visit shows every fixed name, an empty log and a word of welcome', async ({ page }) => {
  for (const name of PANELS) await expect(button(region(page, name), 'Roll')).toBeInViewport({ ratio: 1 });
  for (const name of ['Print', 'More']) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await expect(restoreInput(page)).toHaveAttribute('type', 'file');
  await expect(log(page)).toBeAttached();
  await expect(entries(page)).toHaveCount(0);
  await expect(result(page)).toContainText('Roll');
  await expect(clock(page)).toHaveText('Day 1, 6 am');
  await expect(select(region(page, 'Lair treasure'), 'Type').getByRole('option')).toHaveCount(13);
  await expect(await openTab(page, 'City')).toContainText('Weapons and Armor Ward');
});

test('each panel’s Roll adds one entry, and clicking an entry opens it', async ({ page }) => {
  const headlines: string[] = [];
  for (const name of PANELS) {
    await roll(page, name);
    headlines.unshift(await headline(page).innerText());
    await expect(entries(page)).toHaveCount(headlines.length);
    await expect(result(page)).not.toContainText(/undefined|NaN|\[object|[{}]/);
  }
  for (const [index, text] of headlines.entries()) {
    await entries(page).nth(index).getByRole('button').click();
    await expect(headline(page)).toHaveText(text);
  }
});

test('a long result and a long log scroll inside themselves, and the page does not', async ({ page }) => {
  expect(await overflow(page)).toEqual([0, 0]);
  for (let turn = 0; turn < 25; turn++) await page.keyboard.press('5');
  await stockRooms(page, 200, 13);
  await expect(entries(page)).toHaveCount(26);
  await expect(headline(page)).toContainText('200 rooms');
  expect(await overflow(page)).toEqual([0, 0]);
  await result(page).getByText('Room 200', { exact: true }).scrollIntoViewIfNeeded();
  await entries(page).last().scrollIntoViewIfNeeded();
  for (const name of PANELS) await expect(region(page, name)).toBeInViewport({ ratio: 0.99 });
});

test('a number that is zero, empty or letters gets a message and no roll', async ({ page }) => {
  const fields = [
    ['Dungeon', 'Level', /1 to 99/],
    ['Dungeon', 'Rooms', /1 to 200/],
    ['City ward', 'Ward', /from 1 to/],
    ['City ward', 'Hours', /from 1 to/],
  ] as const;
  for (const [name, label, message] of fields) {
    const panel = region(page, name);
    for (const typed of ['0', '', 'abc']) {
      await field(panel, label).fill(typed);
      await button(panel, 'Roll').click();
      await expect(field(panel, label)).toHaveAccessibleDescription(message);
      await expect(alert(panel)).toBeVisible();
    }
    await field(panel, label).fill('1');
    await expect(alert(panel)).toHaveCount(0);
  }
  // Actions are stored in turn, so any roll made above would be in the log before this note.
  await addNote(page, 'The only entry');
  await expect(entries(page)).toHaveText([/The only entry/]);
});

test('city hours stop at an encounter, and the unspent ones stay in the field', async ({ page }) => {
  const hours = field(region(page, 'City ward'), 'Hours');
  await hours.fill('4');
  await roll(page, 'City ward');
  await pick(line(page, 'Checks'), 'Encounter in the hour from 6:00', 'Yes');
  await expect(clock(page)).toHaveText('Day 1, 7 am');
  await expect(hours).toHaveValue('3');
  for (const label of ['Reaction', 'Distance', 'Doing']) await expect(line(page, label)).toBeVisible();
});

test('heavy rain slows the pace that the marsh’s stage shows', async ({ page }) => {
  await setWeather(page, 1);
  await expect(await openTab(page, 'Marsh')).toContainText('3 miles in 6 hours');
  await type(result(page), 'Weather', 9);
  await expect(await openTab(page, 'Marsh')).toContainText('1.5 miles in 6 hours');
});

test('the log, clock, weather, party and fields survive a reload', async ({ page }) => {
  await field(await openPartySettings(page), 'Speaker’s charisma').fill('17');
  await closeTab(page);
  await field(region(page, 'Dungeon'), 'Level').fill('7');
  await roll(page, 'Dungeon', 'Next turn');
  await setWeather(page, 6);
  await roll(page, 'Lair treasure');
  const before = { log: await entries(page).allTextContents(), headline: await headline(page).innerText() };

  await reload(page);
  await expect(entries(page)).toHaveText(before.log);
  await expect(headline(page)).toHaveText(before.headline);
  await expect(clock(page)).toHaveText('Day 1, 6:10 am');
  await expect(region(page, 'Weather')).toContainText('Cloudy, strong wind');
  await expect(field(region(page, 'Dungeon'), 'Level')).toHaveValue('7');
  await expect(field(await openPartySettings(page), 'Speaker’s charisma')).toHaveValue('17');
});

test('a missing pack is named, and the log is still there once it is back', async ({ page }) => {
  await addNote(page, 'Before the fault');
  await page.route('**/tables/room-treasure.json', (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await expect(alert(page)).toContainText('room-treasure.json');
  await page.unrouteAll();
  await reload(page);
  await expect(entries(page)).toHaveText([/Before the fault/]);
});

const BREAKAGES = {
  'a range that is no range': { range: 'seven' },
  'a link to no table': { text: '{no-such-table}' },
};
for (const [name, breakage] of Object.entries(BREAKAGES)) {
  test(`a pack with ${name} is refused by file, table and row`, async ({ newTab }) => {
    const page = await newTab();
    await page.route('**/tables/bhakashal.json', async (route) => {
      const json = await (await route.fetch()).json();
      const { rows } = json.tables.find(({ id }) => id === 'marsh-monsters');
      Object.assign(
        rows.find(({ id }) => id === 'troll'),
        breakage,
      );
      await route.fulfill({ json });
    });
    await page.goto('./');
    await expect(alert(page)).toContainText(/bhakashal\.json.*marsh-monsters.*troll/);
  });
}

test('a note goes into the log as text and can be reworded; a blank one is dropped', async ({ page }) => {
  await enter(field(page, 'Note'), '   ');
  await addNote(page, 'Owes <b>Marn</b> 40 gp');
  await expect(entries(page)).toHaveText([/6 am.*Owes <b>Marn<\/b> 40 gp/]);
  await expect(field(page, 'Note')).toHaveValue('');
  await roll(page, 'Weather');
  await openEntry(page, 'Marn');
  await stored(page, () => enter(field(result(page), 'Change the note'), 'Paid Marn'));
  await expect(entries(page).last()).toContainText('Paid Marn');
});

test('the box throws common notation into the log, with its label', async ({ page }) => {
  const ranges = [
    ['3d6', 3, 18],
    ['2d6+1', 3, 13],
    ['1d6x1000', 1000, 6000],
    ['d%', 1, 100],
    ['4d6kh3', 3, 18],
    ['1000d1', 1000, 1000],
  ] as const;
  for (const [dice, least, most] of ranges) {
    await throwDice(page, `${dice} Luck`);
    await expect(entries(page).first()).toContainText(dice);
    await expect(headline(page)).toHaveText(/^Luck: [\d,]+$/);
    const total = Number((await headline(page).innerText()).replace(/\D/g, ''));
    expect(total).toBeGreaterThanOrEqual(least);
    expect(total).toBeLessThanOrEqual(most);
  }
  await expect(entries(page)).toHaveCount(ranges.length);
});

test('the box points at bad notation, and refuses more than 1,000 dice', async ({ page }) => {
  await enter(field(page, 'Note'), '2d6+q');
  await expect(alert(page)).toContainText('character 5');
  await expect(alert(page).locator('mark')).toHaveText('q');
  await enter(field(page, 'Note'), '1001d6');
  await expect(alert(page)).toContainText('more than 1,000 dice');
  await throwDice(page, '1d6');
  await expect(alert(page)).toHaveCount(0);
  await expect(entries(page)).toHaveCount(1);
});

test('a log that has been scrolled shows the next roll', async ({ page }) => {
  for (let note = 1; note <= 25; note++) await addNote(page, `Note ${note}`);
  await entries(page).last().getByRole('button').click();
  await roll(page, 'Weather');
  await expect(entries(page).first()).toBeInViewport();
});
