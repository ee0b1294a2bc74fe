import { CROWD, EMPTY, TEN_TIMES, USUAL } from './campaigns';
import { figure, median } from './figures';
import {
  clickUndo,
  inTurns,
  LOG,
  menuItem,
  rollAndUndo,
  rollButton,
  timeClick,
  timeFinding,
  timeToPaint,
  UNDO,
} from './timing';

// The parts that measure the two maps and the finder.

const SCREEN = '#screen';
const MARSH = 'svg[role=application]';
const USUAL_ROOMS = 10;
const room = (number) => `[data-room="${number}"]`;

/** The median of five, each undone but the last. The first also fetches whatever draws it. */
async function timeMaking(page, make, undo) {
  const [, times] = await inTurns(5, [(round) => round && undo(page), make], 0);
  return median(times);
}

/** The time from Enter on a room to the paint, or nothing if the way was barred. */
async function timeMove(page, number) {
  const lastRow = () => page.textContent(`${LOG} article`);
  const before = await lastRow();
  await page.focus(room(number));
  await page.waitForTimeout(50 + Math.random() * 17);
  const time = await timeToPaint(page, 'keydown', '', () => page.keyboard.press('Enter'));
  return (await lastRow()) === before ? undefined : time;
}

const makeDungeon = async (page, rooms) => {
  await page.getByLabel('Level', { exact: true }).fill('13');
  await page.getByLabel('Rooms', { exact: true }).fill(`${rooms}`);
  return timeClick(page, rollButton('Dungeon'), SCREEN, room(rooms));
};

/** Puts the Dungeon panel's fields back as they are at first, so that its roll is an ordinary one. */
async function resetPanel(page) {
  await page.getByLabel('Level', { exact: true }).fill('1');
  await page.getByLabel('Rooms', { exact: true }).fill(`${USUAL_ROOMS}`);
}

/** Takes the party to the first room, even if it is in another dungeon. */
async function enter(page) {
  await page.press(room(1), 'Enter');
  const offer = page.locator('[role=alert] button:text-is("Put the party there")');
  if (await offer.isVisible()) await offer.click();
}

/** Moves through 200 rooms take turns with rolls of the five panels. All is undone afterwards. */
async function walking(page, { name }) {
  const [moves, rolls] = [[], []];
  for (let turn = 0; turn < 3; turn++) {
    rolls.push(...(await inTurns(15, rollAndUndo(page), 5))[0]);
    await makeDungeon(page, 200);
    await resetPanel(page);
    await enter(page);
    const [times] = await inTurns(15, [(round) => timeMove(page, round + 2)], 3);
    moves.push(...times.filter(Boolean));
    while (await page.isVisible(room(200))) await timeClick(page, UNDO, SCREEN);
  }
  figure(`${name}: moving the party on 200 rooms`, median(moves), 'ms');
  figure('  against a roll', median(moves) / median(rolls), 'times', { most: 1.5 });
}

/** A dungeon is timed until its last room is on the map. */
export async function dungeon(site) {
  await site.withCampaigns([USUAL], async (page) => {
    for (const [rooms, most] of [
      [30, 150],
      [200, 500],
    ]) {
      const [times] = await inTurns(5, [() => makeDungeon(page, rooms), () => clickUndo(page)], 0);
      figure(`${USUAL.name}: rolling ${rooms} rooms of level 13`, median(times), 'ms', { most });
    }
    await resetPanel(page);
    await walking(page, USUAL);
  });
  await site.withCampaigns([TEN_TIMES], (page) => walking(page, TEN_TIMES));
}

/** A drag of 20 steps, zoomed in. Gives the changes to the drawing, and the median time from a step to its frame. */
async function pan(page, { x, y }) {
  for (let step = 0; step < 3; step++) await page.click('button[aria-label="Zoom in"]');
  await page.mouse.move(x, y);
  await page.evaluate(`window.changes = 0;
    new MutationObserver((all) => (window.changes += all.length))
      .observe(document.querySelector('${MARSH} > g'), { attributes: true, childList: true, subtree: true })`);
  const left = async () => (await page.locator(MARSH).boundingBox()).x;
  const before = await left();
  await page.mouse.down();
  const step = (n) => timeToPaint(page, 'pointermove', '', () => page.mouse.move(x + 8 * (n + 1), y));
  const [steps] = await inTurns(20, [step], 0);
  await page.mouse.up();
  if ((await left()) === before) throw new Error('The map did not pan.');
  return [await page.evaluate('window.changes'), median(steps)];
}

/** A route is from a click on a hex to the paint of the way there: the median of nine hexes spread over the map. */
export const marsh = (site) =>
  site.withCampaigns([EMPTY], async (page) => {
    await page.click('[role=tab]:text-is("Marsh")');
    const undo = () => timeClick(page, UNDO, SCREEN);
    for (const [columns, rows, most] of [
      [22, 14, 150],
      [99, 99, 1000],
    ]) {
      if (await page.isVisible(MARSH)) await undo();
      await page.getByLabel('Columns', { exact: true }).fill(`${columns}`);
      await page.getByLabel('Rows', { exact: true }).fill(`${rows}`);
      const make = () => timeClick(page, 'button:text-is("Roll a map")', SCREEN, MARSH);
      figure(`A map of ${columns}×${rows}, click to paint`, await timeMaking(page, make, undo), 'ms', {
        most,
      });
    }
    await page.click(await menuItem(page, '[role=tabpanel]', 'By boat'));
    const box = await page.locator(`${MARSH} > g > rect`).boundingBox();
    const at = (across, down) => ({ x: box.x + box.width * across, y: box.y + box.height * down });
    async function route(n) {
      const { x, y } = at(0.1 + 0.4 * (n % 3), 0.1 + 0.4 * Math.floor(n / 3));
      await page.mouse.move(x, y);
      // The last drawing is left time to reach the screen.
      await page.waitForTimeout(300);
      return timeToPaint(page, 'click', SCREEN, () => page.mouse.click(x, y));
    }
    figure('A route on 99×99, click to paint', median((await inTurns(9, [route], 0))[0]), 'ms', { most: 50 });
    const [changes, step] = await pan(page, at(0.5, 0.5));
    figure('Panning 99×99: parts of the map drawn again', changes, 'parts', { most: 0 });
    figure('Panning 99×99: a step of the drag, to its frame', step, 'ms');
  });

/** Each key of three names, to the paint of the list. */
export const finder = (site) =>
  site.withCampaigns([CROWD], async (page) => {
    const keys = await timeFinding(page, ['ssethra', 'the red', 'saan ward 9']);
    figure('The finder among 5,000 people: the slowest key', Math.max(...keys), 'ms', { most: 100 });
    figure('  the median key', median(keys), 'ms');
  });
