import { button, line, openEntry, press, region, result, roll, undo } from './controls';
import { meetInTheMorning, meetSaan, meetTrolls, pick } from './dice';
import { order, pressFight } from './fighting';
import { expect, test } from './fixtures';
import { openPlayersWindow, playersCopy } from './scenes';

test('the players’ window leaves a shown encounter for its fight, and follows a later fight too', async ({
  page,
}) => {
  const facing = region(await openPlayersWindow(page), 'What they face');
  await meetTrolls(page, 3);
  await button(result(page), 'Show players').click();
  await expect(facing).toContainText('3 trolls');
  await pressFight(page);
  await expect(facing).toContainText(/Round 1.*3 trolls/s);
  await order(page, 'end');
  await expect(facing).not.toContainText('trolls');

  await roll(page, 'Weather');
  await pressFight(page);
  await order(page, '2 gnolls');
  await expect(facing).toContainText(/Round 1.*2 gnolls/s);
});

test('an encounter from the button is in the players’ copy once it is fought, talked to, fled or shown', async ({
  page,
}) => {
  await openPlayersWindow(page);
  await meetSaan(page, 31);
  for (const action of [/^Fight/, 'Talk', 'Flee', 'Show players']) {
    expect(await playersCopy(page), `before ${action}`).not.toMatch(/saan|encounters/i);
    await openEntry(page, '31 Saan');
    await press(result(page), action);
    expect(await playersCopy(page), `after ${action}`).toMatch(/31 saan/i);
    await undo(page);
  }
});

test('a city encounter from the button is not in the players’ copy, and one from a check is', async ({
  page,
}) => {
  await roll(page, 'City ward', 'Encounter');
  expect(await playersCopy(page)).not.toMatch(/ward|encounters/i);
  await roll(page, 'Marsh travel');
  await meetInTheMorning(page, 3);
  await pick(line(page, 'Who'), 'Marshland encounters', 'Monsters');
  await pick(line(page, 'Who'), 'Table D: monsters', 'Troll');
  expect(await playersCopy(page)).toMatch(/troll/);
});
