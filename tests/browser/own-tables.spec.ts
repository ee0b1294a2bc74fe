import type { Locator, Page } from '@playwright/test';
import {
  alert,
  backUp,
  button,
  checkbox,
  closeDialog,
  dialog,
  download,
  enter,
  entries,
  field,
  group,
  headline,
  hitPoints,
  line,
  openDialog,
  openIntake,
  openTab,
  openTable,
  paste,
  press,
  region,
  reload,
  restore,
  result,
  roll,
  rollTable,
  saveButton,
  saveTables,
  searchbox,
  select,
  upload,
  visit,
  yours,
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
  await expect(await openTab(page, 'City')).toContainText(/Dyers.*3 in 10.*a blue hand/);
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
  await button(result(page), 'Dice: Rolled').click();
  await button(result(page), 'Reroll Rolled').click();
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

async function edit(page: Page, name: string) {
  await button(await openTable(page, name), 'Edit').click();
  return dialog(page, /^Edit/);
}

test('rewording a creature changes only its name, and every figure and the note can be edited', async ({
  page,
}) => {
  const tables = await openDialog(page, 'Tables');
  await searchbox(tables).fill('goblin');
  const before = await rowsShown(tables)
    .filter({ hasText: /^\dGoblin/ })
    .textContent();
  await button(tables, 'Edit').click();
  const editor = dialog(page, /^Edit/);
  const row = before?.charAt(0);
  await field(editor, `Text of row ${row}`).fill('Bogie');
  await field(editor, 'Table’s note').fill('For the crypt');
  await saveTables(editor);
  await expect(rowsShown(tables).filter({ hasText: 'Bogie' })).toHaveText(
    `${before}`.replace('Goblin', 'Bogie'),
  );
  await expect(tables).toContainText('For the crypt');

  await button(tables, 'Edit').click();
  await button(editor, `Figures of row ${row}`).click();
  await field(editor, 'AC').fill('x');
  await expect(saveButton(editor)).toBeDisabled();
  await field(editor, 'AC').fill('3');
  await saveTables(editor);
  await expect(rowsShown(tables).filter({ hasText: 'Bogie' })).toContainText('AC 3');
});

test('ward 120, odds of 15 in 10, an empty row and an unreadable range each hold up saving', async ({
  page,
}) => {
  const editor = await paste(page, OMENS);
  await useAs(editor, 'A city ward');
  for (const [name, bad, good, message] of [
    ['Ward number', '120', '12', /1 to 98/],
    ['By day', '15', '2', /15 in 10/],
    ['Text of row 1', '', 'Inn', /Row 1 is empty/],
    ['Range of row 1', '5-Mar', '1-3', /no range/],
  ] as const) {
    await field(editor, name).clear();
    await field(editor, name).pressSequentially(bad);
    await field(editor, 'Name').focus();
    await expect(field(editor, name)).toHaveValue(bad);
    await expect(problems(editor).first()).toContainText(message);
    await expect(saveButton(editor)).toBeDisabled();
    await field(editor, name).fill(good);
    await expect(saveButton(editor)).toBeEnabled();
  }
});

test('a pack’s ward with the id of one of yours is kept beside it', async ({ page }) => {
  const editor = await paste(page, OMENS);
  await useAs(editor, 'A city ward');
  await saveTables(editor);
  const rows = [{ id: 'inn', range: [1, 2], text: 'Inn' }];
  const table = { id: 'my-omens', name: 'Quays', dice: '1d2', ward: { number: 9, name: 'Quays' }, rows };
  await button(dialog(page), 'Add your own tables').click();
  await field(editor, 'Paste a table').fill(
    JSON.stringify({ format: 1, id: 'a', name: 'A', tables: [table] }),
  );
  await saveTables(editor);
  await expect(yours(page)).toHaveText([/Omens.*Ward 2/, /Quays.*Ward 9/]);
});

test('an untitled replacement keeps the name, and moves when it is given another use', async ({ page }) => {
  const intake = await paste(page, '1 Up\n2 Down');
  await useAs(intake, 'In place of another table');
  await select(intake, 'Replaces').selectOption({ label: 'Compass direction' });
  await saveTables(intake);
  await expect(yours(page)).toHaveText([/Compass direction.*replaces/]);
  await closeDialog(page);

  const editor = await edit(page, 'Compass direction');
  await useAs(editor, 'A table of its own');
  await field(editor, 'Name').fill('Ways');
  await saveTables(editor);
  await expect(yours(page)).toHaveText(['Ways']);
  await searchbox(dialog(page)).fill('compass');
  await expect(rowsShown(dialog(page)).nth(1)).toContainText('north');
});

test('unsaved work is not lost to a reload, nor another tab’s to a save, without a warning', async ({
  page,
  newTab,
}) => {
  await saveTables(await paste(page, OMENS));
  await closeDialog(page);
  const other = await visit(await newTab());
  const [here, there] = [await edit(page, 'Omens'), await edit(other, 'Omens')];
  await field(here, 'Text of row 1').fill('A stork');
  await field(there, 'Text of row 1').fill('A crane');
  await saveTables(there);
  await expect(alert(here)).toContainText('changed in another tab');
  await saveButton(here).click();
  await button(dialog(page, /^Overwrite/), 'Cancel').click();

  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  await saveButton(here).click();
  await button(page, 'Overwrite').click();
  await expect(rowsShown(dialog(other)).nth(1)).toContainText('A stork');
});

test('a reaction table on 2d6 has a hostile mark on each row', async ({ page }) => {
  const editor = await paste(page, '2d6\n2 Immediate attack\n3-5 Growls\n6-12 No attack');
  await useAs(editor, 'In place of another table');
  await select(editor, 'Replaces').selectOption({ label: 'Encounter reaction' });
  await expect(checkbox(editor, 'Hostile: row 1')).toBeChecked();
  await checkbox(editor, 'Hostile: row 2').check();
  await saveTables(editor);
  await expect(rowsShown(dialog(page))).toHaveText([
    /2d6/,
    /attack.*hostile/,
    /Growls.*hostile/,
    /No attack\s+\d/,
  ]);
});

test('in Tables, a name and Enter roll the table, and Roll is a few Tabs away', async ({ page }) => {
  const tables = await openDialog(page, 'Tables');
  for (let tabs = 0; tabs < 3; tabs++) await page.keyboard.press('Tab');
  await expect(button(tables, 'Roll this table')).toBeFocused();
  await enter(searchbox(tables), 'compass');
  await expect(entries(page)).toHaveText([/Compass direction/]);
});

test('a table is rolled several times, with a modifier, and each result has its own dice', async ({
  page,
}) => {
  await saveTables(await paste(page, OMENS));
  await field(dialog(page), 'Times').fill('1d200');
  await expect(alert(dialog(page))).toContainText('100 times at most');
  await field(dialog(page), 'Times').fill('1d4');
  await field(dialog(page), 'Modifier').fill('-1');
  await rollTable(page);
  await type(line(page, 'Rolls'), 'Number of rolls', 2);
  await type(line(page, 'Roll 1'), 'Omens', 4);
  await type(line(page, 'Roll 2'), 'Omens', 6);
  await expect(headline(page)).toHaveText('A heron; A red moon');
});

test('rows stay out until reset: from a pinned button, after a reload and through a backup', async ({
  page,
  otherBrowser,
}) => {
  await saveTables(await paste(page, OMENS));
  await button(dialog(page), 'Pin').click();
  await select(dialog(page), 'Repeats').selectOption({ label: 'Not until reset' });
  await rollTable(page);
  await reload(page);
  for (let draws = 0; draws < 2; draws++) await press(group(page, 'Pinned tables'), 'Omens');
  for (const omen of ['A heron', 'A red moon', 'crows'])
    await expect(entries(page).filter({ hasText: omen })).toHaveCount(1);
  await button(group(page, 'Pinned tables'), 'Omens').click();
  await expect(alert(page)).toContainText('has been drawn');

  const other = await otherBrowser();
  await restore(other, await backUp(page));
  const tables = await openTable(other, 'Omens');
  await expect(tables).toContainText('3 of 3 drawn');
  await button(tables, 'Put them back').click();
  await expect(tables).toContainText('0 of 3 drawn');
});

test('a row’s leading dice are the number met in the marsh', async ({ page }) => {
  const editor = await paste(page, 'Beasts\n1-3 2d6 wolves [2HD]\n4-6 Lizard men [2HD/2-8NA]');
  await useAs(editor, 'In place of another table');
  await select(editor, 'Replaces').selectOption({ label: 'Marshland encounters' });
  await saveTables(editor);
  await closeDialog(page);
  await roll(page, 'Marsh travel', 'Encounter');
  await type(line(page, 'Who'), 'Beasts', 1);
  await type(line(page, 'Number'), '2d6 wolves', 11);
  await expect(headline(page)).toContainText(/^11 wolves/);
  await expect(hitPoints(result(page))).toHaveCount(11);
});

test('the finder goes to a ward, throws dice, writes a note and opens the importer', async ({ page }) => {
  const find = async (query: string) => {
    await page.keyboard.press('Control+k');
    await select(dialog(page)).fill(query);
    await page.keyboard.press('Enter');
  };
  await find('ward 2');
  await expect(field(region(page, 'City ward'), 'Ward')).toHaveValue('2');
  await find('3d6');
  await expect(entries(page)).toHaveText([/3d6/]);
  await find('note the ferry is late');
  await expect(entries(page).first()).toContainText('the ferry is late');
  await find('note');
  await expect(field(page, 'Note')).toBeFocused();
  await find('import');
  await expect(field(dialog(page, 'Add your own tables'), 'Paste a table')).toBeFocused();
});

test('Show more rows does not jump back to the first match', async ({ page }) => {
  const rows = Array.from({ length: 300 }, (_, index) => `${index + 1} Heron ${index + 1}`);
  await saveTables(await paste(page, ['Birds', ...rows].join('\n')));
  const tables = dialog(page);
  await searchbox(tables).fill('heron');
  await tables.getByRole('navigation').getByRole('button', { name: 'Birds' }).click();
  await button(tables, /^Show .*more/).click();
  await expect(tables.getByRole('cell', { name: 'Heron 201', exact: true })).toBeInViewport();
});
