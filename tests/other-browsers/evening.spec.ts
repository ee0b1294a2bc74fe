import { writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { TestServer } from '../support/server';
import { PATIENCE } from './driver';
import { test } from './fixtures';
import { button, byCss, byRole, region, type Tab } from './tab';

const PANELS = ['Lair treasure', 'City ward', 'Marsh travel', 'Weather', 'Dungeon'];

const result = region('Result');
const fight = region('Fight');
const rows = byCss('[role=log] article');
const clock = button(/^Day \d/, byRole('banner'));
const firstRoom = button(/^Room 1,/, region('Map'));
const partyRoom = byCss('[aria-current=location][aria-label^="Room 1,"]');

async function rollAllFive(tab: Tab) {
  for (const panel of PANELS) {
    const before = await tab.texts(rows);
    await tab.press(button('Roll', region(panel)));
    await tab.expect(`${rows}.length`).toBeGreaterThan(before.length);
  }
}

async function enterTheDungeon(tab: Tab) {
  await tab.click(firstRoom);
  await tab.expectText(result).toMatch(/level 1, room 1/i);
  // A wanderer may meet the party at the door, and then it has to try again.
  do {
    await tab.driver.run(`${firstRoom}[0].focus()`);
    await tab.stored(() => tab.driver.press('Enter'));
  } while (!(await tab.has(partyRoom)));
}

async function fightGhouls(tab: Tab) {
  await tab.click(await tab.more(result, 'Change the room', 'menuitemcheckbox'));
  await tab.enter(byRole('combobox', 'Add to the room', result), 'ghouls');
  await tab.click(button('Fight', result));
  await tab.expectText(fight).toContain('Round 1');
  await tab.press(button('Foes attack', fight));
  await tab.press(button('Next round', fight));
  await tab.expectText(fight).toContain('Round 2');
  const orders = byRole('textbox', 'Orders', fight);
  await tab.enter(orders, '1 99');
  await tab.first(button(/slain/, fight));
  await tab.enter(orders, 'end');
  await tab.expectText(rows).toMatch(/Fought .*ghoul.*slain/);
}

/** Round the party's hex, some of whose neighbours may be sea. */
const ROUND = ['Up', 'Right', 'Down', 'Down', 'Left', 'Left', 'Up', 'Up'] as const;

async function crossTheMarsh(tab: Tab) {
  const marshes = region('The marshes');
  const travelOn = button('Travel on', marshes);
  const hasRoute = () => tab.has(`${travelOn}.filter(({ disabled }) => !disabled)`);
  const hex = async () => /In hex (\d{4})/.exec((await tab.texts(marshes)).join())?.[1];
  await tab.click(byRole('tab', 'Marsh'));
  await tab.press(button('Roll a map', marshes));
  await tab.expectText(marshes).toMatch(/In hex \d{4}/);
  const start = await hex();
  await tab.driver.run(`${await tab.first(byRole('application', undefined, marshes))}.focus()`);
  for (const way of ROUND) if (!(await hasRoute())) await tab.driver.press(`Arrow${way}`);
  // An encounter may stop the party short of the hex.
  do await tab.press(travelOn);
  while (await hasRoute());
  await tab.expectText(marshes).toMatch(/In hex \d{4}/);
  expect(await hex()).not.toBe(start);
}

test('an evening is played, and is all there after a reload, from disk and after a restore', async ({
  tab,
  baseURL,
}, info) => {
  await test.step('roll all five', () => rollAllFive(tab));
  await test.step('enter the dungeon', () => enterTheDungeon(tab));
  await test.step('fight', () => fightGhouls(tab));
  await test.step('cross the marsh', () => crossTheMarsh(tab));
  await tab.enter(byRole('textbox', 'Note'), 'The ferryman lied');
  await tab.expectText(rows).toContain('The ferryman lied');
  const evening = async () => [await tab.texts(clock), await tab.texts(rows)];
  const played = await evening();

  await test.step('reload', async () => {
    await tab.visit(baseURL);
    await expect.poll(evening, PATIENCE).toEqual(played);
  });

  await test.step('get it all from disk, at an address with storage of its own', async () => {
    await tab.first(button('Saved to disk'));
    await tab.visit(baseURL.replace('localhost', '127.0.0.1'));
    await expect.poll(evening, PATIENCE).toEqual(played);
  });

  await test.step('back up, and restore through another server', async () => {
    const file = info.outputPath('backup.json');

    await writeFile(file, await tab.download(await tab.more(byRole('banner'), 'Back up')));
    const other = await TestServer.start();
    try {
      await tab.visit(other.url);
      expect(await tab.texts(rows)).toEqual([]);
      await tab.restore(file);

      await expect.poll(evening, PATIENCE).toEqual(played);
    } finally {
      await other.remove();
    }
  });
});
