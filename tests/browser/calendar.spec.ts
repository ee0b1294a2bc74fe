import AxeBuilder from '@axe-core/playwright';
import { makePage, shownPage } from './binder';
import {
  addNote,
  alert,
  banner,
  button,
  clock,
  dialog,
  enter,
  entries,
  field,
  headline,
  openTab,
  overflow,
  press,
  reload,
  result,
  roll,
  select,
  startNew,
  tab,
  undo,
} from './controls';
import { expect, test } from './fixtures';
import { openPlayersWindow } from './scenes';

const comingUp = (page) => result(page).getByRole('list', { name: 'Coming up' }).getByRole('listitem');

test('Coming up is beside the binder and behind the moon, and leaves an encounter alone', async ({
  page,
}) => {
  await makePage(page, 'place', 'Mossford', 'day 12: the flood');
  await makePage(page, 'person', 'Odda', 'every 7 days: rent at [[Mossford]]');
  await roll(page, 'Lair treasure');
  await expect(comingUp(page)).toHaveCount(0);
  await openTab(page, 'City');
  await openTab(page, 'Binder');
  await expect(comingUp(page)).toHaveText([/^Day 8 rent at Mossford · weekly/i, /^Day 12 .*the flood/i]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await openTab(page, 'City');
  await roll(page, 'City ward', 'Encounter');
  const met = await headline(page).innerText();
  await openTab(page, 'Binder');
  await expect(headline(page)).toHaveText(met);

  await button(banner(page), 'new moon').click();
  await comingUp(page).first().getByRole('link', { name: 'Mossford' }).click();
  await expect(shownPage(page)).toContainText('Mossford');
  await comingUp(page).first().hover();
  await press(comingUp(page).first(), /^Call off/);
  await expect(comingUp(page)).toHaveCount(1);
  await undo(page);
  await startNew(page, 'session', 'Session 2');
  await expect(headline(page)).toHaveText('Last time');
  await expect(comingUp(page)).toHaveCount(2);
});

test('named months reach the clock and the log, and the header still fits', async ({ page }) => {
  await startNew(page, 'session', 'The long night on which the Eel Cult opened the sluices of Mossford');
  await addNote(page, 'We set out');
  await clock(page).click();
  await dialog(page).getByText('Name the months').click();
  await field(dialog(page), 'Months and their lengths').fill('Thaw: 28 days, Rainmonth 30');
  await field(dialog(page), 'The campaign began on').fill('27 Thaw 1204');
  await press(dialog(page), 'Save the months');
  await enter(field(dialog(page), 'Day'), '31 Rainmonth');
  await expect(dialog(page)).toContainText('Rainmonth has no day 31');
  await field(dialog(page), 'Day').fill('Rainmonth 23rd');
  await press(dialog(page), 'Set the clock');
  await reload(page);
  await expect(button(banner(page), '23 Rainmonth 1204, 6 am')).toBeVisible();
  await expect(button(banner(page), 'new moon in 4 days')).toBeVisible();
  await expect(entries(page)).toHaveText([/It is now 23 Rainmonth 1204, 6 am/, /^27 Thaw We set out/]);
  await button(page, 'Players’ window').click();
  await roll(page, 'City ward', 'Encounter');
  await press(result(page), 'Fight');
  expect(await overflow(page)).toEqual([0, 0]);
});

test('a ward that lacks a trade sends the party to one that has it', async ({ page }) => {
  const ward = await openTab(page, 'City');
  await enter(select(ward, 'Is there a…'), 'baker');
  await press(alert(page), 'Look in Ward 2');
  await expect(ward.getByRole('heading').first()).toHaveText('Ward 2');
});

test('the moon leaves room for Fight and Blank, so the tabs and the buttons stay where they are', async ({
  page,
}) => {
  const places = () =>
    Promise.all(
      [
        tab(page, 'Binder'),
        ...['Players’ window', /^Undo/, 'End session'].map((name) => button(banner(page), name)),
      ].map((one) => one.boundingBox()),
    );
  const before = await places();
  await roll(page, 'Marsh travel', 'Encounter');
  await press(result(page), /^Fight/);
  await openPlayersWindow(page);
  await expect(button(banner(page), /^Blank/)).toBeVisible();
  expect(await places()).toEqual(before);
});

test('a pin’s card gives its page’s events their days', async ({ page }) => {
  await press(await openTab(page, 'Marsh'), 'Roll a map');
  await makePage(page, 'place', 'Mossford', '---\nat: hex 0707\n---\nA mill.\n\nin 3 days: floods');
  await (await openTab(page, 'Marsh')).getByText('Mossford').first().click({ force: true });
  const card = result(page).getByRole('group', { name: 'Mossford' });
  await expect(card).toContainText(/Day 4\s*floods · in 3 days/i);
  await expect(card).not.toContainText('in 3 days:');
});
