import {
  alert,
  button,
  clock,
  enter,
  entries,
  field,
  group,
  headline,
  hitPoints,
  line,
  overflow,
  press,
  reload,
  result,
  startNew,
  stored,
  undo,
} from './controls';
import { meetTrolls } from './dice';
import {
  enterParty,
  fight,
  foe,
  foes,
  hitPointsOf,
  openStrip,
  order,
  ordersBox,
  pressFight,
  strip,
} from './fighting';
import { expect, test } from './fixtures';
import { printed } from './pdf';

test.use({ viewport: { width: 1366, height: 650 } });

test('four rounds against twelve foes take at most 18 commands, with no mouse and no scrolling', async ({
  page,
}) => {
  await enterParty(page, 'Ysolde', 'Brann', 'Oku', 'Sseth', 'Tam');
  await meetTrolls(page, 12);
  const full = await hitPoints(result(page)).allInnerTexts();
  // A command is the key that opens the fight, or anything that ends in Enter.
  const used = await page.evaluateHandle(() => {
    const used = { commands: 1, clicks: 0 };
    addEventListener('keydown', ({ key }) => key === 'Enter' && used.commands++, true);
    addEventListener('pointerdown', () => used.clicks++, true);
    return used;
  });

  await pressFight(page);
  const rounds = [
    ['1 99', '7 5', 'a'],
    ['m', '2-5 asleep', 'a'],
    ['6 99', '8 2', 'a'],
    ['9 99', '12 1', 'a'],
  ];
  for (const [index, orders] of rounds.entries()) {
    if (index > 0) await order(page, '');
    await expect(fight(page).getByRole('heading')).toHaveText(`Round ${index + 1}`);
    for (const text of orders) {
      await order(page, text);
      expect(await overflow(page)).toEqual([0, 0]);
      for (const part of [foe(page, 1), foe(page, 12), button(fight(page), 'Choose Tam'), ordersBox(page)])
        await expect(part).toBeInViewport({ ratio: 1 });
    }
  }
  for (const number of [1, 6, 9]) await expect(foe(page, number)).toHaveAccessibleName(/slain/);
  for (const number of [2, 3, 4, 5]) await expect(foe(page, number)).toHaveAccessibleName(/asleep/);
  expect(await hitPointsOf(page, 7)).toBe(Number(full[6]) - 5);
  await expect(fight(page).getByText(/The trolls (hit|all miss)/)).toHaveCount(4);
  await expect(fight(page).getByRole('list', { name: 'Earlier in the fight' })).toContainText(/morale/i);
  await order(page, 'end');

  const { commands, clicks } = await used.jsonValue();
  expect(commands).toBeLessThanOrEqual(18);
  expect(clicks).toBe(0);
  await expect(fight(page)).toHaveCount(0);
  await expect(clock(page)).toHaveText('Day 1, 6:03 am');
  await expect(entries(page)).toHaveText([/Fought 12 trolls, 4 rounds: 3 slain, 4 asleep.*XP/, /12 trolls/]);
  expect((await printed(page)).text).toMatch(
    /fought 12 trolls, 4 rounds: 3 slain, 4 asleep; their speaker \S+ slain; [\d,]+ xp/,
  );
});

test('the mouse alone can wound, heal, put to sleep, call for saves, attack and end', async ({ page }) => {
  await enterParty(page, 'Brann');
  await meetTrolls(page, 4);
  await press(result(page), 'Fight');
  const keypad = group(fight(page), 'For the mouse');
  const tap = async (...keys: string[]) => {
    for (const key of keys) await button(keypad, key).click();
  };

  const before = await hitPointsOf(page, 2);
  await foe(page, 2).click();
  await tap('7', 'Clear', '5');
  await press(fight(page), 'Do it');
  expect(await hitPointsOf(page, 2)).toBe(before - 5);
  for (const number of [3, 4]) await foe(page, number).click();
  await press(keypad, 'Asleep');
  for (const number of [3, 4]) await expect(foe(page, number)).toHaveAccessibleName(/asleep/);

  for (const keys of [
    ['1', '2'],
    ['Heal', '3'],
  ]) {
    await button(fight(page), 'Choose Brann').click();
    await tap(...keys);
    await press(fight(page), 'Do it');
  }
  await expect(strip(page)).toContainText('891');

  await press(fight(page), 'Check morale');
  await press(fight(page), 'Foes attack');
  await expect(fight(page)).toContainText(/The trolls (hit Brann|all miss)/);
  await press(fight(page), 'Next round');
  await button(fight(page), 'Saving throws').click();
  await tap('Save: breath', '9', '9', '9');
  await press(fight(page), 'Do it');
  await press(fight(page), 'End');
  await expect(entries(page).first()).toContainText('Fought 4 trolls, 2 rounds: 2 slain, 2 asleep');
});

test('Enter is Next round after any click, and a double click attacks once', async ({ page }) => {
  await enterParty(page, 'Brann');
  await pressFight(page);
  for (const text of ['2 ogres', '1 1']) await order(page, text);
  await undo(page);
  await order(page, '');
  await press(fight(page), 'Brann is in front');
  await order(page, '');
  await stored(page, () => button(fight(page), 'Foes attack').dblclick({ delay: 40 }));
  await order(page, '');
  await expect(fight(page).getByRole('heading')).toHaveText('Round 4');
  await expect(foes(page)).toHaveCount(2);
  await expect(button(fight(page), 'Brann is behind')).toBeVisible();
  await expect(fight(page).getByText(/The ogres (hit|\w* ?miss)/)).toHaveCount(1);
});

test('the box says what Enter will do, and digits and letters never roll a panel', async ({ page }) => {
  await meetTrolls(page, 3);
  await pressFight(page);
  await headline(page).click();
  await page.keyboard.type('2 99');
  await expect(ordersBox(page)).toHaveAccessibleDescription(/99 damage to troll 2, which dies/);
  await expect(group(fight(page), 'For the mouse')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await page.keyboard.type('5 1');
  await page.keyboard.press('Enter');
  await expect(ordersBox(page)).toHaveAccessibleDescription('There is no foe 5.');
  await order(page, '6 bandits');
  await expect(foes(page)).toHaveCount(9);
  await expect(entries(page)).toHaveCount(2);
});

test('a fight goes on after a reload, each step undoes, and survivors keep their wounds', async ({
  page,
}) => {
  await meetTrolls(page, 3);
  await pressFight(page);
  const full = await hitPointsOf(page, 1);
  for (const text of ['1 4', '2 99', '', '3 asleep']) await order(page, text);

  await reload(page);
  await expect(fight(page)).toContainText('Round 2');
  await expect(headline(page)).toContainText('3 trolls');
  await expect(foe(page, 3)).toHaveAccessibleName(/asleep/);
  await stored(page, () => page.keyboard.press('ControlOrMeta+z'));
  await expect(foe(page, 3)).not.toHaveAccessibleName(/asleep/);
  await undo(page);
  await expect(fight(page).getByRole('heading')).toHaveText('Round 1');
  await expect(clock(page)).toHaveText('Day 1, 6 am');
  await order(page, 'end');

  await startNew(page, 'session', 'Second night');
  await page.getByRole('searchbox').fill('3 trolls');
  await entries(page).last().getByRole('button').click();
  await press(result(page), 'Fight');
  await expect(foes(page)).toHaveCount(2);
  expect(await hitPointsOf(page, 1)).toBe(full - 4);
});

test('an attack’s die can be overruled, and hit points follow', async ({ page }) => {
  await enterParty(page, 'Brann');
  await pressFight(page);
  await order(page, '1 ogre');
  await order(page, 'a');
  await button(fight(page), /^Dice: The ogre/).click();
  const dice = field(fight(page), /^Real dice/);
  await stored(page, () => enter(dice.first(), '20'));
  await stored(page, () => enter(dice.nth(1), '6'));
  await expect(fight(page)).toContainText('The ogre hits Brann for 6.');
  await expect(strip(page)).toContainText('894');
  await stored(page, () => enter(dice.first(), '1'));
  await expect(fight(page)).toContainText('The ogre misses.');
  await expect(strip(page)).toContainText('900/900');
});

test('300 foes fold into groups, and one order reaches any of them', async ({ page }) => {
  await pressFight(page);
  await order(page, '300 goblins');
  expect(await foes(page).count()).toBeLessThanOrEqual(20);
  await order(page, '1-150 99');
  await order(page, 'a');
  await expect(fight(page)).toContainText('300 goblins, 150 standing');
  await expect(foe(page, 151)).toBeVisible();
  await button(fight(page), '281–300: 20 standing').click();
  await expect(foe(page, 300)).toBeVisible();
  await expect(ordersBox(page)).toBeInViewport({ ratio: 1 });
  expect(await overflow(page)).toEqual([0, 0]);
});

test('a figure is corrected in place, once for that creature, and a bad one stores nothing', async ({
  page,
}) => {
  await meetTrolls(page, 2);
  await pressFight(page);
  const armour = button(fight(page), /^Troll’s armour class/);
  await armour.click();
  await enter(field(fight(page), 'Troll’s armour class'), '14');
  await expect(alert(fight(page))).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await expect(armour).toContainText('AC 4');
  await armour.click();
  await order(page, '2');
  await expect(armour).toContainText('AC 2');
  await order(page, 'end');

  await reload(page);
  await meetTrolls(page, 5);
  await expect(line(page, 'Who')).toContainText('AC 2');
});

test('a member’s figures are typed in the strip, and a refusal is in full view', async ({ page }) => {
  await expect(strip(page)).toHaveCount(0);
  await enterParty(page, 'Brann');
  await button(await openStrip(page), /^Brann’s armour class/).press('Enter');
  await enter(field(strip(page)), '14');
  await expect(alert(page)).toBeInViewport({ ratio: 1 });
  expect(await overflow(page)).toEqual([0, 0]);
  await stored(page, () => enter(field(strip(page)), '3'));
  await expect(button(strip(page), /^Brann’s armour class/)).toBeFocused();
  await reload(page);
  await expect(await openStrip(page)).toContainText('AC 3');
});

test('Ctrl+Y redoes an order with Caps Lock on', async ({ page }) => {
  await meetTrolls(page, 2);
  await pressFight(page);
  await order(page, '');
  await page.keyboard.press('Control+z');
  await expect(fight(page).getByRole('heading')).toHaveText('Round 1');
  await ordersBox(page).dispatchEvent('keydown', { key: 'Y', ctrlKey: true });
  await expect(fight(page).getByRole('heading')).toHaveText('Round 2');
});
