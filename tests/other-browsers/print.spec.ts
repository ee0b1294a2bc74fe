import { expect } from '@playwright/test';
import { extractText } from 'unpdf';

import { addNote } from '../../src/game/log/notes';
import { markFound } from '../../src/game/treasure/finds';
import { HOARD } from '../../src/game/treasure/hoards';
import { readPdf } from '../browser/pdf';
import { ORCS, Scene } from '../browser/scenes';
import { coins } from '../support/givens';
import { test } from './fixtures';
import { button, byCss, byRole, region } from './tab';

const columns = byCss('dialog .columns:has(.item)');

test('the preview has as many columns as the browser prints', async ({ tab }, { project }) => {
  await tab.press(button('Roll', region('Lair treasure')));
  await tab.click(await tab.more(byRole('banner'), 'Print options'));
  const count = await tab.driver.run(`getComputedStyle(${await tab.first(columns)}).columnCount`);
  expect(count).toBe(project.name === 'webkit' ? 'auto' : '2');
});

/** Runs in the page. Breaks the text into columns of many heights, and lists the headings left at a foot. */
function stranded(text: HTMLElement) {
  const headings = [...text.querySelectorAll('h2, h3, .item > .when')];
  const found = new Set<string>();
  const leftOf = (element: Element) => element.getClientRects()[0].left;
  for (let height = 500; height < 900; height += 7) {
    Object.assign(text.style, { height: `${height}px`, columnFill: 'auto' });
    for (const heading of headings)
      if (leftOf(heading.nextElementSibling) > leftOf(heading) + 100) found.add(heading.textContent);
  }
  return { headings: headings.length, stranded: [...found] };
}

test('a heading is never left at the foot of a column', async ({ tab }, { project }) => {
  test.skip(project.name === 'webkit', 'WebKit prints in one column.');
  for (let day = 0; day < 4; day++) {
    await tab.press(button('Roll', region('Lair treasure')));
    await tab.press(button('Encounter', region('Marsh travel')));
    await tab.click(button(/^Day \d/, byRole('banner')));
    await tab.press(button('Next morning'));
  }
  await tab.click(await tab.more(byRole('banner'), 'Print options'));
  const found = await tab.driver.run<ReturnType<typeof stranded>>(
    `(${stranded})(${await tab.first(columns)})`,
  );
  expect(found.headings).toBeGreaterThan(4);
  expect(found.stranded).toEqual([]);
});

/** Gives the text of each page in lower case and without spaces, since a PDF's spaces are only guessed from gaps. */
async function pagesOf(pdf: Buffer) {
  const { text } = await extractText(await readPdf(pdf));
  return text.map(squeezed);
}

const squeezed = (text: string) => text.normalize('NFKC').replace(/\s/g, '').toLowerCase();

// Firefox draws bold and sans-serif type as outlines, which cannot be read back, and it garbles ligatures such as “ff”.
// Every text that is sought here is therefore one that is set in plain type, as a note of over 120 letters is.

/** These take more than a page, and each must be printed whole. */
const NOTES = Array.from(
  { length: 40 },
  (_, index) =>
    `Milestone ${index + 1} stands in the reeds, where the herons nest and the old road sinks under the water. ` +
    'A smuggler keeps his brandy beneath it.',
);
/** The room's treasure, a hoard that was not found, the rule for the orcs' weakness, and the notes. */
const SECRETS = ['400 sp', '3,000 gp', 'In full daylight', ...NOTES];

test('both copies print as real PDFs, and only the referee’s holds the secrets', async ({
  tab,
  openScene,
}) => {
  const scene = new Scene();
  scene.enlist('Brannoc', 'Ysolde');
  scene.marsh();
  scene.play(markFound(scene.roll(HOARD, { type: 'B' }, coins({ gold: 2000 }))));
  scene.roll(HOARD, { type: 'B' }, coins({ gold: 3000 }));
  const site = scene.dungeon('The Sink', ORCS(2));
  scene.walk(site, 1);
  scene.walk(site, 2);
  for (const note of NOTES) scene.play(addNote(note));
  await openScene(scene);

  const referee = await pagesOf(await tab.driver.print());
  await tab.click(await tab.more(byRole('banner'), 'Print options'));
  const options = byRole('dialog', 'Print options');
  // The notes are too long for the list of entries, which must cut them short and not scroll sideways.
  const list = await tab.first(byCss('[aria-label="Entries to include"] > :last-child'));
  expect(await tab.driver.run(`${list}.scrollWidth - ${list}.clientWidth`)).toBe(0);
  await tab.select(byRole('combobox', 'Copy', options), 'Players’ copy');
  await tab.expectText(options).toContain('It holds only what the players have seen or found.');
  const players = await pagesOf(await tab.driver.print());

  const found = (pages: string[], texts: string[]) =>
    texts.filter((text) => pages.join('').includes(squeezed(text)));
  const known = ['My campaign', 'The Sink', '2,000 gp', '4 orcs'];
  expect(referee.length).toBeGreaterThan(1);
  expect(found(referee, [...known, ...SECRETS])).toEqual([...known, ...SECRETS]);
  expect(found(players, [...known, ...SECRETS])).toEqual(known);
  for (const pages of [referee, players]) {
    expect(pages).not.toContain('');
    expect(found(pages, ['End session', 'Print options'])).toEqual([]);
  }
});
