import type { Page } from '@playwright/test';
import { setClock as moveClock } from '../../src/game/weather';
import {
  button,
  checkbox,
  clock,
  closeDialog,
  dialog,
  enter,
  entries,
  field,
  group,
  line,
  openParty,
  overflow,
  press,
  region,
  reload,
  result,
  roll,
  select,
  setClock,
  stored,
  undo,
} from './controls';
import { meetSaan, meetTrolls } from './dice';
import { enterParty, fight, foe, openStrip, order, ordersBox, pressFight, strip } from './fighting';
import { expect, test } from './fixtures';
import { openPlayersWindow, Scene } from './scenes';

const member = (page: Page, number: number) => group(region(page, 'Members'), `Member ${number}`);
const type = (page: Page, box, text: string) => stored(page, () => enter(box, text));

test('a class and a level are typed above the ledger, and give saves, experience and a word at End session', async ({
  page,
}) => {
  const party = await openParty(page);
  await type(page, field(party, 'New member'), 'Brann');
  const brann = member(page, 1);
  await expect(page.locator('datalist option[value=Beastial]')).toHaveAttribute('label', 'a druid');
  await type(page, select(brann, 'Class'), 'mercenary');
  await type(page, field(brann, 'Level'), '3');
  await type(page, field(brann, 'Note on Brann'), 'Owes Tam a horse');
  await button(brann, /save against breath/).click();
  await type(page, field(brann, 'Brann’s save against breath'), '9');

  await reload(page);
  await expect(brann).toContainText(
    /A fighter for hire.*4,000 XP, level 4 at .*8,000.*death .*13.*breath .*9/,
  );
  await expect(field(brann, 'Note on Brann')).toHaveValue('Owes Tam a horse');
  const [list, ledger] = [await party.boundingBox(), await region(page, 'Ledger').boundingBox()];
  expect(list.y + list.height).toBeLessThanOrEqual(ledger.y);

  await button(page, 'End session').click();
  await enter(field(dialog(page), 'Your own award'), '4000');
  await expect(dialog(page)).toContainText('Reaches level 4');
  await press(dialog(page), 'Award and share out');
  await closeDialog(page);
  await press(brann, 'Raise to level 4');
  await expect(brann).toContainText(/8,000 XP, level 5 at .*16,000.*death .*12/);
});

test('death, a condition and healing are set with no fight, and the players see them', async ({ page }) => {
  await enterParty(page, 'Brann', 'Tam');
  const players = await openPlayersWindow(page);
  await openParty(page);
  for (const text of ['20', '+5', 'asleep']) {
    await button(member(page, 1), 'Health…').click();
    await type(page, field(page, 'What befalls Brann'), text);
  }
  await button(member(page, 2), 'Health…').click();
  await press(member(page, 2), 'Dead');
  await expect(players.getByRole('listitem')).toHaveText(['Brann 885/900, asleep', 'Tam dead']);
  await expect(strip(page)).toContainText(/Tam\s*dead/);
  await expect(entries(page).first()).toContainText('Tam is dead');
  await expect(member(page, 1)).toContainText('asleep, 10 turns left');
  await setClock(page, 'Next morning');
  await expect(players.getByRole('listitem').first()).toHaveText('Brann 885/900');
});

test('one switch shows and takes ascending AC, for members and foes', async ({ page }) => {
  await enterParty(page, 'Brann');
  await meetTrolls(page, 1);
  await stored(page, async () => checkbox(await openParty(page), 'Ascending AC').check());
  await expect(field(member(page, 1), 'AC')).toHaveValue('14');
  await expect(line(page, 'Who')).toContainText('AC 15');
  await type(page, field(member(page, 1), 'AC'), '17');
  await button(result(page), /^Troll’s armour class/).click();
  await type(page, field(result(page), 'Troll’s armour class'), '18');
  await button(result(page), /^Troll’s attacks/).click();
  await type(page, field(result(page), 'Troll’s attacks'), '4 × 1d6');
  await stored(page, () => checkbox(page, 'Ascending AC').uncheck());
  await expect(await openStrip(page)).toContainText('AC 2');
  await expect(line(page, 'Who')).toContainText('AC 1 ');
  await pressFight(page);
  await order(page, 'a');
  await button(fight(page), /^Dice: The troll/).click();
  await expect(fight(page).getByText('Troll 1 to hit')).toHaveCount(4);
});

test('a squad keeps the watch, and the night’s result says so', async ({ page }) => {
  const scene = new Scene();
  scene.enlist('Brann');
  scene.play(moveClock(24 * 60 + 60));
  scene.age();
  await scene.open(page);
  await type(page, field(await openParty(page), 'New member'), '4 heavy foot');
  await stored(page, () => select(member(page, 2), 'Watch').selectOption('1st'));
  await expect(await openStrip(page)).toContainText(/4 heavy foot.*4 hp each.*AC 4/);
  await roll(page, 'Marsh travel', 'Encounter');
  await expect(line(page, 'Night')).toContainText(/On watch: 4 heavy foot\..*Brann: 6 rounds/);
});

test('the leader is named on a card, surrenders, and is a prisoner until ransomed', async ({ page }) => {
  await meetSaan(page, 10);
  const name = (await button(result(page), /^Name: /).innerText()).trim();
  await pressFight(page);
  await expect(foe(page, 10)).toContainText(new RegExp(`#10\\s*${name}\\s*\\d+ hp\\s*leader`));
  await order(page, '8-10 surrender');
  await press(fight(page), 'Take 3 prisoners');
  await order(page, 'end');
  await expect(strip(page)).toContainText('3 prisoners');

  await reload(page);
  const prisoner = (await openParty(page)).getByRole('listitem', { name });
  await expect(prisoner).toContainText(/Can tell .{30}/);
  await button(prisoner, 'Ransom…').click();
  await type(page, field(prisoner, 'Ransom in gp'), '75');
  await expect(region(page, 'Ledger')).toContainText('The purse holds 75 gp');
  await expect(strip(page)).toContainText('2 prisoners');
});

test('in a fight, dice show in it, and every key that is shown works', async ({ page }) => {
  await enterParty(page, 'Brann');
  const players = await openPlayersWindow(page);
  await pressFight(page);
  for (const text of ['3 orcs', '1 99', '3d1+1']) await order(page, text);
  await expect(fight(page)).toContainText('Dice: 3d1+1: 4');
  const hints = () =>
    page.locator('.key-hint:visible').evaluateAll((all) => all.map(({ dataset }) => dataset.key));
  expect(await hints()).toEqual(['[.]', 'a ↵', '↵', 'm ↵']);
  await page.keyboard.press('.');
  await expect(players.getByRole('main', { name: 'Blank' })).toBeVisible();
  await expect(ordersBox(page)).toHaveValue('');
  await page.keyboard.press('?');
  await expect(dialog(page, 'Keys').locator('dd kbd', { hasText: /^[A-Z\d]$/ })).toHaveCount(0);
  await closeDialog(page);

  await openParty(page);
  await type(page, field(member(page, 1), 'Level'), '5');
  await page.keyboard.press('Escape');
  await page.keyboard.type('brann save poison');
  await expect(ordersBox(page)).toHaveAccessibleDescription('A save against death for Brann, needing 11.');
});

test('Marsh Roll during a fight rolls, ends the fight and says so, and Undo goes back', async ({ page }) => {
  await pressFight(page);
  for (const text of ['3 orcs', '']) await order(page, text);
  await roll(page, 'Marsh travel');
  await expect(page.getByText(/the fight ended in round 2/)).toBeVisible();
  await expect(entries(page).last()).toContainText('Fought 3 orcs, 2 rounds');
  await undo(page);
  await expect(fight(page)).toContainText('Round 2');
  await expect(clock(page)).toHaveText('Day 1, 6:01 am');
});

test('the players’ window shows all of twenty sorts of foe', async ({ page }) => {
  await enterParty(page, 'Brann');
  const players = await openPlayersWindow(page);
  await pressFight(page);
  for (const letter of 'abcdefghijklmnopqrst') await order(page, `2 bog ${letter}t 1hd`);
  await expect(players.getByText('2 bog tts')).toBeInViewport({ ratio: 1 });
  expect(await region(players, 'What they face').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(
    0,
  );
  expect(await overflow(page)).toEqual([0, 0]);
});

test('Escape in a member’s health field closes only that field', async ({ page }) => {
  await enterParty(page, 'Brann');
  await pressFight(page);
  await openParty(page);
  await button(member(page, 1), 'Health…').click();
  await field(page, 'What befalls Brann').press('Escape');
  await expect(field(page, 'What befalls Brann')).toHaveCount(0);
  await expect(region(page, 'Party')).toBeVisible();
});
