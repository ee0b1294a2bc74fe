import { newSession } from '../../src/game/campaign';
import { takeWhatWeCan } from '../../src/game/ledger';
import { tellRumour } from '../../src/game/rumours';
import { HOARD, markFound } from '../../src/game/treasure';
import { coins, MAP } from '../support/givens';
import {
  addNote,
  button,
  choose,
  dialog,
  download,
  entries,
  field,
  headline,
  openLedger,
  openTab,
  press,
  region,
  reload,
  result,
  roll,
  savedToDisk,
  select,
  startNew,
  stored,
} from './controls';
import { expect, test } from './fixtures';
import { room, Scene } from './scenes';

/** Plays two more sessions and reloads, so that all that came before them is out of memory. */
async function age(page) {
  for (const name of ['Second', 'Third', 'Fourth']) {
    await startNew(page, 'session', name);
    await addNote(page, `A note of the ${name}`);
  }
  await reload(page);
}

test('another level of an old dungeon opens', async ({ page }) => {
  await roll(page, 'Dungeon');
  await stored(page, () => choose(region(page, 'Map'), 'Add a level'));
  await age(page);
  await select(region(page, 'Map'), 'Level shown').selectOption({ index: 0 });
  await expect(headline(page)).toContainText('10 rooms');
  await expect(region(page, 'Result')).toContainText('level 1');
});

test('an old dungeon opens when it is chosen', async ({ page }) => {
  const scene = new Scene();
  scene.dungeon('The Sump');
  scene.age();
  scene.dungeon('The Kiln');
  await scene.open(page);
  await reload(page);
  await select(await openTab(page, 'Dungeon'), 'Dungeon shown').selectOption({ label: 'The Sump' });
  await expect(result(page)).toContainText('The Sump');
  await room(page, 3).click();
  await expect(result(page)).toContainText('The Sump, level 1, room 3');
});

const list = (scope, name: string) => scope.getByRole('list', { name });
const looseEnd = (scope, label: string) => button(list(scope, 'Loose ends'), new RegExp(`^${label} `, 'i'));

/** The first session leaves a map, part of a hoard, an unfound hoard and a rumour. The fifth has just begun. */
async function openLooseEnds(page) {
  const scene = new Scene();
  scene.enlist('Brann');
  scene.play(markFound(scene.roll(HOARD, { type: 'I' }, MAP)));
  scene.play(takeWhatWeCan(scene.roll(HOARD, { type: 'B' }, coins({ copper: 8000 })), '', 3));
  scene.roll(HOARD, { type: 'B' }, coins({ gold: 3000 }));
  scene.play(tellRumour('A ferryman'));
  scene.age();
  scene.play(newSession('Session 5'));
  await scene.open(page);
  await reload(page);
}

for (const from of ['Last time', 'End session'])
  test(`an old rumour and an old map open from ${from}, and the map can be followed`, async ({ page }) => {
    async function open(label: string) {
      if (from === 'End session') await button(page, from).click();
      await looseEnd(from === 'End session' ? dialog(page) : result(page), label).click();
    }
    await openLooseEnds(page);
    await open('Rumour');
    await expect(result(page)).toContainText('A ferryman');
    await reload(page);
    await open('Map');
    await press(result(page), 'Follow the map');
    await expect(result(page)).toContainText('17,000 gp');
    await button(page, 'End session').click();
    await expect(looseEnd(dialog(page), 'Left')).toBeVisible();
    await expect(looseEnd(dialog(page), 'Map')).toHaveCount(0);
  });

test('what was left behind or never found stays listed, however old, until it is taken', async ({ page }) => {
  await openLooseEnds(page);
  await expect(list(result(page), 'Still to be found')).toContainText('3,000 gp');
  await looseEnd(result(page), 'Left').click();
  await press(result(page), 'Take it');
  await list(await openLedger(page), 'Still to be found')
    .getByText('3,000 gp')
    .click();
  await press(result(page), 'Mark found');

  await reload(page);
  await expect(region(page, 'Ledger')).toContainText('The purse holds 3,000 gp, 8,000 cp');
  await expect(list(page, 'Still to be found')).toHaveCount(0);
  await button(page, 'End session').click();
  await expect(looseEnd(dialog(page), 'Map')).toBeVisible();
  await expect(looseEnd(dialog(page), 'Left')).toHaveCount(0);
});

/** Counts reads of the log. The check for damage, soon after loading, only counts records. */
function countReads() {
  window.reads = 0;
  for (const { prototype } of [IDBObjectStore, IDBIndex])
    for (const name of ['get', 'getAll', 'getAllKeys', 'openCursor']) {
      const read = prototype[name];
      prototype[name] = function (...args) {
        if (['entries', 'rolls'].includes((this.objectStore ?? this).name)) window.reads++;
        return read.apply(this, args);
      };
    }
}

test('at 50 sessions, the ledger’s first opening reads nothing of the log from storage', async ({ page }) => {
  const scene = new Scene();
  for (let session = 1; session < 50; session++) {
    scene.play(markFound(scene.roll(HOARD, { type: 'B' }, coins({ gold: 1000 }))));
    scene.roll(HOARD, { type: 'B' }, coins({ gold: 2000 }));
    scene.age(1);
  }
  await scene.open(page);
  await savedToDisk(page);
  await page.addInitScript(countReads);
  await reload(page);
  const onLoading = await page.evaluate('reads');
  expect(onLoading).toBeGreaterThan(0);
  expect(onLoading).toBeLessThan(50);

  const ledger = await openLedger(page);
  await expect(ledger).toContainText('The purse holds 49,000 gp');
  await expect(list(ledger, 'Still to be found')).toContainText('2,000 gp');
  await roll(page, 'Weather');
  expect(await page.evaluate('reads')).toBe(onLoading);
});

test('an error in drawing the screen offers Reload and Back up', async ({ page }) => {
  await addNote(page, 'Worth keeping');
  await roll(page, 'Dungeon', 'Next turn');
  await field(page, 'Note').fill('And this');
  // The clock's minutes are drawn outside every inner boundary.
  await page.evaluate(() => {
    const { padStart } = String.prototype;
    String.prototype.padStart = function (length, fill) {
      if (length === 2) throw new Error('No clock');
      return padStart.call(this, length, fill);
    };
  });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'The screen could not be drawn' })).toBeVisible();
  expect((await download(button(page, 'Back up'))).text).toContain('Worth keeping');
  await button(page, 'Reload').click();
  await expect(entries(page).last()).toContainText('Worth keeping');
});
