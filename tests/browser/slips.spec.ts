// Slips of the hand and awkward input, which only a real browser shows.
import type { Locator, Page } from '@playwright/test';
import { putPartyIn } from '../../src/game/marsh';
import {
  addNote,
  alert,
  button,
  checkbox,
  choose,
  clock,
  closeDialog,
  closeTab,
  enter,
  entries,
  field,
  group,
  headline,
  line,
  openDialog,
  openEntry,
  openJourney,
  openPartySettings,
  openTab,
  overflow,
  press,
  redo,
  region,
  reload,
  result,
  roll,
  select,
  stored,
  tooWide,
  undo,
} from './controls';
import {
  goldHoard,
  magicItem,
  mapHoard,
  meetTrolls,
  openDice,
  pick,
  putOgres,
  stockRooms,
  treasureLine,
} from './dice';
import { enterParty } from './fighting';
import { expect, test } from './fixtures';
import { Scene } from './scenes';

/** Moves are stored in turn, so whatever a slip did is in the log before this note. */
async function expectLog(page: Page, rows: RegExp[]) {
  await addNote(page, 'Afterwards');
  await expect(entries(page)).toHaveText([/Afterwards/, ...rows]);
}

test.describe('holding Enter', () => {
  async function hold(control: Locator) {
    const { keyboard } = control.page();
    await control.focus();
    for (let repeat = 0; repeat < 20; repeat++) await keyboard.down('Enter');
    await keyboard.up('Enter');
  }

  test('on Roll, or in a panel’s field, rolls once', async ({ page }) => {
    await hold(button(region(page, 'Weather'), 'Roll'));
    await hold(field(region(page, 'Dungeon'), 'Rooms'));
    await expectLog(page, [/10 rooms/, /Weather/]);
  });

  test('on Undo takes back one move', async ({ page }) => {
    for (const text of ['First', 'Second', 'Third']) await addNote(page, text);
    await hold(button(page, /^Undo/));
    await expectLog(page, [/Second/, /First/]);
  });
});

test.describe('a double click', () => {
  const twice = (control: Locator) => stored(control.page(), () => control.dblclick({ delay: 40 }));

  test('on Travel on is one move', async ({ page }) => {
    await button(await openJourney(page), 'Set the route').click();
    await twice(button(region(page, 'Journey'), 'Travel on'));
    await expectLog(page, [/Marshland/]);
  });

  test('on Home is one move, and on Roll is two', async ({ page }) => {
    const scene = new Scene();
    scene.marsh();
    scene.play(putPartyIn([9, 1]));
    await scene.open(page);
    await twice(button(await openTab(page, 'Marsh'), 'Home'));
    await undo(page);
    await expect(clock(page)).toHaveText(/^Day 1\D+6 am/);
    await twice(button(region(page, 'Weather'), 'Roll'));
    await expectLog(page, [/Weather/, /Weather/, /Weather/]);
  });

  test('on Mark found leaves it found, once', async ({ page }) => {
    await goldHoard(page, 2);
    await twice(button(result(page), 'Mark found'));
    await expectLog(page, [/Found: 2,000 gp/, /Type D/]);
  });

  test('on Open the door is one encounter, which a later click opens', async ({ page }) => {
    await stockRooms(page, 1);
    await twice(button(await putOgres(line(page, 'Room 1')), 'Open the door'));
    await button(result(page), /^From: /).click();
    await choose(result(page), 'Whole key');
    await button(result(page), 'Open the door').click();
    await expect(headline(page)).toContainText('behind the door');
    await expectLog(page, [/ogre.*room 1/, /level 1 picked/]);
  });

  test('on Follow the map is one hoard', async ({ page }) => {
    await mapHoard(page);
    await twice(button(magicItem(page), 'Follow the map'));
    await expect(headline(page)).toContainText('17,000 gp');
    await expectLog(page, [/17,000 gp/, /Type I/]);
  });
});

test('a value that Party refuses stores nothing, and its message is in full view', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await enterParty(page, 'Brann');
  const refusals = [
    ['AC', '14', '5'],
    ['Hit points', '1000', '900'],
    ['Movement rate, in inches', '7.5', '12'],
    ['Miles in a hex', '100', '6'],
  ];
  for (const [label, typed, kept] of refusals) {
    const box = field(await openPartySettings(page), label);
    await box.clear();
    await box.pressSequentially(typed);
    await box.press('Enter');
    await expect(alert(page)).toBeInViewport({ ratio: 1 });
    await closeTab(page);
    await expect(field(await openPartySettings(page), label)).toHaveValue(kept);
    await closeTab(page);
  }
});

test('a name that is no creature’s, typed key by key, leaves the chosen type', async ({ page }) => {
  const panel = region(page, 'Lair treasure');
  const name = panel.getByLabel('Find by creature');
  await select(panel, 'Type').selectOption('B');
  await name.pressSequentially('Smaug');
  await roll(page, 'Lair treasure');
  await expect(entries(page)).toHaveText([/Type B/]);
  for (const [typed, type] of [
    ['dwarves', 'G'],
    ['ancient red dragon', /^H/],
  ] as const) {
    await name.clear();
    await name.pressSequentially(typed);
    await expect(select(panel, 'Type')).toHaveValue(type);
  }
});

test('Preview offers the players no secret, keeps its options, and sets a long note plain', async ({
  page,
}) => {
  await addNote(page, `The ferryman is a spy, ${'and so the party trudged on '.repeat(12)}`);
  await meetTrolls(page, 2);
  await press(result(page), 'Show players');
  await roll(page, 'Weather');
  const preview = await openDialog(page, 'Print options');
  const listed = group(preview, 'Entries to include');
  await expect(preview.getByRole('document').getByText(/The ferryman/)).toHaveCSS('font-weight', '400');
  await checkbox(preview, 'With the dice').check();
  await select(preview, 'Paper').selectOption('letter');
  await select(preview, 'Copy').selectOption('players');
  await expect(checkbox(listed)).toHaveCount(2);
  await expect(listed).not.toContainText('spy');
  await checkbox(listed, /2 trolls/).uncheck();
  await closeDialog(page);

  await openDialog(page, 'Print options');
  await expect(select(preview, 'Copy')).toHaveValue('players');
  await expect(select(preview, 'Paper')).toHaveValue('letter');
  await expect(checkbox(listed, /2 trolls/)).not.toBeChecked();
  await select(preview, 'Copy').selectOption('referee');
  await expect(checkbox(preview, 'With the dice')).toBeChecked();
});

test('after a reload, Undo names what it takes back, says that it did, and can be redone', async ({
  page,
}) => {
  await addNote(page, 'Owes Marn');
  await reload(page);
  await expect(button(page, /^Undo/)).toHaveAccessibleName(/Owes Marn/);
  await undo(page);
  await expect(alert(page)).toContainText('Owes Marn');
  await expect(entries(page)).toHaveCount(0);
  await redo(page);
  await expect(entries(page)).toHaveText([/Owes Marn/]);
});

test('Delete on a Found row takes the find, and leaves its key', async ({ page }) => {
  await stockRooms(page, 1);
  await pick(line(page, 'Room 1'), 'Monster', 'No');
  await pick(line(page, 'Room 1'), 'Treasure', 'Yes');
  await press(line(page, 'Room 1'), 'Mark found');
  await openEntry(page, 'Found:');
  await press(result(page), 'Delete');
  await expect(entries(page)).toHaveText([/level 1 picked/]);
  await expect(button(result(page), 'Mark found')).toBeVisible();
});

test('open dice stay with their item when a pick reorders the list', async ({ page }) => {
  await select(region(page, 'Lair treasure'), 'Type').selectOption('A-land');
  await roll(page, 'Lair treasure');
  await pick(treasureLine(page, 'Magic'), 'Maps and magic', 'Yes');
  const items = line(page, 'Magic').locator('> div > ul > li');
  await expect(items).toHaveCount(3);
  await openDice(items.first(), 'Map or magic item');
  const kind = select(result(page), 'Pick: Map or magic item');
  for (const [row, words] of [
    ['Map', /Map to/],
    ['Magic item', /Magic item/],
  ] as const) {
    const label = (await kind.locator('option').allTextContents()).find((text) =>
      text.startsWith(`${row} (`),
    );
    await kind.selectOption({ label });
    await expect(items.filter({ has: select(page, 'Pick: Map or magic item') })).toContainText(words);
    await expect(kind.locator('option:checked')).toHaveText(label);
  }
});

test('long words wrap, and a long room note is shown whole', async ({ page }) => {
  const word = 'Llanfair'.repeat(25);
  await addNote(page, word);
  expect(await tooWide(page)).toEqual([]);
  await enterParty(page, word.slice(0, 80));
  await stockRooms(page, 1);
  await button(result(page), 'Annotate Room 1').click();
  const note = `${word} ${'and the ceiling drips '.repeat(12)}to the end`;
  await stored(page, () => enter(field(result(page), 'Note on Room 1'), note));
  const shown = result(page).getByText(note);
  await expect(shown).toBeInViewport({ ratio: 1 });
  expect(await shown.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
  expect(await tooWide(page)).toEqual([]);
  expect(await overflow(page)).toEqual([0, 0]);
});
