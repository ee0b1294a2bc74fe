import { heldIn } from '../../src/game/core';
import { walkTo } from '../../src/game/dungeon';
import { strikeOut } from '../../src/game/party/wounds';
import { markFound } from '../../src/game/treasure';
import {
  alert,
  button,
  choose,
  dialog,
  headline,
  line,
  log,
  openEntry,
  openTab,
  press,
  region,
  reload,
  result,
  sessionButton,
  stored,
} from './controls';
import { pick, putOgres, type } from './dice';
import { fight, order } from './fighting';
import { expect, test } from './fixtures';
import { printed } from './pdf';
import { openPlayersWindow, ORCS, room, Scene } from './scenes';

/** The party has killed the four orcs of room 2, taken their 400 sp, and gone back to room 1. */
function clearedRoom() {
  const scene = new Scene();
  const site = scene.dungeon('The Sump', ORCS(2));
  const key = scene.history.find(({ id }) => id === site);
  const [[band], [pile]] = [heldIn(key, 'band'), heldIn(key, 'pile')];
  scene.walk(site, 2);
  for (const index of [0, 1, 2, 3]) scene.play(strikeOut({ entry: site, band: band.id, index }));
  scene.play(markFound(site, pile.hoard));
  scene.walk(site, 1);
  return scene;
}

async function openKey(page) {
  await openTab(page, 'Dungeon');
  await room(page, 3).click();
  await choose(result(page), 'Whole key');
}

async function rerollRoom(page) {
  await openKey(page);
  await press(result(page), 'Reroll Room 2');
}

async function restock(page) {
  await press(await openTab(page, 'Dungeon'), 'Restock');
  await openKey(page);
}

async function readFirstSession(page) {
  await sessionButton(page).click();
  await button(dialog(page), 'Open Session 1').click();
  await expect(dialog(page)).toHaveCount(0);
}

for (const action of ['Fight', 'Open the door'])
  test(`${action} on the monster of an unentered room leaves the players’ map as it was`, async ({
    page,
  }) => {
    const scene = new Scene();
    scene.walk(scene.dungeon('The Sump', ORCS(3)), 1);
    await scene.open(page);
    const players = await openPlayersWindow(page);
    const map = players.getByRole('img');
    await expect(map.locator('text')).toHaveText(['1']);
    const before = await map.innerHTML();

    await openKey(page);
    await press(line(page, 'Room 3'), action);
    await players.reload();
    await expect(map.locator('text')).toHaveText(['1']);
    expect(await map.innerHTML()).toBe(before);
  });

for (const [changed, change] of Object.entries({ rerolled: rerollRoom, restocked: restock }))
  test(`a session shows and prints what was met and taken in a room that a later one has ${changed}`, async ({
    page,
  }) => {
    const scene = clearedRoom();
    scene.age();
    await scene.open(page);
    await readFirstSession(page);
    const before = { log: await log(page).textContent(), paper: (await printed(page)).text };
    await reload(page);
    await change(page);
    await putOgres(line(page, 'Room 2'));

    await reload(page);
    await readFirstSession(page);
    for (const row of [/^[^a-z]*am 4 orcs/, '3 rooms']) {
      await openEntry(page, row);
      await expect(result(page)).toContainText(/4 orcs.*400 sp/s);
      await expect(result(page)).not.toContainText(/\d ogre/);
    }
    const { text } = await printed(page);
    expect(text).toMatch(/room 2 .*4 orcs.*400 sp.*room 3 /);
    expect(text).toContain('slain: 4 orcs');
    expect(text).toBe(before.paper);
    expect(await log(page).textContent()).toBe(before.log);
  });

test('a room restocked in the same session keeps its kill and its find on the key', async ({ page }) => {
  await clearedRoom().open(page);
  await restock(page);
  await putOgres(line(page, 'Room 2'));
  await expect(line(page, 'Room 2')).toContainText(/4 orcs \(slain\).*400 sp \(found\)/);
  await openEntry(page, /^[^a-z]*am 4 orcs/);
  await expect(result(page)).toContainText(/4 orcs.*400 sp/s);
  await expect(result(page)).not.toContainText(/\d ogre/);
});

test('treasure that is rerolled into a cleared room is unfound, and not left behind', async ({ page }) => {
  await clearedRoom().open(page);
  await rerollRoom(page);
  await putOgres(line(page, 'Room 2'));
  await pick(line(page, 'Room 2'), 'Monster', 'No');
  await pick(line(page, 'Room 2'), 'Treasure', 'Yes');
  await expect(room(page, 2)).toHaveAccessibleName(/, treasure(, a trap)?$/);
  await expect(button(line(page, 'Room 2'), 'Mark found')).toBeVisible();
});

test('hidden treasure is unfound while the party stands in its room, and after it has left', async ({
  page,
}) => {
  const scene = new Scene();
  scene.walk(scene.dungeon('The Sump', { 'room/1/treasure': 1, 'room/2/treasure': 1 }), 2);
  await scene.open(page);
  await openTab(page, 'Dungeon');
  await expect(room(page, 2)).toHaveAttribute('aria-current', 'location');
  for (const number of [1, 2]) await expect(room(page, number)).toHaveAccessibleName(/, visited, treasure$/);
});

test('a trap that springs is described once, and still once after its room has changed', async ({ page }) => {
  const scene = new Scene();
  const site = scene.dungeon('The Sump', { 'room/1/trap': 1 });
  const [{ what }] = heldIn(
    scene.history.find(({ id }) => id === site),
    'trap',
  );
  scene.play(walkTo(site, 1), { 'turn/1/check': 1, 'step/1/trap': 1 });
  await scene.open(page);
  await openEntry(page, 'A trap springs');
  await expect(result(page).getByText(what)).toHaveCount(1);
  await openKey(page);
  await pick(line(page, 'Room 1'), 'Treasure', 'Yes');
  await openEntry(page, 'A trap springs');
  await expect(result(page)).toContainText('as the party found it');
  await expect(result(page).getByText(what)).toHaveCount(1);
});

test('with three of four orcs slain, their room reads as one orc, and one is heard', async ({ page }) => {
  const scene = new Scene();
  scene.walk(scene.dungeon('The Sump', ORCS(2)), 1);
  await scene.open(page);
  await openTab(page, 'Dungeon');
  await room(page, 2).click();
  await press(result(page), /^Fight/);
  await expect(fight(page)).toBeVisible();
  for (const text of ['1-3 slain', 'end']) await order(page, text);

  await openTab(page, 'Dungeon');
  await room(page, 2).click();
  await expect(headline(page)).toHaveText(/^1 orc in /);
  await expect(room(page, 2)).toHaveAccessibleName(/, 1 orc,/);
  await room(page, 1).click();
  await press(result(page), 'Listen');
  await type(result(page), 'Hearing', 1);
  await expect(result(page)).toContainText('1 orc to the east');
});

test('Enter on another dungeon’s room moves nobody, and offers the way out or to put the party there', async ({
  page,
}) => {
  const scene = new Scene();
  scene.walk(scene.dungeon('The Sump'), 1);
  scene.dungeon('The Kiln');
  await scene.open(page);
  const choice = (await openTab(page, 'Dungeon')).getByLabel('Dungeon shown');
  await choice.selectOption({ label: 'The Kiln' });
  await room(page, 2).press('Enter');
  await expect(button(alert(page), 'Take the way out')).toBeVisible();
  await expect(choice).toContainText('The Sump (the party is here)');
  await expect(button(page.getByRole('banner'), 'Day 1, 6:10 am')).toBeVisible();

  await stored(page, () => button(alert(page), 'Put the party there').click());
  await expect(choice).toContainText('The Kiln (the party is here)');
  await expect(region(page, 'Map').locator('[aria-current=location]')).toHaveAccessibleName(/^Room 2,/);
});
