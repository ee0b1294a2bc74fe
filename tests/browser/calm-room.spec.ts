// How much is on the screen in a dungeon room, and which actions it offers.
import { openPlayersWindow, ORCS, room, Scene } from './scenes';
import {
  addNote,
  button,
  choose,
  dialog,
  entries,
  line,
  log,
  more,
  openTab,
  overflow,
  PANELS,
  press,
  region,
  reload,
  result,
  underMore,
  undo,
} from './controls';
import { expect, test } from './fixtures';

/** A party of four and a squad stands in room 2, with four orcs and their silver, after five notes. */
async function enterOrcsRoom(page) {
  const scene = new Scene();
  scene.enlist('Brannoc', 'Ysolde', 'Morwen', 'Durgan', '4 heavy foot');
  scene.dungeon('The Other Place');
  const site = scene.dungeon('The Tower That Sank', ORCS(2));
  scene.walk(site, 1);
  scene.walk(site, 2);
  await scene.open(page);
  await reload(page);
  await openTab(page, 'Dungeon');
  for (let count = 1; count <= 5; count++) await addNote(page, `Note ${count}`);
  await page.mouse.move(0, 0);
}

/** Names the controls that can be seen, other than those of the panels, the drawn map and the room's text. */
const controlsInSight = (page) =>
  page.evaluate((panels) => {
    const notCounted = [...panels.map((name) => `[aria-label="${name}"]`), 'svg', '.one-room'].join();
    const isInSight = (control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      return control.checkVisibility({ opacityProperty: true }) && control.contains(onTop);
    };
    return [...document.querySelectorAll('button, a[href], input, select, textarea, summary, [role=button]')]
      .filter((control) => !control.closest(notCounted) && isInSight(control))
      .map((control) => control.getAttribute('aria-label') ?? control.textContent)
      .filter((name) => !['Zoom in', 'Zoom out', 'Fit'].includes(name));
  }, PANELS);

const actionButtons = async (page) =>
  (await button(result(page), 'More').locator('xpath=../../button').allTextContents()).sort();

async function expectFiveRows(page) {
  for (let row = 0; row < 5; row++) await expect(entries(page).nth(row)).toBeInViewport({ ratio: 0.99 });
  await expect(log(page)).toBeInViewport({ ratio: 0.99 });
  expect(await overflow(page)).toEqual([0, 0]);
}

test('a room shows whole with its monster and treasure, over five rows of the log, among at most 35 controls', async ({
  page,
}) => {
  await enterOrcsRoom(page);
  await openPlayersWindow(page);
  await expect(button(page, 'Blank')).toBeVisible();
  const controls = await controlsInSight(page);
  expect(controls).toEqual(expect.arrayContaining(['Dungeon', 'Way out', 'Fight', 'Note']));
  expect(controls.length, controls.join(' | ')).toBeLessThanOrEqual(35);
  await expect(result(page)).toContainText(/four tenants.*4 orcs.*AC 6.*Doing.*400 sp.*Secret.*Exits/);
  const text = result(page).locator('.one-room');
  expect(await text.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await expectFiveRows(page);
});

test('at 1366×650 the monster and the treasure are still in sight, and so are five rows', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await enterOrcsRoom(page);
  for (const words of ['4 orcs', '40 gp'])
    await expect(result(page).getByText(words, { exact: true })).toBeInViewport({ ratio: 0.9 });
  await expectFiveRows(page);
});

test('a room offers at most five actions, with no Force or Stairs where there is no stuck door or stair', async ({
  page,
}) => {
  await enterOrcsRoom(page);
  const buttons = await actionButtons(page);
  expect(buttons).toEqual(['Fight', 'Flee', 'Mark found', 'Search', 'Talk']);
  await expect(button(page, 'Mark found')).toHaveCount(1);
  const all = [...buttons, ...(await underMore(result(page)))];
  expect(all).toEqual(expect.arrayContaining(['Listen', 'Change the room', 'Delete']));
  expect(all.filter((name) => /^(Force|Stairs)/.test(name))).toEqual([]);

  await room(page, 1).click();
  expect(await actionButtons(page)).toEqual(['Go there', 'Whole key']);
});

test('the room with the stairs offers them, and a locked door offers Force and Unlock', async ({ page }) => {
  const scene = new Scene();
  const site = scene.dungeon('The Tower That Sank');
  scene.walk(site, 1);
  await scene.open(page);
  await openTab(page, 'Dungeon');
  expect(await actionButtons(page)).toEqual(['Listen', 'Search', 'Stairs up']);

  await choose(result(page), 'Change the room');
  await result(page).getByRole('combobox', { name: /east/i }).selectOption('locked');
  await expect.poll(() => actionButtons(page)).toEqual(['Force', 'Listen', 'Search', 'Stairs up']);
  await room(page, 2).press('Enter');
  await expect.poll(() => actionButtons(page)).toEqual(expect.arrayContaining(['Force', 'Unlock']));
  await press(result(page), 'Unlock');
  await expect.poll(() => actionButtons(page)).not.toContain('Force');
});

test('the finder offers what is under More', async ({ page }) => {
  await enterOrcsRoom(page);
  const underEither = [...(await underMore(result(page))), ...(await underMore(region(page, 'Map')))];
  await page.keyboard.press('Control+k');
  const offered = (await dialog(page).getByRole('option').allTextContents()).join('\n');
  for (const name of underEither.filter((one) => one !== 'Close this tab')) expect(offered).toContain(name);
  await page.keyboard.type('offered food');
  await page.keyboard.press('Enter');
  await button(line(page, 'Reaction'), 'Dice: Reaction').click();
  await expect(line(page, 'Reaction')).toContainText('offered food');
});

test('the finder puts first the action whose name was typed', async ({ page }) => {
  await enterOrcsRoom(page);
  const wanted = {
    rest: 'Rest for a turn',
    force: 'Force a door',
    tables: 'Tables: browse',
    print: 'Print the session',
    delete: 'Delete',
    'add a character': 'Add a character',
  };
  await page.keyboard.press('Control+k');
  for (const [typed, title] of Object.entries(wanted)) {
    await dialog(page).getByRole('combobox').fill(typed);
    await expect(dialog(page).getByRole('option').first()).toContainText(title);
  }
});

test('the party can flee a room’s monster, and no button of the room would end a fight with it', async ({
  page,
}) => {
  await enterOrcsRoom(page);
  const before = await entries(page).count();
  await press(result(page), 'Flee');
  await expect(entries(page)).toHaveCount(before + 1);
  await expect(result(page)).toContainText(/Flight.*From: The Tower That Sank, level 1/);
  await undo(page);
  await room(page, 2).click();
  await press(result(page), 'Fight');
  await expect.poll(() => actionButtons(page)).toEqual(['Whole key']);
});

test('a double click on an item of a menu does not reach the map under it', async ({ page }) => {
  await enterOrcsRoom(page);
  const drawn = region(page, 'Map').locator('svg').first();
  await drawn.evaluate((svg) => svg.addEventListener('click', () => (window.wasMapClicked = true)));
  await (await more(region(page, 'Map'), 'Light a torch')).dblclick({ delay: 40 });
  await expect(region(page, 'Map')).toContainText('Torch 6 turns');
  expect(await page.evaluate(() => window.wasMapClicked)).toBeUndefined();
});

test('Show players shows an entry again at the first click, after it was hidden', async ({ page }) => {
  const players = await openPlayersWindow(page);
  await addNote(page, 'The bell tolls');
  await press(result(page), 'Show players');
  await expect(players.getByText('The bell tolls')).toBeVisible();
  await press(result(page), 'Hide from players');
  await expect(players.getByText('The bell tolls')).toHaveCount(0);
  await expect(button(result(page), 'Show players')).toHaveAttribute('aria-pressed', 'false');
  await press(result(page), 'Show players');
  await expect(players.getByText('The bell tolls')).toBeVisible();
});

test('a dungeon’s name is typed over, and Escape leaves it as it was', async ({ page }) => {
  await enterOrcsRoom(page);
  const map = region(page, 'Map');
  for (const [key, name] of [
    ['Escape', 'The Tower That Sank'],
    ['Enter', 'Eel Pit'],
  ]) {
    await choose(map, 'Rename the dungeon');
    await page.keyboard.type('Eel Pit');
    await page.keyboard.press(key);
    await expect(map.getByRole('heading').locator('.truncate')).toHaveText(name);
  }
});
