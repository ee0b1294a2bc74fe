// Outcomes forced the way a referee would force them, through a line's dice.
import { expect, type Locator, type Page } from '@playwright/test';
import { button, enter, field, headline, line, region, result, roll, select, stored } from './controls';

const drawers = (scope: Locator, expanded?: boolean) =>
  scope.getByRole('button', { name: /^Dice: /, expanded });

export const realDice = (scope: Locator, label: string) => field(scope, `Real dice: ${label}`);

export async function closeDice(page: Page) {
  const open = drawers(result(page), true);
  while ((await open.count()) > 0) await open.first().click();
}

/** Opens the dice of each line within `scope` in turn, until the throw called `label` shows. */
export async function openDice(scope: Locator, label: string) {
  await expect(drawers(scope).first()).toBeVisible();
  for (const drawer of await drawers(scope).all()) {
    await drawer.click();
    await expect(field(scope, /^Real dice: /).first()).toBeVisible();
    if ((await realDice(scope, label).count()) > 0) return;
    await drawer.click();
  }
  throw new Error(`No throw here is called “${label}”.`);
}

async function change(scope: Locator, label: string, act: () => Promise<unknown>) {
  await openDice(scope, label);
  await stored(scope.page(), act);
  await closeDice(scope.page());
}

/** A row's option also gives its range, which `row` leaves out. */
export const pick = (scope: Locator, label: string, row: string, nth = 0) =>
  change(scope, label, async () => {
    const choices = select(scope, `Pick: ${label}`).nth(nth);
    const texts = await choices.locator('option').allTextContents();
    const text = texts.find((one) => one === row || one.startsWith(`${row} (`));
    expect(text, `“${row}” among ${texts.join(', ')}`).toBeDefined();
    await choices.selectOption({ label: text });
  });

/** A treasure's chance and its amount share a label: the amount is the second. */
export const type = (scope: Locator, label: string, total: number | string, nth = 0) =>
  change(scope, label, () => enter(realDice(scope, label).nth(nth), `${total}`));

/** Where a hoard shows a kind of treasure, whether or not it holds any. */
export const treasureLine = (page: Page, label: string) =>
  line(page, label).or(line(page, 'Not here')).first();

export async function rollHoard(page: Page, treasureType: string) {
  await select(region(page, 'Lair treasure'), 'Type').selectOption(treasureType);
  await roll(page, 'Lair treasure');
}

async function takeOut(page: Page, labels: string[]) {
  for (const label of labels) if (await line(page, label).count()) await pick(line(page, label), label, 'No');
}

/** A Type D hoard that holds nothing but `thousands` × 1,000 gp. */
export async function goldHoard(page: Page, thousands: number) {
  await rollHoard(page, 'D');
  await takeOut(page, ['Copper', 'Silver', 'Gems', 'Jewellery']);
  if (await line(page, 'Magic').count()) await pick(line(page, 'Magic'), 'Maps and magic', 'No');
  await pick(treasureLine(page, 'Gold'), 'Gold', 'Yes');
  await type(line(page, 'Gold'), 'Gold', thousands, 1);
  await expect(headline(page)).toContainText(`${thousands},000 gp`);
}

export const magicItem = (page: Page) => line(page, 'Magic').getByRole('listitem').first();

async function hoardOfOne(page: Page, what: 'Map' | 'Magic item') {
  await rollHoard(page, 'I');
  await pick(treasureLine(page, 'Magic'), 'Maps and magic', 'Yes');
  await pick(magicItem(page), 'Map or magic item', what);
}

/** A Type I hoard whose one magic item is the given row. */
export async function itemHoard(page: Page, kind: 'Sword' | 'Potion' | 'Scroll' | 'Ring', row: string) {
  await hoardOfOne(page, 'Magic item');
  await pick(magicItem(page), 'Magic item', kind);
  await pick(magicItem(page), `Magic ${kind.toLowerCase()}`, row);
}

/** A Type I hoard that holds nothing but a map to 17,000 gp. */
export async function mapHoard(page: Page) {
  await hoardOfOne(page, 'Map');
  await takeOut(page, ['Gems', 'Jewellery']);
  await pick(magicItem(page), 'Map', 'Map to treasure');
  await type(magicItem(page), 'Treasure map', 2);
  await type(magicItem(page), 'Gold', 17);
}

export async function setWeather(page: Page, row: number) {
  await roll(page, 'Weather');
  await type(result(page), 'Weather', row);
}

export async function meetTrolls(page: Page, count: number) {
  await roll(page, 'Marsh travel', 'Encounter');
  await pick(line(page, 'Who'), 'Marshland encounters', 'Monsters');
  await pick(line(page, 'Who'), 'Table D: monsters', 'Troll');
  await type(line(page, 'Number'), 'Number appearing', count);
}

/** Saan away from their lair, so that the number rolled is the head count. */
export async function meetSaan(page: Page, count: number) {
  await roll(page, 'Marsh travel', 'Encounter');
  await pick(line(page, 'Who'), 'Marshland encounters', 'Humanoids');
  await pick(line(page, 'Who'), 'Table C: humanoids', 'Saan');
  await pick(line(page, 'Lair').or(line(page, 'Occupation')), 'In its lair', 'No');
  await type(line(page, 'Number'), 'Number appearing', count);
}

/** Makes the shown march meet something in the given hour of the morning, from 1 to 6. */
export async function meetInTheMorning(page: Page, hour: number) {
  await pick(line(page, 'Checks'), 'Encounter in the morning', 'Yes');
  await type(line(page, 'Checks'), 'Hour of a marsh encounter', hour);
}

export async function stockRooms(page: Page, rooms: number, level = 1) {
  const dungeon = region(page, 'Dungeon');
  await field(dungeon, 'Level').fill(`${level}`);
  await field(dungeon, 'Rooms').fill(`${rooms}`);
  await roll(page, 'Dungeon');
}

/** Puts ogres in a room of a first-level key. */
export async function putOgres(room: Locator) {
  await pick(room, 'Monster', 'Yes');
  const monster = room.getByRole('listitem').filter({ has: button(room.page(), 'Open the door') });
  await pick(monster, 'Dungeon monsters, level 1', 'Table 4');
  await pick(monster, 'Dungeon monster table 4', 'Ogre');
  return monster;
}

/** Opens the first dice of a hoard, which say how rich it is. */
export async function richness(page: Page) {
  await drawers(result(page)).first().click();
  return result(page).getByText(/^Richer than/);
}
