import { test } from './fixtures';
import { button, byCss, byRole, region, type Tab } from './tab';

const binder = region('Binder');
const page = byRole('article', 'Page', binder);
const link = (name: string, scope = page) => byRole('link', name, scope);

/** Makes a page with New, and leaves the focus in the box for its text. */
async function startPage(tab: Tab, kind: string, name: string) {
  await tab.click(button('New', binder));
  await tab.click(byRole('radio', kind, binder));
  await tab.enter(byRole('textbox', 'Name', binder), name);
  await tab.expect(`${byRole('textbox', `Text of ${name}`, page)}[0] === document.activeElement`).toBe(true);
}

test('a page is written, linked to and met in the marsh, and is all there after a reload', async ({
  tab,
  baseURL,
}) => {
  await tab.click(byRole('tab', 'Binder'));
  await startPage(tab, 'Creature', 'Eel-man');
  await tab.driver.type('> Grey and slick.');
  await tab.driver.press('Enter');
  await tab.driver.press('Enter');
  await tab.driver.type('AC 5, HD 2, Att 1 x bite (1d8), ML 8, NA 2d4');
  await tab.click(button('Done', page));
  await tab.expectText(byRole('group', 'Figures', page)).toMatch(/AC 5 · HD 2 .* 1d8 · Morale 8/);

  await startPage(tab, 'Person', 'Orla Venn');
  await tab.driver.type('She fears the [[ee');
  await tab.expectText(byRole('listbox', 'Pages to link to')).toMatch(/^Eel-man\s*creature$/);
  await tab.driver.press('Enter');
  await tab.click(button('Done', page));
  await tab.click(link('Eel-man'));

  await tab.click(button('Add to encounters', page));
  const tables = byRole('combobox', 'Add to', page);
  await tab.select(tables, 'Marshland encounters');
  await tab.enter(byRole('textbox', 'Odds', page), '6 in 6');
  await tab.press(button('Encounter', region('Marsh travel')));
  await tab.expectText(region('Result')).toMatch(/\d eel-men.*Grey and slick/s);

  // The reload comes straight after the typing, with the box still open.
  await startPage(tab, 'Note', 'Tides');
  await tab.driver.type('High at noon');
  await tab.visit(baseURL);
  await tab.expectText(page).toContain('High at noon');
  await tab.click(button(/eel-men/, byCss('[role=log]')));
  await tab.click(link('Eel-man', region('Result')));
  await tab.expectText(byRole('group', 'Met', page)).toMatch(/Day 1, Marshland: \d eel-men/);
  await tab.click(link('Orla Venn', byRole('group', 'Named in', page)));
  await tab.expectText(page).toContain('She fears the Eel-man');
});
