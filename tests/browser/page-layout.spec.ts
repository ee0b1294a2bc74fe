// How the referee's copy and the maps are laid out, measured in real PDFs and in the drawings themselves.
import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { BUILDING, SPENDING } from '../../src/game/city';
import { LEVEL, renameDungeon, stockPicture, walkTo, wayOut } from '../../src/game/dungeon';
import { addNote, DICE } from '../../src/game/log';
import { travelOn, travelTo } from '../../src/game/marsh';
import { addPlace, editPin, hexNow, marshMapOf, pinsOf, rollMarshMap } from '../../src/game/region';
import { markFound } from '../../src/game/treasure/finds';
import { HOARD } from '../../src/game/treasure/hoards';
import { coins } from '../support/givens';
import {
  backUp,
  button,
  choose,
  dialog,
  download,
  headline,
  more,
  openDialog,
  openTab,
  PANELS,
  restore,
  roll,
  select,
} from './controls';
import { expect, test } from './fixtures';
import { printed } from './pdf';
import { ORCS, Scene } from './scenes';

/** Nothing on paper is smaller than this, in points. */
const SMALLEST = 5.9;

/** Prints on A4 and on Letter, and checks that all of it can be read and that no page but the last is mostly blank. */
async function printWell(page: Page, leastFilled = 0.5) {
  const copies = [await printed(page, 'A4'), await printed(page, 'Letter')];
  for (const { filled, runs } of copies) {
    expect.soft(filled.slice(0, -1).filter((part) => part < leastFilled)).toEqual([]);
    expect.soft(runs.flat().filter(({ size }) => size < SMALLEST)).toEqual([]);
  }
  return copies;
}

/** Returns the pairs of labels in these drawings that overlap, and the labels that run over an edge. */
const clashesIn = (drawings: Locator) =>
  drawings.evaluateAll((svgs) =>
    svgs.flatMap((svg) => {
      const edge = svg.getBoundingClientRect();
      const labels = [...svg.querySelectorAll('text')].map((label) => {
        // A text's box has room above and below for the tallest accents, and its letters fill only the middle.
        const { left, right, top, bottom, height } = label.getBoundingClientRect();
        return { text: label.textContent, left, right, top: top + height / 4, bottom: bottom - height / 4 };
      });
      return labels.flatMap((a, index) => [
        ...(a.left < edge.left || a.right > edge.right ? [`${a.text} runs over the edge`] : []),
        ...labels
          .slice(index + 1)
          .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
          .map((b) => `${a.text} overlaps ${b.text}`),
      ]);
    }),
  );

async function clashesOnPaper(page: Page) {
  await page.emulateMedia({ media: 'print' });
  const drawings = page.locator('#paper svg');
  await expect(drawings.first()).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  const clashes = await clashesIn(drawings);
  await page.emulateMedia({ media: null });
  return clashes;
}

async function clashesInPicture(page: Page, stage: Locator) {
  const { text } = await download(await more(stage, 'Save the referee’s map as SVG'));
  const viewer = await page.context().newPage();
  await viewer.setContent(text);
  return clashesIn(viewer.locator('svg'));
}

/** Makes the session a played one, which has a recap and a brief log. */
const findGold = (scene: Scene) =>
  scene.play(markFound(scene.roll(HOARD, { type: 'B' }, coins({ gold: 3000 }))));

const wander = (scene: Scene, notes: number) => {
  for (let note = 0; note < notes; note++)
    scene.play(addNote(`Note ${note}: ${'the reeds go on, '.repeat(9)}`));
};

test('a referee who only clicks Roll and Print gets every roll, in order and in full, with no dialog', async ({
  page,
}) => {
  const tidy = (text: string) =>
    text
      .normalize('NFKC')
      .replace(/[\s’ʼ]+/g, '')
      .toLowerCase();
  const wanted: string[] = [];
  for (const panel of [...PANELS, ...PANELS.toReversed(), ...PANELS]) {
    await roll(page, panel);
    wanted.push(await headline(page).innerText());
  }
  const stored = JSON.parse((await backUp(page)).text).entries;
  const wordsOf = (lines = []) =>
    lines.flatMap((line) => [...(line.minor ? [] : [line.text, line.detail]), ...wordsOf(line.lines)]);
  const rolls = stored.filter(({ hidden }) => !hidden).sort((a, b) => a.created - b.created);
  expect(rolls.map(({ display }) => display.headline)).toEqual(wanted);

  await page.evaluate(() => void (window.print = () => void (document.title = 'Printing')));
  await button(page.getByRole('banner'), 'Print').click();
  await expect(page).toHaveTitle('Printing');
  await expect(dialog(page)).toHaveCount(0);

  for (const { text } of await printWell(page)) {
    let rest = tidy(text.replace(/page \d+ of \d+/g, '').replaceAll('†', ''));
    for (const { display } of rolls)
      for (const words of [display.headline, ...wordsOf(display.lines)].filter(Boolean).map(tidy)) {
        expect(rest).toContain(words);
        rest = rest.slice(rest.indexOf(words) + words.length);
      }
  }
});

test('a town evening runs on under its recap, on one page', async ({ page }) => {
  const scene = new Scene();
  for (let round = 0; round < 2; round++) {
    scene.roll(SPENDING, { ward: 2, hours: 1 });
    scene.roll(BUILDING, { ward: 2 });
  }
  scene.roll(DICE, { dice: '3d1', label: 'Luck' });
  findGold(scene);
  await scene.open(page);
  for (const { pages } of await printWell(page)) {
    expect(pages).toHaveLength(1);
    expect(pages[0]).toMatch(/summary.*day 1 ward 2.*luck: 3 \(3d1\).*3,000 gp \(typed, found\)/);
  }
});

test('an old campaign prints whole with no page mostly blank', async ({ page }) => {
  const text = readFileSync('tests/store/fixtures/campaign-format-2.json', 'utf8');
  await restore(page, { name: 'old.json', text });
  const preview = await openDialog(page, 'Print options');
  await select(preview, 'Of').selectOption('campaign');
  await expect(preview.getByRole('document')).toContainText('Session 1');
  for (const paper of ['a4', 'letter']) {
    await select(preview, 'Paper').selectOption(paper);
    await printWell(page);
  }
  expect(await clashesOnPaper(page)).toEqual([]);
});

for (const rooms of [3, 10, 24, 100])
  for (const notes of [0, 14, 28])
    test(`${rooms} rooms after ${notes} notes have a map that can be read, and then their key`, async ({
      page,
    }) => {
      const scene = new Scene();
      wander(scene, notes);
      const site = scene.roll(LEVEL, { level: 2, rooms });
      if (notes > 14) for (const move of [walkTo(site, 1), walkTo(site, 2), wayOut]) scene.play(move);
      await scene.open(page);
      // A map of 100 rooms needs more than half a page, and moves to the next if it has less.
      for (const { pages, runs } of await printWell(page, rooms < 100 ? 0.5 : 0.35)) {
        // After the legend come the map's own numbers, and then nothing but the key, which begins with the story.
        expect(pages.join(' ')).toMatch(
          /stairs down[a-z, ]* 10 ft [\d ]+(page \d+ of \d+ )?story .* room 1 /,
        );
        const map = runs.find((all) => all.some(({ text }) => text.includes(`${rooms} rooms`)));
        const numbers = map.filter(({ size }) => size >= 6.3).flatMap(({ text }) => text.split(' '));
        for (let room = 1; room <= rooms; room++) expect(numbers).toContain(`${room}`);
      }
      expect(await clashesOnPaper(page)).toEqual([]);
    });

test('the referee’s own picture is printed with its numbers, and then its key', async ({ page }) => {
  const scene = new Scene();
  wander(scene, 12);
  const spots = [5, 15, 25, 35, 45].map((y) => ({ x: 8 + y / 3, y }));
  const data = `data:image/png;base64,${readFileSync('public/icon-512.png', 'base64')}`;
  const picture = { id: '00000000-0000-4000-8000-000000000001', width: 48, height: 48, spots };
  scene.play(stockPicture({ level: 1, rooms: 5, picture }, data));
  await scene.open(page);
  for (const { text } of await printWell(page))
    expect(text).toMatch(/[a-z] 1 2 3 4 5 (page \d of \d )?story .* room 1 /);
});

test('a long title with a control character fits its saved map, and prints with no box', async ({ page }) => {
  const scene = new Scene();
  const site = scene.dungeon('Pit', ORCS(2));
  scene.play(renameDungeon(site, `Worm\u0007Hall ${'WOMWOM '.repeat(24)}`));
  scene.walk(site, 1);
  await scene.open(page);
  expect(await clashesInPicture(page, await openTab(page, 'Dungeon'))).toEqual([]);
  const { text } = await printed(page);
  expect(text).toMatch(/day 1 worm hall.*keys.*worm hall/);
});

const NAMES = [
  'Eel Weir',
  'The Drowned Chapel of the Seven Patient Widows',
  'WWWWWW MMMMMM WWWWWW',
  'Широкое Мшистое Болото',
  'Heron\u0007Stilts',
  'Mummers’ Meadow',
  'Unpronounceablemarshwiggleburgh-under-Water',
];

for (const [columns, rows] of [
  [8, 6],
  [22, 16],
  [60, 45],
])
  test(`on a marsh of ${columns} by ${rows}, crowded and long names never overlap`, async ({ page }) => {
    const scene = new Scene();
    scene.play(rollMarshMap({ columns, rows }));
    for (let index = 0; index < 2 * NAMES.length; index++) {
      const before = pinsOf(scene.view, marshMapOf(scene.view)).map(({ id }) => id);
      scene.play(addPlace([1 + (index % 4) * 2, 2 + Math.floor(index / 4)]));
      const pin = pinsOf(scene.view, marshMapOf(scene.view)).find(({ id }) => !before.includes(id));
      scene.play(editPin(pin, { name: NAMES[index % NAMES.length], isKnown: true }));
    }
    const [x, y] = hexNow(scene.view);
    scene.play(travelTo([[x > 4 ? x - 3 : x + 3, y]], true));
    for (let day = 0; day < 3; day++) scene.play(travelOn);
    findGold(scene);
    await scene.open(page);
    await printWell(page);

    const stage = await openTab(page, 'Marsh');
    const drawing = stage.getByRole('application');
    await expect(drawing).toContainText('Eel Weir');
    expect(await drawing.textContent()).not.toMatch(/\p{Cc}/u);
    expect.soft(await clashesIn(drawing)).toEqual([]);
    expect.soft(await clashesInPicture(page, stage)).toEqual([]);
    await choose(stage, 'Print the map');
    expect.soft(await clashesOnPaper(page)).toEqual([]);
    const { text, runs } = await printed(page);
    expect(runs.flat().filter(({ size }) => size < SMALLEST)).toEqual([]);
    expect(text).toMatch(/gazetteer.*the drowned chapel of the seven patient widows/);
  });
