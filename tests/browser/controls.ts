// Where things are on the screen, and what a referee does with them.
import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';

type Scope = Page | Locator;
type Name = string | RegExp;

const byRole = (role: Parameters<Page['getByRole']>[0]) => (scope: Scope, name?: Name) =>
  scope.getByRole(role, { name, exact: true });

export const button = byRole('button');
export const checkbox = byRole('checkbox');
export const dialog = byRole('dialog');
export const field = byRole('textbox');
export const group = byRole('group');
export const region = byRole('region');
export const searchbox = byRole('searchbox');
export const select = byRole('combobox');
export const tab = byRole('tab');

export const PANELS = ['Lair treasure', 'Dungeon', 'City ward', 'Marsh travel', 'Weather'] as const;
export type Panel = (typeof PANELS)[number];

export const alert = (scope: Scope) => scope.getByRole('alert');
export const banner = (page: Page) => page.getByRole('banner');
export const result = (page: Page) => region(page, 'Result');
export const headline = (page: Page) => result(page).getByRole('heading').first();
export const log = (page: Page) => page.getByRole('log', { name: 'Session log', exact: true });
/** Newest first. */
export const entries = (page: Page) => log(page).getByRole('article');
export const clock = (page: Page) => button(page.getByRole('banner'), /^Day \d/);
export const sessionButton = (page: Page) => page.getByTitle('Sessions and campaigns');

/** The result's outermost lines that have this label. A map has a “Gold” of its own below it. */
export const lines = (page: Page, label: string) =>
  result(page).locator(
    `xpath=.//li[not(ancestor::li)][div[1]/div/span[1][normalize-space()="${label}"] or div[1]/button[1][.="${label}"]]`,
  );
export const line = (page: Page, label: string) => lines(page, label).first();
export const hitPoints = (scope: Locator) => button(scope, /^\d+ of \d+ hit points/);

/** How far the page could be scrolled, across and down. */
export const overflow = (page: Page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return [scrollWidth - clientWidth, scrollHeight - clientHeight];
  });

/** The boxes that would scroll sideways, or cut something off. */
export const tooWide = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('html, section, section > *, [role=log], dialog, dialog > *')]
      .filter((box) => !box.matches('.sr-only'))
      .filter((box) => box.matches('html') || getComputedStyle(box).overflowX !== 'visible')
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => box.outerHTML.slice(0, 120)),
  );

export async function visit(page: Page, url = './') {
  await page.goto(url);
  await expect(result(page)).toBeVisible();
  return page;
}

export async function reload(page: Page) {
  await page.reload();
  await expect(result(page)).toBeVisible();
}

/** Does something that changes an entry, and waits until the screen tells other tabs that it is stored. */
export async function stored(page: Page, act: () => Promise<unknown>) {
  const heard = await page.evaluateHandle(() => {
    const channel = new BroadcastChannel('referee-screen');
    const state = { channel, done: false };
    channel.onmessage = () => (state.done = true);
    return state;
  });
  await act();
  await page.waitForFunction(({ done }) => done, heard);
  await heard.evaluate(({ channel }) => channel.close());
}

/** Gives the region that each tab shows. */
const TAB_REGIONS = { City: 'Ward', Marsh: 'The marshes', Dungeon: 'Map', Party: 'Party', Binder: 'Binder' };
export type Tab = keyof typeof TAB_REGIONS;
export const TABS = Object.keys(TAB_REGIONS) as Tab[];

export async function openTab(page: Page, name: Tab) {
  await tab(page, name).click();
  const shown = region(page, TAB_REGIONS[name]);
  await expect(shown).toBeVisible();
  return shown;
}

export async function openLedger(page: Page) {
  return region(await openTab(page, 'Party'), 'Ledger');
}

/** Finds an item of the menu that is open, whether it is a plain one or a switch. */
export const menuItem = (page: Page, name?: Name) =>
  byRole('menuitem')(page, name).or(byRole('menuitemcheckbox')(page, name));

/** Opens the More menu of the banner, a tab or the result, and gives one of its items. */
export async function more(scope: Locator, item: Name) {
  await button(scope, 'More').click();
  return menuItem(scope.page(), item);
}

/** Gives an action's button if it has one now, or else its item under More. */
export async function action(scope: Locator, name: Name) {
  const own = button(scope, name).first();
  await expect(own.or(button(scope, 'More')).first()).toBeVisible();
  return (await own.isVisible()) ? own : more(scope, name);
}

/** Clicks an action, wherever it is. */
export const choose = async (scope: Locator, name: Name) => (await action(scope, name)).click();

/** Lists the names of all the actions under a More menu. */
export async function underMore(scope: Locator) {
  const items = await more(scope, /./);
  await expect(items.first()).toBeVisible();
  const names = await items.locator('span').allTextContents();
  await scope.page().keyboard.press('Escape');
  return names;
}

const TAB_OF_PANEL = { Dungeon: 'Dungeon', 'City ward': 'City', 'Marsh travel': 'Marsh' };

/** A panel's own button, or else one of the actions of its tab. */
export const actionOf = async (page: Page, panel: Panel, name: string) =>
  ['Roll', 'Encounter', 'Shift'].includes(name)
    ? button(region(page, panel), name)
    : action(await openTab(page, TAB_OF_PANEL[panel]), name);

export async function roll(page: Page, panel: Panel, name = 'Roll') {
  const control = await actionOf(page, panel, name);
  await stored(page, () => control.click());
}

export async function openJourney(page: Page) {
  await (await actionOf(page, 'Marsh travel', 'Journey')).click();
  return dialog(page, 'Journey');
}

/** The fields that name the ward's known buildings. */
export const buildings = async (page: Page) => field(await openTab(page, 'City'), /^Name of /);

/** Clicks an action that changes an entry, and waits until that is stored. */
export const press = (scope: Locator, name: Name) => stored(scope.page(), () => choose(scope, name));

export const undo = (page: Page) => press(page.getByRole('banner'), /^Undo/);
export const redo = (page: Page) => press(page.getByRole('banner'), /^Redo/);

export async function enter(box: Locator, text: string) {
  await box.fill(text);
  await box.press('Enter');
}

export const addNote = (page: Page, text: string) => stored(page, () => enter(field(page, 'Note'), text));

/** Dice go into the same box as a note. */
export const throwDice = addNote;

export const openEntry = (page: Page, text: Name) =>
  entries(page).filter({ hasText: text }).first().getByRole('button').click();

export async function openDialog(page: Page, name: 'Tables' | 'Rulings' | 'Print options' | 'Keys') {
  await (await more(banner(page), name)).click();
  const opened = dialog(page).first();
  await expect(opened).toBeVisible();
  return opened;
}

export async function openParty(page: Page) {
  return region(await openTab(page, 'Party'), 'Members');
}

export async function openPartySettings(page: Page) {
  const party = await openParty(page);
  if (!(await party.locator('details[open]').count()))
    await party.getByText('Movement, reactions and pace').click();
  return party;
}

export const closeTab = (page: Page) => choose(page.getByRole('tabpanel'), 'Close this tab');

export async function closeDialog(page: Page) {
  await button(dialog(page), 'Close').click();
  await expect(dialog(page)).toHaveCount(0);
}

export async function startNew(page: Page, what: 'session' | 'campaign', name: string) {
  await sessionButton(page).click();
  await enter(field(dialog(page), `New ${what}’s name`), name);
  await expect(sessionButton(page)).toContainText(name);
  await expect(dialog(page)).toHaveCount(0);
}

export async function setClock(page: Page, to: 'An hour later' | 'Next morning') {
  await clock(page).click();
  await press(dialog(page), to);
}

/** Opens the page for a referee's own tables. */
export async function openIntake(page: Page) {
  await button(await openDialog(page, 'Tables'), 'Add your own tables').click();
  return dialog(page, 'Add your own tables');
}

export async function paste(page: Page, text: string) {
  const intake = await openIntake(page);
  await field(intake, 'Paste a table').fill(text);
  return intake;
}

export const saveButton = (editor: Locator) => button(editor, /^Save (the table|\d+ tables)$/);

export async function saveTables(editor: Locator) {
  await saveButton(editor).click();
  await expect(editor).toHaveCount(0);
}

export async function openTable(page: Page, name: string) {
  const tables = await openDialog(page, 'Tables');
  await searchbox(tables).fill(name);
  await tables.getByRole('navigation').getByRole('button', { name }).first().click();
  return tables;
}

export async function rollTable(page: Page) {
  await press(dialog(page), 'Roll this table');
  await expect(dialog(page)).toHaveCount(0);
}

export interface TextFile {
  name: string;
  text: string;
}

export const upload = (input: Locator, ...files: TextFile[]) =>
  input.setInputFiles(
    files.map(({ name, text }) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
  );

export async function download(control: Locator): Promise<TextFile> {
  const [file] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

export async function backUp(page: Page) {
  const file = await download(await more(banner(page), 'Back up'));
  await button(alert(page).filter({ hasText: 'your downloads' }), 'Dismiss').click();
  return file;
}

export const savedStatus = (page: Page) => page.getByTitle('Where your data is kept');
export const savedToDisk = (page: Page) => expect(savedStatus(page)).toHaveText('Saved to disk');

export const restoreInput = (page: Page) => page.getByLabel('Restore', { exact: true });

export async function merge(page: Page) {
  await button(dialog(page), 'Restore and merge').click();
  await expect(alert(page).filter({ hasText: 'is merged' })).toBeVisible();
  await button(alert(page), 'Dismiss').click();
}

export async function restore(page: Page, backup: TextFile) {
  await upload(restoreInput(page), backup);
  await merge(page);
}

/** Makes the browser's storage refuse every write until `isFull` is cleared. A lowered quota bites at no fixed moment. */
export const fillStorage = (page: Page) =>
  page.evaluateHandle(() => {
    const disk = { isFull: true };
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...record) {
      if (disk.isFull) throw new DOMException('No room', 'QuotaExceededError');
      return put.apply(this, record);
    };
    return disk;
  });

/** Erases the site's data under an open page, as the browser's own settings do. */
export async function clearSiteData(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', {
    origin: new URL(page.url()).origin,
    storageTypes: 'all',
  });
}

/** The log's filter shows once its head is pointed at. */
export async function logFilter(page: Page) {
  await searchbox(page, 'Search the campaign').hover();
  return select(page, 'Filter');
}

/** Finds the buttons that list the referee's own tables in the Tables dialog. */
export const yours = (page: Page) =>
  dialog(page).getByRole('navigation').locator('div', { hasText: 'Your tables' }).getByRole('button');
