import { stockPicture } from '../../src/game/dungeon';
import { under } from '../support/rolls';
import {
  addNote,
  button,
  download,
  more,
  openTab,
  press,
  region,
  result,
  roll,
  stored,
  undo,
} from './controls';
import { goldHoard, meetTrolls, stockRooms } from './dice';
import { expect, test } from './fixtures';
import { openPlayersWindow, Scene } from './scenes';

test('the players’ window follows the referee, shows only what it is shown, and survives a reload', async ({
  page,
  context,
}) => {
  const [players] = await Promise.all([
    context.waitForEvent('page'),
    button(page, 'Players’ window').click(),
  ]);
  const facing = region(players, 'What they face');
  await expect(players.getByRole('heading')).toHaveText('Day 1, 6 am');

  await goldHoard(page, 3);
  await addNote(page, 'The vizier is a doppelganger');
  await meetTrolls(page, 3);
  await roll(page, 'Weather');
  await expect(players.getByRole('main')).toContainText(
    await result(page).getByRole('heading').first().innerText(),
  );
  expect(await players.content()).not.toMatch(/troll|vizier|3,000/i);

  await page.getByRole('article').filter({ hasText: 'trolls' }).getByRole('button').click();
  await button(result(page), 'Show players').click();
  await expect(facing).toContainText('3 trolls');
  await button(result(page), 'Show players').click();
  await press(result(page), 'Fight');
  await expect(facing).toContainText(/Round 1.*3 trolls/s);
  for (const order of ['1 99', 'end'])
    await stored(page, async () => {
      await page.keyboard.type(order);
      await page.keyboard.press('Enter');
      if (order === '1 99') await expect(facing).toContainText('3 trolls: 1 slain');
    });

  await page.getByRole('article').filter({ hasText: '3,000 gp' }).getByRole('button').click();
  await press(result(page), 'Mark found');
  await stockRooms(page, 20);
  const first = button(region(page, 'Map'), /^Room 1,/);
  while ((await first.getAttribute('aria-current')) !== 'location')
    await stored(page, () => first.press('Enter'));
  await players.reload();
  await expect(region(players, 'What they carry')).toContainText('3,000 gp');
  await expect(players.getByRole('img').locator('text')).toHaveText(['1']);
  await expect(players.locator('button, input, select, a')).toHaveCount(0);

  await page.keyboard.press('b');
  await expect(players.locator('body')).toHaveText('');
  await page.keyboard.press('b');
  await expect(facing).toContainText('room 1');
});

test('the map fills most of the window, and a single room is large in it', async ({ page }) => {
  const scene = new Scene();
  scene.enlist('Brannoc', 'Ysolde');
  scene.walk(scene.dungeon('The Sink'), 1);
  await scene.open(page);
  const players = await openPlayersWindow(page);
  for (const size of [
    { width: 1280, height: 720 },
    { width: 1920, height: 1080 },
  ]) {
    await players.setViewportSize(size);
    const map = await players.getByRole('img').boundingBox();
    expect((map.width * map.height) / (size.width * size.height)).toBeGreaterThan(2 / 3);
    const room = await players.getByRole('img').locator('g:has(> text) > path').first().boundingBox();
    expect(room.height).toBeGreaterThan(size.height / 4);
  }
  expect(await players.content()).not.toContain('The Sink');
});

test('the referee’s picture is uncovered room by room, in the window and in the saved map', async ({
  page,
}) => {
  // The picture has a red room, a green one and a blue one in a row, each 12 squares wide.
  const data = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 480, height: 120 });
    const pen = canvas.getContext('2d');
    ['#f00', '#0f0', '#00f'].forEach((colour, index) => {
      pen.fillStyle = colour;
      pen.fillRect(index * 120, 0, 120, 120);
    });
    return canvas.toDataURL();
  });
  const coloursIn = (markup: string) =>
    page.evaluate(
      async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
        pen.drawImage(image, 0, 0);
        const pixels = pen.getImageData(0, 0, image.width, image.height).data;
        return ['red', 'green', 'blue'].filter((_, part) =>
          pixels.some((value, at) => at % 4 === part && value),
        );
      },
      /data:image\/png[^"]+/.exec(markup)[0],
    );
  const scene = new Scene();
  const picture = {
    id: crypto.randomUUID(),
    width: 48,
    height: 12,
    spots: [6, 18, 30].map((x) => ({ x, y: 6 })),
  };
  const empty = [1, 2, 3].map((room) => under(`room/${room}`, { monster: 6, trap: 6 }));
  scene.play(stockPicture({ level: 1, rooms: 3, picture }, data), Object.assign({}, ...empty));
  const site = scene.rows.at(-1).id;
  scene.walk(site, 1);
  scene.walk(site, 2);
  await scene.open(page);
  const players = await openPlayersWindow(page);
  const expectSeen = async (numbers, colours) => {
    await expect(players.getByRole('img').locator('text')).toHaveText(numbers);
    expect(await coloursIn(await players.content())).toEqual(colours);
  };
  await expectSeen(['1', '2'], ['red', 'green']);

  const map = await openTab(page, 'Dungeon');
  const saved = await download(await more(map, 'Save the players’ map as SVG'));
  expect(saved.name).toMatch(/^The dungeon, players/);
  expect(await coloursIn(saved.text)).toEqual(['red', 'green']);

  const last = button(map, /^Room 3,/);
  while ((await last.getAttribute('aria-current')) !== 'location')
    await stored(page, () => last.press('Enter'));
  await expectSeen(['1', '2', '3'], ['red', 'green', 'blue']);
  await undo(page);
  await expectSeen(['1', '2'], ['red', 'green']);
});
