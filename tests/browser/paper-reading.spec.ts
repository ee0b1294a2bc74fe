// What a reader finds where on paper: lines beside their labels, notes, and the players' maps.
import type { Page } from '@playwright/test';
import { newSession } from '../../src/game/campaign';
import { LEVEL, stockPicture } from '../../src/game/dungeon';
import { addNote } from '../../src/game/log';
import { travelOn, travelTo } from '../../src/game/marsh';
import { underWay } from '../../src/game/party';
import { markFound } from '../../src/game/treasure';
import { HOARD } from '../../src/game/treasure/hoards';
import { coins } from '../support/givens';
import { openDialog, reload, select } from './controls';
import { expect, test } from './fixtures';
import { printed } from './pdf';
import { Scene } from './scenes';

const NOTE = 'Owed:\nsalt\nrope';

async function choosePlayersCopy(page: Page) {
  const options = await openDialog(page, 'Print options');
  await select(options, 'Copy').selectOption('players');
  return options;
}

const heightOf = (runs, words: string) => runs.find(({ text }) => text.startsWith(words)).y;

test('a roll’s line is printed beside its label, in the paper’s own size', async ({ page }) => {
  const scene = new Scene();
  scene.roll(HOARD, { type: 'B' }, coins({ silver: 2000 }));
  await scene.open(page);
  const [runs] = (await printed(page)).runs;
  const words = runs.find(({ text }) => text.startsWith('2,000'));
  expect(words.y).toBeCloseTo(heightOf(runs, 'Silver'), 0);
  expect(words.size).toBeCloseTo(9.25, 1);
});

for (const isPlayed of [false, true])
  test(`a note keeps its lines in the ${isPlayed ? 'brief' : 'full'} log`, async ({ page }) => {
    const scene = new Scene();
    if (isPlayed) scene.play(markFound(scene.roll(HOARD, { type: 'B' }, coins({ gold: 3000 }))));
    scene.play(addNote(NOTE));
    await scene.open(page);
    const [runs] = (await printed(page)).runs;
    expect(new Set(NOTE.split('\n').map((line) => heightOf(runs, line))).size).toBe(3);
  });

test('a level of 100 rooms among text takes less than half a page, with its heading', async ({ page }) => {
  const scene = new Scene();
  scene.play(addNote(NOTE));
  scene.roll(LEVEL, { level: 2, rooms: 100 });
  await scene.open(page);
  const [runs] = (await printed(page, 'Letter')).runs;
  // A page of Letter has 700 points between its margins.
  expect(heightOf(runs, '100 rooms') - heightOf(runs, 'Story')).toBeLessThan(350);
});

test('the players’ maps stand side by side, before the chronicle, with no mark for the party', async ({
  page,
}) => {
  const scene = new Scene();
  scene.marsh();
  scene.play(travelTo([[3, 1]]));
  while (underWay(scene.world)) scene.play(travelOn);
  const site = scene.dungeon('Pit');
  for (const room of [1, 2]) scene.walk(site, room);
  await scene.open(page);
  const copy = (await choosePlayersCopy(page)).getByRole('document');
  await expect(copy.getByRole('img')).toHaveCount(2);
  const [marsh, level] = await Promise.all(
    (await copy.getByRole('img').all()).map((map) => map.boundingBox()),
  );
  expect(level.x).toBeGreaterThanOrEqual(marsh.x + marsh.width - 1);
  expect((await printed(page)).pages[0]).toMatch(/the way so far.*stairs up.*on the way to pit/);
  await expect(copy.getByRole('img').first()).not.toContainText(/party/i);
});

test('the players’ copy has only what each session uncovered of the referee’s picture', async ({ page }) => {
  // The picture has three rooms in a row, and the colour of each is one of red, green and blue.
  const data = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 360, height: 120 });
    const pen = canvas.getContext('2d');
    for (const [index, colour] of ['#f00', '#0f0', '#00f'].entries()) {
      pen.fillStyle = colour;
      pen.fillRect(120 * index, 0, 120, 120);
    }
    return canvas.toDataURL();
  });
  const scene = new Scene();
  const spots = [6, 18, 30].map((x) => ({ x, y: 6 }));
  const picture = { id: '00000000-0000-4000-8000-000000000001', width: 36, height: 12, spots };
  scene.play(stockPicture({ level: 1, rooms: 3, picture }, data));
  const [site] = scene.world.dungeon.levels.keys();
  scene.walk(site, 1);
  scene.play(newSession('Second'));
  scene.walk(site, 2);
  scene.age();
  await scene.open(page);
  await reload(page);
  await select(await choosePlayersCopy(page), 'Of').selectOption('campaign');

  const images = page.locator('#paper image');
  await expect(images).toHaveCount(2);
  const colours = await images.evaluateAll((all) =>
    Promise.all(
      all.map(async (one) => {
        const image = Object.assign(new Image(), { src: one.getAttribute('href') });
        await image.decode();
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
        pen.drawImage(image, 0, 0);
        const { data: bytes } = pen.getImageData(0, 0, image.width, image.height);
        return ['red', 'green', 'blue'].filter((_, part) =>
          bytes.some((byte, at) => at % 4 === part && byte > 0),
        );
      }),
    ),
  );
  expect(colours).toEqual([['red'], ['red', 'green']]);
  expect((await page.pdf()).toString('latin1')).toContain('/Subtype /Image');
});
