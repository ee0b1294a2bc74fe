import {
  addNote,
  alert,
  button,
  checkbox,
  clock,
  closeDialog,
  closeTab,
  enter,
  entries,
  field,
  headline,
  hitPoints,
  line,
  lines,
  openDialog,
  openEntry,
  openPartySettings,
  press,
  redo,
  region,
  reload,
  result,
  roll,
  rollTable,
  searchbox,
  select,
  setClock,
  stored,
  throwDice,
  undo,
} from './controls';
import {
  closeDice,
  goldHoard,
  itemHoard,
  magicItem,
  meetInTheMorning,
  meetSaan,
  meetTrolls,
  openDice,
  pick,
  realDice,
  richness,
  rollHoard,
  setWeather,
  treasureLine,
  type,
} from './dice';
import { expect, test } from './fixtures';

test('a line opens to its dice, and a failed check shows what it needed', async ({ page }) => {
  await rollHoard(page, 'A-land');
  await type(treasureLine(page, 'Gold'), 'Gold', 62);
  await expect(lines(page, 'Gold')).toHaveCount(0);
  await openDice(line(page, 'Not here'), 'Gold');
  await expect(line(page, 'Not here')).toContainText(/Gold: 62 against 35%, none \(d100/);

  await stored(page, () => enter(realDice(result(page), 'Gold'), '35'));
  await closeDice(page);
  await openDice(line(page, 'Gold'), 'Gold');
  await expect(line(page, 'Gold')).toContainText('35 against 35%');
  await expect(line(page, 'Gold')).toContainText('2d6×1,000');
});

test('real dice: 00 is 100, and a total out of reach is refused with the range', async ({ page }) => {
  await throwDice(page, 'd%');
  await type(result(page), 'Dice', '00');
  await expect(headline(page)).toHaveText('100');
  await expect(entries(page)).toHaveText([/typed/]);

  await openDice(result(page), 'Dice');
  for (const typed of ['101', 'ten']) {
    await enter(realDice(result(page), 'Dice'), typed);
    await expect(alert(result(page))).toContainText('1 to 100');
  }
  await expect(headline(page)).toHaveText('100');
});

test('picking and rerolling an item leave the rest of the hoard alone', async ({ page }) => {
  await itemHoard(page, 'Sword', 'Sword +3');
  await expect(magicItem(page)).toContainText(/Sword \+3.*(Law|Neutral|Chaos)/);
  await expect(entries(page)).toHaveText([/picked/]);
  await pick(treasureLine(page, 'Gems'), 'Gems', 'Yes');
  const worth = async () => /worth [\d,.]+ gp/.exec(await headline(page).innerText())[0];
  const [gems, value] = [await line(page, 'Gems').textContent(), await worth()];

  await press(magicItem(page), /^Reroll Sword/);
  await expect(magicItem(page).getByText('picked', { exact: true })).toHaveCount(0);
  await expect(line(page, 'Gems')).toHaveText(gems);
  expect(await worth()).toBe(value);
  await expect(entries(page)).toHaveCount(1);
});

test('23 Saan made into 31 keep their hit points and gain a leader', async ({ page }) => {
  await meetSaan(page, 23);
  await expect(headline(page)).toContainText('23 Saan');
  await expect(lines(page, 'Leader')).toHaveCount(2);
  const rankAndFile = hitPoints(line(page, 'Hit points'));
  await expect(rankAndFile).toHaveCount(21);
  const before = await rankAndFile.allTextContents();
  const leaders = await lines(page, 'Leader').allTextContents();

  await type(line(page, 'Number'), 'Number appearing', 31);
  await expect(headline(page)).toContainText('31 Saan');
  await expect(rankAndFile).toHaveCount(28);
  expect((await rankAndFile.allTextContents()).slice(0, 21)).toEqual(before);
  await expect(lines(page, 'Leader')).toHaveText([/level 6/, ...leaders]);
});

test('what the players do afterwards reads the same reaction die again', async ({ page }) => {
  await meetSaan(page, 12);
  const reaction = line(page, 'Reaction');
  await type(reaction, 'Encounter reaction', 38);
  await expect(reaction).toContainText('Wary');
  await openDice(reaction, 'Encounter reaction');
  await press(result(page), 'Offered food');
  await expect(reaction).toContainText(/Neutral.*38.*\+10.*48/);
  await press(result(page), 'Superior force');
  await expect(reaction).toContainText(/Unsure.*38.*58/);
  await stored(page, () => enter(field(result(page), 'Reaction modifier'), '-40'));
  await expect(reaction).toContainText(/Hostile.*38.*−40.*18/);
  await press(result(page), 'Offered food');
  await expect(reaction).toContainText(/Hostile.*38.*= 8/);
  await expect(entries(page)).toHaveText([/12 Saan, hostile/]);
});

test('undo and redo walk through rolls, changes and deletions, with the clock and weather', async ({
  page,
}) => {
  const weather = region(page, 'Weather');
  await setWeather(page, 1);
  await type(result(page), 'Weather', 9);
  await roll(page, 'Dungeon', 'Next turn');
  await press(result(page), 'Delete');
  await expect(entries(page)).toHaveCount(1);

  await undo(page);
  await expect(entries(page)).toHaveCount(2);
  await expect(clock(page)).toHaveText('Day 1, 6:10 am');
  await undo(page);
  await expect(entries(page)).toHaveCount(1);
  await expect(clock(page)).toHaveText('Day 1, 6 am');
  await undo(page);
  await expect(weather).toContainText('Clear, low wind');

  await redo(page);
  await expect(weather).toContainText('heavy rain');
  await redo(page);
  await expect(clock(page)).toHaveText('Day 1, 6:10 am');
  await redo(page);
  await expect(entries(page)).toHaveCount(1);
  await expect(button(page, /^Redo/)).toHaveCount(0);
});

test('undoing a march takes back its hours and its weather, even after a reload', async ({ page }) => {
  await setWeather(page, 1);
  await roll(page, 'Marsh travel');
  await pick(line(page, 'Checks'), 'Encounter in the morning', 'No');
  await type(line(page, 'Weather'), 'Weather shift: which way', 4);
  await type(line(page, 'Weather'), 'Weather shift: how far', 2);
  await expect(clock(page)).toHaveText('Day 1, noon');
  await expect(region(page, 'Weather')).toContainText('very heavy rain');

  await reload(page);
  await undo(page);
  await expect(clock(page)).toHaveText('Day 1, 6 am');
  await expect(region(page, 'Weather')).toContainText('Clear, low wind');
});

test('a guide’s reroll is offered once a day, and undo gives it back', async ({ page }) => {
  await checkbox(await openPartySettings(page), /Beastial or Slayer/).check();
  await closeTab(page);
  const offer = button(result(page), /day’s reroll/);
  await roll(page, 'Marsh travel');
  await meetInTheMorning(page, 3);
  await expect(clock(page)).toHaveText('Day 1, 8 am');
  const met = await headline(page).innerText();

  await stored(page, () => offer.click());
  await expect(line(page, 'Avoided')).toBeVisible();
  await expect(offer).toHaveCount(0);
  await undo(page);
  await expect(headline(page)).toHaveText(met);
  await expect(clock(page)).toHaveText('Day 1, 8 am');
  await expect(offer).toBeVisible();

  await redo(page);
  await clock(page).click();
  await select(page, 'Hour').selectOption({ label: '6 pm' });
  await press(page.getByRole('dialog'), 'Set the clock');
  await roll(page, 'Marsh travel');
  await pick(line(page, 'Checks'), 'Encounter in the evening', 'Yes');
  await expect(line(page, 'Reaction')).toBeVisible();
  await expect(offer).toHaveCount(0);

  await setClock(page, 'Next morning');
  await roll(page, 'Marsh travel');
  await meetInTheMorning(page, 1);
  await expect(offer).toBeVisible();
});

test('changing the newest entry moves the clock, and an older one only once later moves are taken back', async ({
  page,
}) => {
  await roll(page, 'Marsh travel');
  await meetInTheMorning(page, 2);
  await expect(clock(page)).toHaveText('Day 1, 7 am');
  await setWeather(page, 3);
  await roll(page, 'Dungeon', 'Next turn');
  await setWeather(page, 6);

  await openEntry(page, 'Marshland');
  await openDice(line(page, 'Checks'), 'Encounter in the morning');
  await select(result(page), 'Pick: Encounter in the morning').selectOption('No');
  await expect(alert(page)).toContainText(/1 later move stands in the way/);
  await expect(clock(page)).toHaveText('Day 1, 7:10 am');
  await press(alert(page), /Take it back/);
  await expect(headline(page)).toContainText('Quiet');
  await expect(clock(page)).toHaveText('Day 1, noon');
  await expect(region(page, 'Weather')).toContainText('Cloudy, strong wind');
});

test('a line’s mark opens to its ruling or its stand-in', async ({ page }) => {
  await meetTrolls(page, 2);
  await button(line(page, 'Distance'), /^Ruling/).click();
  await expect(line(page, 'Distance')).toContainText(/E1.*Printed:.*Read as:/);
  await button(line(page, 'Hit points'), /^Stand-in/).click();
  await expect(line(page, 'Hit points')).toContainText(/S9.*Printed:.*d8/);
});

test('the rulings page lists them all, and a switch holds for new rolls only', async ({ page }) => {
  await rollHoard(page, 'D');
  await addNote(page, 'Switched here');
  const rulings = await openDialog(page, 'Rulings');
  for (const id of ['G1', 'T15', 'R4', 'C10', 'M15', 'E5', 'S9'])
    await expect(rulings.getByText(id, { exact: true })).toBeAttached();
  for (const id of [/^M2/, /^M3/]) await expect(checkbox(rulings, id)).not.toBeChecked();
  await expect(select(rulings, /^T5/)).toHaveValue('1');
  await checkbox(rulings, /^T1/).check();
  await select(rulings, /^T11/).selectOption('100');
  await closeDialog(page);

  await openEntry(page, 'Type D');
  await type(treasureLine(page, 'Gold'), 'Gold', 60);
  await expect(lines(page, 'Gold')).toHaveCount(1);
  await rollHoard(page, 'D');
  await type(treasureLine(page, 'Gold'), 'Gold', 60);
  await expect(lines(page, 'Gold')).toHaveCount(0);

  await reload(page);
  await expect(select(await openDialog(page, 'Rulings'), /^T11/)).toHaveValue('100');
});

test('a question finds the tables that hold trolls, with their chance, and one rolls alone', async ({
  page,
}) => {
  const tables = await openDialog(page, 'Tables');
  await searchbox(tables).fill('where do trolls come from?');
  const found = tables.getByRole('navigation');
  await button(found, /^Dungeon monster table 5/).click();
  await expect(tables.getByRole('row', { name: /Troll/ })).toContainText('8.33%');
  await button(found, /^Table D: monsters/).click();
  await expect(tables.getByRole('row', { name: /86–87 Troll/ })).toContainText('2%');
  await rollTable(page);
  await expect(entries(page)).toHaveText([/Table D: monsters/]);
});

test('a hoard says how rich it is for its type, and follows a change', async ({ page }) => {
  await goldHoard(page, 1);
  await expect(result(page)).not.toContainText('Richer');
  const standing = async () => {
    const figure = await richness(page);
    await expect(figure).toHaveAttribute('title', /20,000/);
    const percent = Number(/(\d+)% of Type D/.exec(await figure.innerText())?.[1]);
    await closeDice(page);
    return percent;
  };
  const poorer = await standing();
  // A Type D hoard has no coin, gem or jewel 15% of the time.
  expect(poorer).toBeGreaterThanOrEqual(15);
  await type(line(page, 'Gold'), 'Gold', 6, 1);
  expect(await standing()).toBeGreaterThan(poorer + 20);
  await pick(line(page, 'Gold'), 'Gold', 'No');
  await expect(headline(page)).toContainText('empty');
  expect(await standing()).toBe(0);
});
