import type { Locator, Page } from '@playwright/test';
import { saveTables as storeTables } from '../../src/game/tables';
import { evenTable } from '../support/packs';
import {
  alert,
  button,
  checkbox,
  closeDialog,
  dialog,
  download,
  field,
  group,
  headline,
  line,
  openDialog,
  openTable,
  paste,
  reload,
  result,
  roll,
  rollTable,
  saveButton,
  saveTables,
  searchbox,
  select,
  upload,
  yours,
} from './controls';
import { type } from './dice';
import { expect, test } from './fixtures';
import { Scene } from './scenes';

const OMENS = 'Omens\nd6\n1-3 A heron\n4-5 A red moon\n6 Crows';
const docks = (crest: string) => `2. Dock Ward – Crest: ${crest}\n1-3 Inn\n4-6 Chandler`;

const useAs = (editor: Locator, label: string) => select(editor, 'Use as').selectOption({ label });

async function edit(page: Page) {
  await button(dialog(page), 'Edit').click();
  return dialog(page, /^Edit/);
}

async function addAnother(page: Page, text = '') {
  await button(dialog(page), 'Add your own tables').click();
  const intake = dialog(page, 'Add your own tables');
  await field(intake, 'Paste a table').fill(text);
  return intake;
}

async function overwrite(page: Page, editor: Locator) {
  await saveButton(editor).click();
  await button(page, 'Overwrite').click();
  await expect(editor).toHaveCount(0);
}

test('Escape, held or pressed again and again, keeps unsaved work until Leave', async ({ page }) => {
  const editor = await paste(page, OMENS);
  const question = dialog(page, /^Leave/);
  await expect(field(editor, 'Text of row 1')).toHaveValue('A heron');
  for (let repeats = 0; repeats < 12; repeats++) await page.keyboard.down('Escape');
  await page.keyboard.up('Escape');
  await expect(question).toBeVisible();
  for (let presses = 0; presses < 7; presses++) await page.keyboard.press('Escape');
  await expect(question).toHaveCount(0);
  // Removing a row leaves the focus on nothing.
  await button(editor, 'Remove row 3').click();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press('Escape');
  await expect(field(editor, 'Text of row 1')).toHaveValue('A heron');
  await button(question, 'Leave').click();
  await searchbox(dialog(page)).fill('troll');
  await page.keyboard.press('Escape');
  await expect(searchbox(dialog(page))).toHaveValue('');
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toHaveCount(0);
});

test('a ward that tries the other uses comes back as it was, and its pin follows a saved move', async ({
  page,
}) => {
  await saveTables(await paste(page, docks('an eel')));
  await button(dialog(page), 'Pin').click();
  const editor = await edit(page);
  for (const use of ['A table of its own', 'In place of another table', 'A treasure type', 'A city ward'])
    await useAs(editor, use);
  await expect(field(editor, 'Ward number')).toHaveValue('2');
  await expect(field(editor, 'Ward’s heading')).toHaveValue('Crest: an eel');

  await useAs(editor, 'In place of another table');
  await select(editor, 'Replaces').selectOption({ label: 'Compass direction' });
  await saveTables(editor);
  await expect(button(dialog(page), 'Pinned')).toBeVisible();
  await useAs(await edit(page), 'A table of its own');
  await saveTables(editor);
  await reload(page);
  await expect(button(group(page, 'Pinned tables'))).toHaveText(['Dock Ward']);
});

test('an edited ward or pack takes the old one’s place after asking, or is kept beside it', async ({
  page,
}) => {
  await saveTables(await paste(page, docks('an eel')));
  const intake = await addAnother(page, docks('a pike'));
  await expect(field(intake, 'Ward’s heading')).toHaveValue('Crest: a pike');
  await overwrite(page, intake);
  const pack = await download(button(group(dialog(page), 'Save as'), 'Pack'));
  expect(pack.text).toContain('a pike');

  await addAnother(page);
  await upload(intake.getByLabel('Choose files'), { ...pack, text: pack.text.replace('"Inn"', '"Mill"') });
  await expect(alert(intake)).toContainText('overwrites your “Dock Ward”');
  await overwrite(page, intake);
  await expect(yours(page)).toHaveText([/^Dock Ward/]);
  await expect(dialog(page).getByRole('row').nth(1)).toContainText('Mill');

  await addAnother(page, docks('a crab'));
  await button(intake, 'Keep both').click();
  await expect(field(intake, 'Ward number')).toHaveValue('3');
  await saveTables(intake);
  await expect(yours(page)).toHaveText([/^Dock Ward.*Ward 2/, /^Dock Ward \(2\).*Ward 3/]);
});

test('dice that are typed into a row are the number met, as when they are pasted', async ({ page }) => {
  const editor = await paste(page, OMENS);
  await field(editor, 'Text of row 1').clear();
  await field(editor, 'Text of row 1').pressSequentially('3d6 wolves [2HD]');
  await field(editor, 'Name').focus();
  await expect(field(editor, 'Text of row 1')).toHaveValue('{3d6} wolves');
  await saveTables(editor);
  await rollTable(page);
  await type(result(page), 'Omens', 1);
  await expect(headline(page)).toHaveText(/^\d+ wolves$/);
});

test('a reaction whose words are not plain must be marked, and the table has no †', async ({ page }) => {
  const editor = await paste(
    page,
    'd100\n1-40 Friendly\n41-70 Refuses to attack\n71-100 No quarter! Attacks',
  );
  await useAs(editor, 'In place of another table');
  await select(editor, 'Replaces').selectOption({ label: 'Encounter reaction' });
  await expect(group(editor, 'Problems').getByRole('listitem')).toHaveText([/Refuses/, /No quarter/]);
  await expect(saveButton(editor)).toBeDisabled();
  const leftOf = async (row: number) => (await checkbox(editor, `Hostile: row ${row}`).boundingBox()).x;
  expect(await leftOf(2)).toBe(await leftOf(1));
  await button(editor, 'Not hostile: row 2').click();
  await checkbox(editor, 'Hostile: row 3').check();
  await saveTables(editor);
  await expect(dialog(page).getByRole('row').filter({ hasText: 'counts as hostile' })).toHaveText([
    /quarter/,
  ]);
  await closeDialog(page);
  await roll(page, 'City ward', 'Encounter');
  await expect(line(page, 'Reaction').locator('[aria-label="Ruling: Reaction"]')).toHaveText('§');
});

test('a new table has neither the drawn rows nor the pin of a deleted namesake', async ({ page }) => {
  await saveTables(await paste(page, OMENS));
  await button(dialog(page), 'Pin').click();
  await select(dialog(page), 'Repeats').selectOption({ label: 'Not until reset' });
  await rollTable(page);
  await button(await openTable(page, 'Omens'), 'Delete').click();
  await button(page, 'Delete the table').click();
  await saveTables(await addAnother(page, OMENS));
  await expect(select(dialog(page), 'Repeats')).toHaveValue('allowed');
  await expect(button(dialog(page), 'Pin')).toBeVisible();
  await select(dialog(page), 'Repeats').selectOption({ label: 'Not until reset' });
  await expect(dialog(page)).toContainText('0 of 3 drawn');
});

test('a table called “Ward 5” is offered as ward 5', async ({ page }) => {
  const editor = await paste(page, 'Ward 5\n1-3 Inn\n4-6 Chandler');
  await useAs(editor, 'A city ward');
  await expect(field(editor, 'Ward number')).toHaveValue('5');
});

test('a replacement that needs mending opens with the referee’s own rows', async ({ page }) => {
  const scene = new Scene();
  scene.play(storeTables([evenTable('compass', ['Mine {my-gone}', 'Also mine'], { name: 'Ways' })]));
  await scene.open(page);
  await openDialog(page, 'Tables');
  await yours(page).click();
  const editor = await edit(page);
  await expect(field(editor, 'Text of row 1')).toHaveValue('Mine {my-gone}');
  await field(editor, 'Text of row 1').fill('Mine');
  await saveTables(editor);
  await expect(dialog(page).getByRole('row')).toHaveText([/Result/, /Mine/, /Also mine/]);
});

test('a stand-in’s altered damage stays words, and its pack comes back with no warning', async ({ page }) => {
  await searchbox(await openDialog(page, 'Tables')).fill('Traps');
  const editor = await edit(page);
  const row = field(editor, 'Text of row 1');
  await expect(row).toHaveValue(/1d6 damage/);
  const altered = (await row.inputValue()).replace('1d6', '2d6');
  for (const text of [altered, altered.replace('2d6', '{2d6}'), altered]) {
    await row.fill(text);
    await row.blur();
    await expect(row).toHaveValue(text);
  }
  await saveTables(editor);
  const pack = await download(button(group(dialog(page), 'Save all yours as'), 'Pack'));
  expect(JSON.parse(pack.text).tables[0].rulings).toBeUndefined();
  const alone = await download(button(group(dialog(page), 'Save as'), 'Pack'));
  const intake = await addAnother(page);
  await upload(intake.getByLabel('Choose files'), alone);
  await expect(intake).toContainText('Ready to save.');
  await expect(alert(intake)).toHaveCount(0);
});

test('a second ward with the same name gets a name of its own', async ({ page }) => {
  await saveTables(await paste(page, docks('an eel')));
  await saveTables(await addAnother(page, docks('a pike').replace('2.', '4.')));
  const intake = await addAnother(page, docks('a crab'));
  await useAs(intake, 'A city ward');
  await saveTables(intake);
  await expect(yours(page)).toHaveCount(3);
  for (const name of [/^Dock Ward\s*Ward 2/, /^Dock Ward \(2\).*Ward 4/, /^Dock Ward \(3\).*Ward 3/])
    await expect(yours(page).filter({ hasText: name })).toHaveCount(1);
});

test('Keep both gives a table that was put in another’s place its own back', async ({ page }) => {
  await saveTables(await paste(page, OMENS));
  await saveTables(await addAnother(page, 'Smells\nd2\n1 Tar\n2 Fish'));
  const editor = await edit(page);
  await useAs(editor, 'In place of another table');
  await select(editor, 'Replaces').selectOption({ label: 'Omens' });
  await button(editor, 'Keep both').click();
  await saveTables(editor);
  await expect(yours(page)).toHaveText(['Omens', 'Smells']);
});

test('a pack that has dropped a table’s ward drops it, though the table has another id', async ({ page }) => {
  await saveTables(await paste(page, docks('an eel')));
  const tables = [evenTable('my-quays', ['Inn', 'Mill'], { name: 'Dock Ward' })];
  const intake = await addAnother(page, JSON.stringify({ format: 1, id: 'mine', name: 'Mine', tables }));
  await overwrite(page, intake);
  await expect(yours(page)).toHaveText(['Dock Ward']);
});

test('Escape asks before it drops pasted text in which no table was found', async ({ page }) => {
  const intake = await paste(page, 'Only a line of notes');
  await expect(intake).toContainText('No table was found');
  await page.keyboard.press('Escape');
  await expect(dialog(page, /^Leave/)).toBeVisible();
  await page.keyboard.press('Escape');
  await field(intake, 'Paste a table').clear();
  await page.keyboard.press('Escape');
  await expect(intake).toHaveCount(0);
});
