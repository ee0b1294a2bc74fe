import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import {
  addNote,
  alert,
  backUp,
  banner,
  button,
  choose,
  clock,
  closeDialog,
  dialog,
  enter,
  entries,
  field,
  headline,
  hitPoints,
  line,
  more,
  openDialog,
  openEntry,
  openJourney,
  openLedger,
  openTab,
  PANELS,
  paste,
  press,
  region,
  restoreInput,
  result,
  roll,
  savedStatus,
  searchbox,
  select,
  sessionButton,
  stored,
  tooWide,
  upload,
} from './controls';
import {
  goldHoard,
  itemHoard,
  meetSaan,
  meetTrolls,
  openDice,
  putOgres,
  stockRooms,
  type,
  richness,
} from './dice';
import { enterParty, fight, foe, order, ordersBox, pressFight } from './fighting';
import { expect, test } from './fixtures';

const key = (page: Page, name: string) => stored(page, () => page.keyboard.press(name));

async function find(page: Page, query: string) {
  await page.keyboard.press('ControlOrMeta+k');
  await expect(select(dialog(page))).toBeFocused();
  await page.keyboard.type(query);
}

test.describe('the keys', () => {
  test('1 to 5 roll the panels and announce it; others undo, redo and print', async ({ page }) => {
    const places = ['Type A', 'level 1', 'Ward 1', 'Marshland', 'Weather'];
    for (const [index, place] of places.entries()) {
      await key(page, `${index + 1}`);
      await expect(entries(page)).toHaveCount(index + 1);
      await expect(entries(page).first()).toContainText(place);
      await expect(page.getByRole('status').filter({ hasText: place })).toBeAttached();
    }
    for (const [name, count] of [
      ['u', 4],
      ['ControlOrMeta+z', 3],
      ['r', 4],
      ['ControlOrMeta+Shift+z', 5],
    ] as const) {
      await key(page, name);
      await expect(entries(page)).toHaveCount(count);
    }
    await page.evaluate(() => (window.print = () => void (document.title = 'Printing')));
    await page.keyboard.press('p');
    await expect(page).toHaveTitle('Printing');
  });

  test('N and D reach the box for notes and dice, and no key fires while typing', async ({ page }) => {
    await page.keyboard.press('n');
    await page.keyboard.type('12345 updrnt/?');
    await key(page, 'Enter');
    await page.keyboard.press('Escape');
    await page.keyboard.press('d');
    await page.keyboard.type('3d1+2');
    await key(page, 'Enter');
    await expect(entries(page)).toHaveText([/5 Dice: 3d1\+2/, /12345 updrnt\/\?/]);
    await page.keyboard.press('Escape');
    await page.keyboard.press('/');
    await expect(searchbox(page)).toBeFocused();
  });

  test('? lists them, they rest behind a dialog, and Escape hands the focus back', async ({ page }) => {
    await button(page, 'Print').focus();
    await page.keyboard.press('?');
    for (const text of [...PANELS, 'Undo', 'Ctrl+K']) await expect(dialog(page, 'Keys')).toContainText(text);
    await page.keyboard.press('1');
    await page.keyboard.press('Escape');
    await expect(dialog(page)).toHaveCount(0);
    await expect(button(page, 'Print')).toBeFocused();
    await key(page, '5');
    await expect(entries(page)).toHaveText([/Weather/]);
  });

  test('Ctrl+K finds an action, a treasure type, a creature and a table', async ({ page }) => {
    const searches = [
      ['next turn', 'Dungeon level 1'],
      ['type h2', 'Type H2'],
      ['troll', 'Troll lair, Type D'],
      ['compass', 'Compass direction'],
    ];
    for (const [query, logged] of searches) {
      await find(page, query);
      await expect(dialog(page).getByRole('option', { selected: true })).toContainText(query, {
        ignoreCase: true,
      });
      await key(page, 'Enter');
      await expect(entries(page).first()).toContainText(logged);
    }
    await find(page, 'write a note');
    await page.keyboard.press('Enter');
    await expect(field(page, 'Note')).toBeFocused();
    await find(page, 'zzzz');
    await expect(dialog(page)).toContainText('Nothing matches');
  });

  test('alone can change a die and wound a creature, with the focus in view', async ({ page }) => {
    await meetTrolls(page, 2);
    await button(result(page), 'Dice: Number').press('Enter');
    await expect(field(result(page), /^Real dice/)).toBeFocused();
    await expect(field(result(page), /^Real dice/)).not.toHaveCSS('outline-style', 'none');
    await page.keyboard.type('4');
    await key(page, 'Enter');
    await expect(headline(page)).toContainText('4 trolls');

    const trolls = hitPoints(result(page));
    await trolls.first().press('ArrowRight');
    await page.keyboard.press('Enter');
    await expect(field(result(page), 'Damage')).toBeFocused();
    await page.keyboard.type('99');
    await key(page, 'Enter');
    await expect(trolls.nth(1)).toHaveAccessibleName(/^0 of .*slain/);
    await expect(trolls.nth(1)).toBeFocused();
  });
});

type Look = (where: string) => Promise<void>;

/** Stops at each kind of result, with its drawers open, and at messages. */
async function tourResults(page: Page, look: Look) {
  await look('a first visit');
  await itemHoard(page, 'Scroll', 'Scroll of 7 spells');
  await press(result(page), 'Mark found');
  await expect(await richness(page)).toBeVisible();
  await look('a hoard');

  await stockRooms(page, 3);
  await putOgres(line(page, 'Room 1'));
  await button(result(page), 'Annotate Room 1').click();
  await look('a key');

  await button(await openJourney(page), 'Set the route').click();
  await roll(page, 'Marsh travel');
  await meetSaan(page, 23);
  await openDice(line(page, 'Reaction'), 'Encounter reaction');
  await button(line(page, 'Distance'), /^Ruling/).click();
  await hitPoints(result(page)).first().click();
  await expect(field(result(page), 'Damage')).toBeFocused();
  await enter(field(page, 'Note'), '2d');
  await field(region(page, 'Dungeon'), 'Rooms').fill('0');
  await field(region(page, 'City ward'), 'Hours').fill('0');
  await expect(alert(page)).toHaveCount(3);
  await look('an encounter on a journey, and bad input');
}

async function tourDialogs(page: Page, look: Look) {
  await roll(page, 'City ward', 'Building');
  await roll(page, 'City ward', 'Call patrol');
  await addNote(page, 'A note');
  const backup = await backUp(page);
  await roll(page, 'Dungeon', 'Next turn');

  const openers: Record<string, () => Promise<unknown>> = {
    rulings: () => openDialog(page, 'Rulings'),
    tables: () => openDialog(page, 'Tables'),
    preview: () => openDialog(page, 'Print options'),
    keys: () => openDialog(page, 'Keys'),
    clock: () => clock(page).click(),
    sessions: () => sessionButton(page).click(),
    journey: () => openJourney(page),
    restore: () => upload(restoreInput(page), backup),
    copies: () => savedStatus(page).click(),
    finder: () => find(page, 'troll'),
    recover: async () => {
      await sessionButton(page).click();
      await button(dialog(page), /^Deleted/).click();
    },
    aside: async () => {
      await find(page, 'records set aside');
      await page.keyboard.press('Enter');
      await expect(dialog(page, 'Records set aside')).toBeVisible();
    },
  };
  for (const [name, open] of Object.entries(openers)) {
    await open();
    await expect(dialog(page)).toBeVisible();
    await look(`the dialog for ${name}`);
    await closeDialog(page);
  }

  const editor = await paste(page, 'Dyers\nd6\n1-3 Dye works\n3-5 Garrison');
  await select(editor, 'Use as').selectOption('ward');
  await look('the table editor');
  await button(editor, 'Cancel').click();
  await expect(dialog(page, /^Leave/)).toBeVisible();
  await look('a question');
}

/** Stops at each tab and at a fight, with the party's strip below them. */
async function tourTabs(page: Page, look: Look) {
  await enterParty(page, 'Ysolde', 'Brann');
  await goldHoard(page, 2);
  await press(result(page), 'Mark found');
  await openLedger(page);
  await look('the ledger');
  await stored(page, () => enter(field(page, 'New member'), '4 heavy foot'));
  await button(page, 'Health…').first().click();
  await look('the party');
  await stockRooms(page, 3);
  for (let turn = 0; turn < 2; turn++) {
    await roll(page, 'Dungeon', 'Next turn');
    await openEntry(page, /Dungeon/);
    await type(line(page, 'Check'), 'Wandering monster, on a 6', 1);
  }
  await look('the dungeon, and quiet turns folded');
  await roll(page, 'City ward', 'Building');
  await look('the ward');
  await button(await openJourney(page), 'Set the route').click();
  await press(region(page, 'Journey'), 'Travel on');
  await look('the marshes');

  await meetTrolls(page, 6);
  await pressFight(page);
  for (const text of ['1 99', '2 asleep', '4 held', '4 prisoner', 'web 3 rounds', 'a'])
    await order(page, text);
  await foe(page, 3).click();
  await button(fight(page), /^Dice: The trolls/).click();
  await look('a fight');
  await ordersBox(page).clear();
  await order(page, '100 goblins');
  await look('a crowd');
  await openTab(page, 'Party');
  await look('the party and a prisoner, in a fight');
}

/** Stops at the maps and at what the campaign remembers. */
async function tourPlaces(page: Page, look: Look) {
  await enterParty(page, 'Ysolde');
  const marshes = await openTab(page, 'Marsh');
  await press(marshes, 'Roll a map');
  await stockRooms(page, 8);
  await result(page).getByRole('link', { name: /^Hex/ }).click();
  await openTab(page, 'Marsh');
  await stored(page, () => enter(field(marshes, 'Rations'), '2'));
  await look('the marsh map, a route and a pin');
  await choose(marshes, 'Paint the map');
  await look('painting');

  const room = button(await openTab(page, 'Dungeon'), /^Room 1,/);
  while ((await room.getAttribute('aria-current')) !== 'location')
    await stored(page, () => room.press('Enter'));
  await choose(result(page), 'Change the room');
  await look('a room');
  await page.keyboard.press('Escape');

  await roll(page, 'City ward', 'Building');
  const links = region(page, 'Ward').getByRole('link');
  await links.first().click();
  await look('a building');
  await links.nth(1).click();
  await look('a person');
  await openTab(page, 'Binder');
  await look('the binder');
  await button(result(page), 'More').click();
  await look('a menu');
  await page.keyboard.press('Escape');

  await itemHoard(page, 'Scroll', 'Scroll of 7 spells');
  await press(result(page), 'Mark found');
  await openLedger(page);
  await look('goods in the ledger');
  await button(page, 'End session').click();
  await expect(field(dialog(page), 'For foes')).toBeVisible();
  await look('the end of a session');
  await press(dialog(page), 'Award and share out');
  await press(dialog(page), 'Start Session 2');
  await expect(result(page)).toContainText('Last time');
  await look('last time');

  await roll(page, 'Marsh travel', 'Encounter');
  await pressFight(page);
  await page.goto('./?players');
  await expect(region(page, 'What they face')).toContainText(/Round 1|Surprise/);
  await look('the players’ window');
}

const TOURS = { results: tourResults, tabs: tourTabs, places: tourPlaces, dialogs: tourDialogs };

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });
    for (const [name, tour] of Object.entries(TOURS)) {
      test(`axe finds nothing wrong with the ${name}`, async ({ page }) => {
        test.slow();
        await tour(page, async (where) => {
          // The page has no frames, so axe can skip the second tab that it opens to join their results.
          const { violations } = await new AxeBuilder({ page })
            .setLegacyMode()
            .options({ resultTypes: ['violations'] })
            .analyze();
          const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
          expect.soft(found, where).toEqual([]);
        });
      });
    }
  });
}

const WINDOWS = { 'at 200% zoom': { width: 683, height: 384 }, 'on a tablet': { width: 768, height: 1024 } };

for (const [size, viewport] of Object.entries(WINDOWS)) {
  test.describe(size, () => {
    test.use({ viewport });
    for (const [name, tour] of Object.entries(TOURS)) {
      test(`the ${name} need no sideways scrolling`, ({ page }) =>
        tour(page, async (where) => {
          expect.soft(await tooWide(page), where).toEqual([]);
        }));
    }
  });
}

test('the theme button overrules the system’s theme, and nothing moves when motion is reduced', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  const ink = () => headline(page).evaluate((element) => getComputedStyle(element).color);
  const dark = await ink();
  await (await more(banner(page), 'Light or dark theme')).click();
  await expect.poll(ink).not.toBe(dark);
  await roll(page, 'Weather');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});
