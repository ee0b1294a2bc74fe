import { SPENDING } from '../../src/game/city';
import { putPartyIn, setFood } from '../../src/game/marsh';
import { alert, button, headline, line, openTab, press, region, result, roll } from './controls';
import { pick } from './dice';
import { expect, test } from './fixtures';
import { printed } from './pdf';
import { openPlayersWindow, playersCopy, Scene } from './scenes';

const map = (page) => page.getByRole('application', { name: 'The marsh map' });
const facing = (players) => region(players, 'What they face');

async function onMap(page, setUp = (scene: Scene): unknown => scene) {
  const scene = new Scene();
  scene.marsh();
  setUp(scene);
  await scene.open(page);
  return openTab(page, 'Marsh');
}

/** The fifth of nine hexes is in the middle of the map, and 24 miles from the city. */
async function clickFarHex(page) {
  await map(page).click();
  await expect(result(page)).toContainText('Hex 0501');
}

async function quietMorning(page) {
  await roll(page, 'Marsh travel');
  if (!(await headline(page).innerText()).startsWith('Quiet'))
    await pick(line(page, 'Checks'), 'Encounter in the morning', 'No');
}

test('with a map, a city roll far out in the marsh moves nobody, and offers to put the party in the ward', async ({
  page,
}) => {
  await onMap(page, (scene) => scene.play(putPartyIn([5, 1])));
  const players = await openPlayersWindow(page);
  await roll(page, 'City ward');
  await expect(result(page)).toContainText('Ward 1');
  await expect(await openTab(page, 'Marsh')).toContainText('In hex 0501');
  await expect(players.getByRole('heading')).not.toHaveText('Day 1, 6 am');
  await expect(facing(players)).not.toContainText(/city|ward/i);

  await press(alert(page), 'Put the party in Ward 1');
  await expect(region(page, 'Ward')).toBeVisible();
  await expect(await openTab(page, 'Marsh')).toContainText('In hex 0101');
  await expect(facing(players)).toContainText('Ward 1');
});

for (const action of ['Building', 'Call patrol'])
  test(`with a map, ${action} far out in the marsh tells the players nothing, and offers to put the party in the ward`, async ({
    page,
  }) => {
    await onMap(page, (scene) => scene.play(putPartyIn([5, 1])));
    await roll(page, 'City ward', action);
    expect
      .soft(await alert(page).allInnerTexts())
      .toEqual([expect.stringContaining('Put the party in Ward 1')]);
    expect(await playersCopy(page)).not.toMatch(/ward 1/i);
  });

test('Put the party here takes it out of its ward', async ({ page }) => {
  const stage = await onMap(page, (scene) => scene.roll(SPENDING, { ward: 1, hours: 1 }));
  const players = await openPlayersWindow(page);
  await expect(facing(players)).toContainText('Ward 1');
  await clickFarHex(page);
  await press(result(page), 'Put the party here');
  await expect(stage).toContainText('In hex 0501');
  await expect(facing(players)).not.toContainText(/city|ward/i);
});

test('with a map, a marsh roll leaves a party in its ward, and offers to put it outdoors', async ({
  page,
}) => {
  await onMap(page, (scene) => scene.roll(SPENDING, { ward: 1, hours: 1 }));
  const players = await openPlayersWindow(page);
  await roll(page, 'Marsh travel');
  await players.reload();
  await expect(facing(players)).toContainText('Ward 1');
  await press(alert(page), 'Put the party outdoors in hex 0101');
  await expect(facing(players)).not.toContainText(/city|ward/i);
});

test('with no map, the party is wherever the last roll was', async ({ page }) => {
  const players = await openPlayersWindow(page);
  await roll(page, 'Marsh travel');
  await roll(page, 'City ward');
  await expect(facing(players)).toContainText('Ward 1');
  await roll(page, 'Marsh travel');
  await expect(facing(players)).not.toContainText(/city|ward/i);
  await expect(alert(page)).toHaveCount(0);
});

test('the panel’s Roll walks the route to the chosen hex, and keeps the rest of it', async ({ page }) => {
  const stage = await onMap(page, (scene) => scene.play(setFood(10)));
  await clickFarHex(page);
  await expect(stage).toContainText('24 miles');
  await quietMorning(page);
  const miles = Number(/([\d.]+) miles/.exec(await headline(page).innerText())[1]);
  expect(miles).toBeGreaterThan(0);
  await expect(stage).toContainText('Hex 0201 · to hex 0501, 4 days');
  await clickFarHex(page);
  await expect(result(page)).toContainText(`${24 - miles} miles`);
  await expect(button(stage, 'Travel on')).toBeEnabled();
});

test('with no route, the panel’s Roll logs that the party stays, and no miles', async ({ page }) => {
  const stage = await onMap(page, (scene) => (scene.play(putPartyIn([5, 1])), scene.play(setFood(10))));
  await quietMorning(page);
  await expect(headline(page)).toContainText('the party stays where it is');
  await expect(stage).toContainText('In hex 0501');
  const { text } = await printed(page);
  expect(text).toContain('the party stays where it is');
  expect(text).not.toMatch(/\d miles?|travelled/);
});
