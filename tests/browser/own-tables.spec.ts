import type { Locator } from '@playwright/test';
import {
  alert,
  button,
  closeDialog,
  dialog,
  download,
  entries,
  field,
  group,
  headline,
  line,
  openIntake,
  openTable,
  paste,
  press,
  region,
  reload,
  result,
  roll,
  rollTable,
  saveButton,
  saveTables,
  select,
  upload,
} from './controls';
import { pick, rollHoard, setWeather, treasureLine, type } from './dice';
import { expect, test } from './fixtures';
import { printed } from './pdf';

const OMENS = 'Omens\nd6\n1-3 A heron\n4-5 A red moon\n6 {2d4} crows';

const problems = (editor: Locator) => group(editor, 'Problems').getByRole('listitem');
const useAs = (editor: Locator, label: string) => select(editor, 'Use as').selectOption({ label });
const rowsShown = (tables: Locator) => tables.getByRole('row');

async function expectGrid(editor: Locator, rows: [range: string, text: string][]) {
  await expect(field(editor, /^Text of row/)).toHaveCount(rows.length);
  for (const [index, [range, text]] of rows.entries()) {
    await expect(field(editor, `Range of row ${index + 1}`)).toHaveValue(
      new RegExp(`^${range.replace('-', '[-–]')}$`),
    );
    await expect(field(editor, `Text of row ${index + 1}`)).toHaveValue(text);
  }
}

test('a run-on paste is mended click by click, and as a ward its Garrison calls the patrol', async ({
  page,
}) => {
  const editor = await paste(
    page,
    'Dyers\nd100\n1-40: Dye works 41-90: Inn (2 floors) 95-99: Fuller 99-100: Garrison',
  );
  await expect(field(editor, 'Die')).toHaveValue('1d100');
  await expect(problems(editor)).toHaveText([/Gap.*91–94/, /Overlap.*99/]);
  await expect(saveButton(editor)).toBeDisabled();
  await button(editor, /^Give 91–94 to “Inn/).click();
  await button(editor, /^Give 99 to “Garrison”/).click();
  await expect(problems(editor)).toHaveCount(0);
  await expectGrid(editor, [
    ['1-40', 'Dye works'],
    ['41-94', 'Inn (2 floors)'],
    ['95-98', 'Fuller'],
    ['99-100', 'Garrison'],
  ]);
  await expect(editor.getByText('54%')).toBeVisible();

  await useAs(editor, 'A city ward');
  await field(editor, 'Ward number').fill('4');
  await field(editor, 'Ward’s heading').fill('Crest: a blue hand');
  await field(editor, 'By day').fill('3');
  await field(editor, /^Patrol answers/).fill('7');
  await saveTables(editor);
  await closeDialog(page);

  const city = region(page, 'City ward');
  await field(city, 'Ward').fill('4');
  await expect(city).toContainText(/Dyers.*3 in 10.*a blue hand/);
  await roll(page, 'City ward', 'Encounter');
  await pick(result(page), 'Dyers', 'Garrison');
  await expect(headline(page)).toContainText(/(light|medium|heavy) patrol/);
  await roll(page, 'City ward', 'Call patrol');
  await expect(headline(page)).toContainText('7 rounds');
});

test('nothing is saved until the referee agrees', async ({ page }) => {
  await button(await paste(page, OMENS), 'Cancel').click();
  await button(dialog(page, /^Leave/), 'Leave').click();
  await expect(dialog(page)).toHaveCount(1);
  await expect(dialog(page)).not.toContainText('Omens');
});

test('a pasted treasure type joins the panel, and its hoards are valued and can be bent', async ({
  page,
}) => {
  const editor = await paste(page, 'Type J\n\n100% 1d6x100 gp\n50% 1d4x1000 sp');
  await useAs(editor, 'A treasure type');
  await expect(field(editor, 'Treasure type')).toHaveValue('J');
  await saveTables(editor);
  await closeDialog(page);
  await rollHoard(page, 'J');
  await type(line(page, 'Gold'), 'Gold', 3, 1);
  await type(treasureLine(page, 'Silver'), 'Silver', 50);
  await type(line(page, 'Silver'), 'Silver', 2, 1);
  await expect(headline(page)).toContainText('worth 500 gp');
  expect((await printed(page)).text).toMatch(/type j.*2,000 sp.*300 gp/);
});

test('a replacement must have what the roller needs, and can be reset', async ({ page }) => {
  const editor = await paste(page, 'Beasts\nd2\n1 Mud newt\n2 Reed cat [2HD/1-4NA/MM]');
  await useAs(editor, 'In place of another table');
  await select(editor, 'Replaces').selectOption({ label: 'Table A: animals' });
  await expect(problems(editor)).toHaveText([/Mud newt.*figures/]);
  await expect(saveButton(editor)).toBeDisabled();
  await field(editor, 'Text of row 1').fill('Mud newt [5HD/2-8NA/MM]');
  await saveTables(editor);
  await closeDialog(page);

  await roll(page, 'Marsh travel', 'Encounter');
  await pick(line(page, 'Who'), 'Marshland encounters', 'Animals');
  await pick(line(page, 'Who'), 'Beasts', 'Mud newt');
  await expect(line(page, 'Who')).toContainText(/Mud newt.*HD 5.*animal/);

  const tables = await openTable(page, 'Beasts');
  await button(tables, 'Reset').click();
  await button(page, 'Reset the table').click();
  await expect(rowsShown(tables).nth(1)).toContainText('Carnivorous ape');
  await closeDialog(page);
  await expect(headline(page)).toContainText('mud newts');
});

test('a pinned table rolls in one click, after a reload too', async ({ page }) => {
  await saveTables(await paste(page, OMENS));
  await button(dialog(page), 'Pin').click();
  await closeDialog(page);
  await press(group(page, 'Pinned tables'), 'Omens');
  await reload(page);
  await press(group(page, 'Pinned tables'), 'Omens');
  await expect(entries(page)).toHaveText([/Omens/, /Omens/]);
  await type(result(page), 'Omens', 6);
  await expect(headline(page)).toHaveText(/^[2-8] crows$/);
});

test('the grid adds, moves, removes and links rows, checking as it goes', async ({ page }) => {
  await saveTables(await paste(page, OMENS));
  await button(dialog(page), 'Edit').click();
  const editor = dialog(page, /^Edit/);
  await button(editor, 'Move row 2 up').click();
  await button(editor, 'Remove row 3').click();
  await expect(problems(editor)).toHaveText([/Gap.*6/]);
  await button(editor, 'Add a row').click();
  await field(editor, 'Text of row 3').fill('Wind');
  await field(editor, 'Range of row 3').fill('6-8');
  await expect(problems(editor)).toHaveText([/Unreachable/]);
  await field(editor, 'Die').fill('1d8');
  await expect(problems(editor)).toHaveCount(0);
  await field(editor, 'Text of row 1').fill('{my-nowhere}');
  await expect(problems(editor)).toHaveText([/Link/]);
  await field(editor, 'Text of row 1').fill('A red moon');
  await button(editor, 'Link row 3 to a table').click();
  await select(editor, 'Then roll on').selectOption({ label: 'Compass direction' });
  await button(editor, 'Add the link').click();
  await expectGrid(editor, [
    ['1-2', 'A red moon'],
    ['3-5', 'A heron'],
    ['6-8', 'Wind: {compass}'],
  ]);
  await saveTables(editor);

  await rollTable(page);
  await type(result(page), 'Omens', 8);
  await pick(result(page), 'Compass direction', 'north-east');
  await expect(headline(page)).toContainText('north-east');
});

test('several files of different kinds come in at once', async ({ page }) => {
  const editor = await openIntake(page);
  const results = [
    { range: [1, 1], text: 'Gull' },
    { range: [2, 2], text: 'Tern' },
  ];
  await upload(
    editor.getByLabel('Choose files'),
    { name: 'Fish.csv', text: 'd4,Fish\n1-3,"Eel, smoked"\n4,Pike\n' },
    { name: 'Boats.md', text: '# Boats\n\n| d2 | Boat |\n|---|---|\n| 1 | Punt |\n| 2 | Barge |\n' },
    { name: 'birds.json', text: JSON.stringify({ name: 'Birds', formula: '1d2', results }) },
  );
  await expect(saveButton(editor)).toHaveText('Save 3 tables');
  await saveTables(editor);
  await reload(page);
  for (const [name, row] of [
    ['Fish', /Eel, smoked.*75%/],
    ['Boats', /Punt.*50%/],
    ['Birds', /Gull.*50%/],
  ] as const) {
    await expect(rowsShown(await openTable(page, name)).nth(1)).toHaveText(row);
    await closeDialog(page);
  }
});

test('a dropped file is read, and one over 5 MB is refused', async ({ page }) => {
  const editor = await openIntake(page);
  const drop = async (times: number) => {
    const dataTransfer = await page.evaluateHandle(
      ([text, copies]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text.repeat(copies)], 'omens.txt'));
        return transfer;
      },
      [OMENS, times] as const,
    );
    await editor.dispatchEvent('drop', { dataTransfer });
  };
  await drop(150_000);
  await expect(problems(editor)).toHaveText([/omens\.txt.*5 MB/]);
  await expect(saveButton(editor)).toBeDisabled();
  await drop(1);
  await expect(field(editor, 'Text of row 2')).toHaveValue('A red moon');
});

for (const form of ['Pack', 'CSV', 'Markdown']) {
  test(`a table taken out as ${form} comes back the same`, async ({ page, otherBrowser }) => {
    await saveTables(
      await paste(
        page,
        'Omens\n2d6\n2-6 =SUM(A1), "so" they say\n7 A | B\n8-11 {2d4} crows\n12 Newt [5HD/2-8NA/MM]',
      ),
    );
    await expect(rowsShown(dialog(page))).toHaveCount(5);
    const file = await download(button(group(dialog(page), 'Save as'), form));
    if (form === 'CSV') expect(file.text).not.toMatch(/(^|,)"?=SUM/m);

    const other = await otherBrowser();
    const editor = await openIntake(other);
    await upload(editor.getByLabel('Choose files'), file);
    await expect(field(editor, 'Name')).toHaveValue('Omens');
    await saveTables(editor);
    await expect(rowsShown(dialog(other))).toHaveText(await rowsShown(dialog(page)).allTextContents());
  });
}

test('markup in a table stays text on the screen, in the log and on paper', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)><b>loud</b>';
  const editor = await paste(page, 'Omens\nd2\n1 One\n2 Two');
  await field(editor, 'Name').fill('<u>Omens</u>');
  for (const row of [1, 2]) await field(editor, `Text of row ${row}`).fill(markup);
  await saveTables(editor);
  await expect(rowsShown(dialog(page)).nth(1)).toContainText(markup);
  await rollTable(page);
  await expect(headline(page)).toHaveText(markup);
  await expect(entries(page)).toContainText([`${markup} <u>Omens</u>`]);
  await expect(page.locator('img[src=x], u')).toHaveCount(0);
  expect((await printed(page)).text).toContain(markup);
});

test('editing or deleting a table never changes an entry, and a reroll offers a new one', async ({
  page,
}) => {
  await saveTables(await paste(page, OMENS));
  await rollTable(page);
  await pick(result(page), 'Omens', 'A heron');
  await button(await openTable(page, 'Omens'), 'Edit').click();
  await field(dialog(page, /^Edit/), 'Text of row 1').fill('A stork');
  await saveTables(dialog(page, /^Edit/));
  await closeDialog(page);
  await button(result(page), /^Reroll/).click();
  await expect(alert(page)).toContainText('changed since');
  await expect(headline(page)).toHaveText('A heron');
  await press(alert(page), /new entry/);

  await button(await openTable(page, 'Omens'), 'Delete').click();
  await button(page, 'Delete the table').click();
  await expect(dialog(page)).toHaveCount(1);
  await closeDialog(page);
  await setWeather(page, 1);
  await reload(page);
  await expect(entries(page)).toHaveText([/Weather/, /Omens/, /A heron Omens/]);
  expect((await printed(page)).text).toContain('a heron');
});
