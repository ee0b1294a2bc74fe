// The fight's stage, and what a referee does on it.
import { expect, type Page } from '@playwright/test';
import { button, closeTab, enter, field, group, openParty, press, region, stored } from './controls';

export const fight = (page: Page) => region(page, 'Fight');
export const ordersBox = (page: Page) => field(fight(page), 'Orders');
export const foes = (page: Page) => button(fight(page), /^\D+ \d+, \d+ of \d+ hit points/);
export const foe = (page: Page, number: number) =>
  button(fight(page), new RegExp(`^\\D+ ${number}, \\d+ of \\d+ hit points`));
export const strip = (page: Page) => region(page, 'The party');

export async function hitPointsOf(page: Page, number: number) {
  return Number(/(\d+) of/.exec(await foe(page, number).getAttribute('aria-label'))[1]);
}

/** Types wherever the focus is, as a referee would, and presses Enter. */
export async function order(page: Page, text: string) {
  await page.keyboard.type(text);
  await stored(page, () => page.keyboard.press('Enter'));
}

export async function pressFight(page: Page) {
  await stored(page, () => page.keyboard.press('f'));
  await expect(ordersBox(page)).toBeFocused();
}

/** Each has AC 5, and more hit points than a few rounds can take. */
export async function enterParty(page: Page, ...names: string[]) {
  const party = await openParty(page);
  for (const [index, name] of names.entries()) {
    await press(party, 'Add a member');
    const member = group(party, `Member ${index + 1}`);
    for (const [label, text] of Object.entries({ Name: name, AC: '5', 'Hit points': '900' }))
      await stored(page, () => enter(field(member, label), text));
  }
  await closeTab(page);
}

/** Clicks the party's strip, which then shows the members' figures and lets them be changed. */
export async function openStrip(page: Page) {
  await strip(page).getByTitle('Change hit points').click();
  return strip(page);
}
