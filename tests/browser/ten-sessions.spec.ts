// Ten short sessions of a campaign that commit 69a48fa began. The figures hold whatever the dice give.
import { makePage, openPage } from './binder';
import {
  addNote,
  alert,
  backUp,
  banner,
  button,
  checkbox,
  clock,
  closeDialog,
  dialog,
  enter,
  entries,
  field,
  group,
  headline,
  line,
  merge,
  openDialog,
  openEntry,
  openLedger,
  openParty,
  openTab,
  press,
  region,
  reload,
  restore,
  restoreInput,
  result,
  savedToDisk,
  searchbox,
  select,
  sessionButton,
  stored,
  undo,
} from './controls';
import { type } from './dice';
import { fight, order, strip } from './fighting';
import { expect, test } from './fixtures';
import { printed } from './pdf';
import { openPlayersWindow, playersCopy, room } from './scenes';

const KEY = '1. Porch. Wet steps go down.\n\n2. Barracks. Three orcs sit here. A jar holds 400 gp.';
const SECRETS = /smuggles lotus|own the ferries|secret note/i;

const expectPurse = (page, sum: string) => expect(page.getByText(/^Purse /)).toHaveText(`Purse ${sum} gp`);

async function dayAndHour(page): Promise<[number, string]> {
  const [, day, hour] = /^Day (\d+), (.+)/.exec(await clock(page).innerText());
  return [Number(day), hour];
}

/** Checks each named member's experience and share, awards them, and opens the next session after a reload. */
async function endSession(page, next: number, parts: Record<string, [number, number]> = {}) {
  await button(banner(page), 'End session').click();
  const end = dialog(page);
  for (const [name, [experience, share]] of Object.entries(parts)) {
    await expect(field(end, `${name}’s experience`)).toHaveValue(`${experience}`);
    await expect(field(end, `${name}’s share`)).toHaveValue(`${share}`);
  }
  const last = button(end, /^(Award and share out|Start Session \d+)$/);
  if ((await last.innerText()).startsWith('Award')) await stored(page, () => last.click());
  await press(end, `Start Session ${next}`);
  await reload(page);
  await expect(sessionButton(page)).toContainText(`Session ${next}`);
  await expect(headline(page)).toHaveText('Last time');
}

/** Whatever is met on the way is passed by. */
async function travel(page, from, start: string) {
  await press(from, start);
  const onward = button(await openTab(page, 'Marsh'), 'Travel on');
  while (await onward.isEnabled()) await stored(page, () => onward.click());
}

const travelTo = async (page, place: string) => travel(page, await openPage(page, place), 'Travel there');
const goHome = async (page) => travel(page, await openTab(page, 'Marsh'), 'Home');

/** A wandering monster stops a walk, which is then taken up again. */
async function walkTo(page, number: number) {
  await openTab(page, 'Dungeon');
  while ((await room(page, number).getAttribute('aria-current')) !== 'location')
    await stored(page, () => room(page, number).press('Enter'));
  await room(page, number).click();
}

async function leaveDungeon(page) {
  const map = await openTab(page, 'Dungeon');
  while (await button(map, 'Way out').isVisible()) await press(map, 'Way out');
}

async function sell(page, lot: string) {
  await press((await openLedger(page)).getByRole('listitem', { name: lot }), 'Sell');
}

test('ten sessions from a backup of format 2 add up, print, and come back whole in an empty browser', async ({
  page,
  otherBrowser,
}) => {
  test.slow();
  await page.addInitScript(() => (window.print = () => undefined));
  await restoreInput(page).setInputFiles('tests/store/fixtures/campaign-format-2.json');
  await merge(page);
  const players = await openPlayersWindow(page);
  const shown = players.getByRole('main');
  // 69a48fa left three members in the marsh, with 617.18 gp, and 4,040 XP for foes and 77,685 for gold to come.
  await expectPurse(page, '617.18');
  await endSession(page, 5, { 'Member 2': [1346, 0] });

  await test.step('preparation', async () => {
    const party = await openParty(page);
    for (const [index, name] of ['Brann', 'Ysolde', 'Tam'].entries()) {
      const member = group(party, `Member ${index + 1}`);
      await stored(page, () => enter(field(member, 'Name'), name));
      await stored(page, () => enter(field(member, 'Hit points'), '20'));
    }
    await makePage(page, 'person', 'Hask', '---\nat: Ward 1\n---\nShe smuggles lotus.');
    const goal = '---\ngoal: to own the ferries\nneeds: 2\nresources: [spies, punts]\n---\n';
    await makePage(page, 'faction', 'Salt Guild', goal);
    await button(
      await makePage(page, 'place', 'Salt Cellar', '---\nat: hex 0303\n---\n'),
      'Paste a key',
    ).click();
    await field(dialog(page), 'Key').fill(KEY);
    await checkbox(dialog(page), /^Accept the treasure/).check();
    await press(dialog(page), 'Make 2 rooms');
    await addNote(page, 'day 70, 9 pm: The eel festival');
    await endSession(page, 6);
    await expect(result(page)).toContainText(/Day 70\s*The eel festival/i);
  });

  await test.step('a night in the wild, and the journey home', async () => {
    const ledger = await openLedger(page);
    await field(ledger, 'Days').fill('1');
    await button(ledger, 'Pass days in town').click();
    await press(alert(page), 'It has safe lodging here');
    await expect(clock(page)).toHaveText('Day 9, 1:10 am');
    await goHome(page);
    const chronicle = await playersCopy(page);
    expect(chronicle).toMatch(/Ilvane the Pale\s+The party rested for a day, and paid 3 gp.*to Bhakashal/s);
    expect(chronicle).not.toContain('Ward 1');
    // The old finds are now safe, and 614 gp are left after the night's upkeep.
    await endSession(page, 7, { Brann: [25_895, 204], Tam: [25_895, 204] });
    await expectPurse(page, '2.18');
  });

  await test.step('town', async () => {
    await sell(page, '5 gems worth 1,400 gp');
    const tavern = await openPage(page, 'Sign 9');
    for (const action of ['Buy A week’s rations', 'Talk', 'Rumour']) await press(tavern, action);
    await expectPurse(page, '1,397.18');
    await endSession(page, 8, { Ysolde: [0, 465] });
    await expect(result(page)).toContainText(
      /talked with Guloolu.*sold 5 gems for 1,400 gp.*bought a week’s rations/,
    );
  });

  await test.step('a village', async () => {
    await travelTo(page, 'Snipeholm');
    await expect(shown).toContainText(/A village\s*Snipeholm/i);
    const boxAt = async (hour: string) => {
      const [day] = await dayAndHour(page);
      await clock(page).click();
      await field(dialog(page), 'Day').fill(`${day + 1}`);
      await select(dialog(page), 'Hour').selectOption(hour);
      await press(dialog(page), 'Set the clock');
      await openEntry(page, 'Village, hex 0204');
      const text = (await result(page).locator('.read-aloud').innerText()).trim();
      await expect(shown).toContainText(text);
      return text;
    };
    expect(await boxAt('11 pm')).not.toBe(await boxAt('noon'));
    await endSession(page, 9);
    await expect(result(page)).toContainText('travelled 12 miles from Bhakashal to Snipeholm');
  });

  await test.step('a delve, and a death', async () => {
    await travelTo(page, 'Salt Cellar');
    await walkTo(page, 2);
    await press(result(page), 'Fight');
    await expect(fight(page)).toContainText('Round 1');
    for (const text of ['brann 6', 'tam 20', 'tam dead', '1-3 99', 'end']) await order(page, text);
    await expect(shown).toContainText(/Brann\s*14\/20.*Tam\s*dead/);
    await room(page, 2).click();
    await press(result(page), 'Mark found');
    // Two survivors share three orcs at 10 XP. The jar is not yet safe, so only the old 2 gp are shared.
    await endSession(page, 10, { Brann: [15, 1], Ysolde: [15, 1] });
    await expect(result(page)).toContainText(
      /Tam died fighting 3 orcs.*The party is in Salt Cellar, level 1, room 2/s,
    );
  });

  await test.step('the haul comes home', async () => {
    await leaveDungeon(page);
    await goHome(page);
    await endSession(page, 11, { Brann: [200, 200], Ysolde: [200, 200] });
    await expectPurse(page, '0.18');
  });

  await test.step('a new member, and twelve weeks of rest', async () => {
    await stored(page, async () => enter(field(await openParty(page), 'New member'), 'Osk'));
    await sell(page, '6 pieces worth 12,500 gp');
    const [day, hour] = await dayAndHour(page);
    await field(region(page, 'Ledger'), 'Days').fill('84');
    await press(region(page, 'Ledger'), 'Pass days in town');
    await expect(clock(page)).toHaveText('Day 70, 9 pm');
    await expect(headline(page)).toHaveText('The eel festival');
    await press(result(page), /^Rest the other/);
    expect(await dayAndHour(page)).toEqual([day + 84, hour]);
    await expect(strip(page)).toContainText(/Brann\s*20\/20/);
    // With two resources, the Guild gains a mark on all but a 1, and it has had twelve turns to gain two.
    await button(banner(page), /moon/i).click();
    await press(result(page), 'Accept');
    await expect(entries(page).first()).toContainText('The Salt Guild has got what it wanted');
    // Three living members cost 1 gp a day each, which leaves 12,248.18 gp.
    await endSession(page, 12, { Brann: [0, 4082], Osk: [0, 4082] });
    await expectPurse(page, '2.18');
  });

  await test.step('the dungeon again', async () => {
    await travelTo(page, 'Salt Cellar');
    await walkTo(page, 2);
    await expect(room(page, 2)).toHaveAccessibleName(/cleared/);
    await expect(button(result(page), 'Mark found')).toHaveCount(0);
    await leaveDungeon(page);
    await endSession(page, 13);
  });

  await test.step('an old roll is changed, and changed back', async () => {
    await searchbox(page, 'Search the campaign').fill('Type D');
    await openEntry(page, '13,800 gp');
    await type(line(page, 'Gold'), 'Gold', 1, 1);
    await expect(headline(page)).toContainText('8,800 gp');
    await undo(page);
    await expect(headline(page)).toContainText('13,800 gp');
    await searchbox(page, 'Search the campaign').clear();
    await endSession(page, 14);
  });

  await test.step('home, and both copies on paper', async () => {
    await goHome(page);
    await addNote(page, 'Hask smuggles lotus');
    await addNote(page, '+30 gp reward');
    await button(banner(page), 'End session').click();
    await press(dialog(page), 'Award and share out');
    await closeDialog(page);
    await button(banner(page), 'Print').click();
    const told = /session 14.*travelled 6 miles from .* to bhakashal.*osk: 10 gp/;
    const { text: referees } = await printed(page);
    expect(referees).toMatch(told);
    expect(referees).toMatch(SECRETS);
    const preview = await openDialog(page, 'Print options');
    await select(preview, 'Copy').selectOption('players');
    await button(preview, /^Print/).click();
    const { text: theirs } = await printed(page);
    expect(theirs).toMatch(told);
    expect(theirs).not.toMatch(SECRETS);
    await expect(shown).not.toContainText(SECRETS);
    await savedToDisk(page);
    await reload(page);
  });

  const backup = await backUp(page);
  const other = await otherBrowser();
  await restore(other, backup);
  for (const screen of [page, other]) {
    // Brann has had 1,346 + 25,895 + 15 + 200, and Tam died before the last two.
    const party = await openParty(screen);
    await expect(button(party, /^Brann’s experience/)).toContainText('27,456');
    await expect(button(party, /^Tam’s experience/)).toContainText('27,241');
    await expectPurse(screen, '2.18');
  }
  expect(await dayAndHour(other)).toEqual(await dayAndHour(page));
  const records = ({ text }) =>
    ['sessions', 'entries', 'rolls', 'things'].map((store) => new Set(JSON.parse(text)[store]));
  expect(records(await backUp(other))).toEqual(records(backup));
});
