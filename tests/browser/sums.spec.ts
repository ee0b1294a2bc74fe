import { saveTables } from '../../src/game/tables/saving';
import { HOARD, markFound } from '../../src/game/treasure';
import { setClock } from '../../src/game/weather/moves';
import { coins } from '../support/givens';
import { library } from '../support/library';
import { clock } from '../support/rolls';
import {
  button,
  closeDialog,
  dialog,
  enter,
  field,
  line,
  openDialog,
  openLedger,
  press,
  reload,
  result,
  roll,
  select,
  stored,
} from './controls';
import { meetTrolls, pick } from './dice';
import { fight, order, pressFight } from './fighting';
import { expect, test } from './fixtures';
import { playersCopy, Scene } from './scenes';
import { payTyped } from '../support/paying';

test('when one of five dies, four share the treasure and four arm at night', async ({ page }) => {
  const scene = new Scene();
  scene.enlist('Ash', 'Brann', 'Cole', 'Dara', 'Egil');
  scene.play(markFound(scene.roll(HOARD, { type: 'B' }, coins({ gold: 2000 }))));
  scene.play(setClock(clock(1, { day: 2 })));
  await scene.open(page);
  await pressFight(page);
  for (const text of ['2 gnolls', 'Egil dead', 'end']) await order(page, text);

  await meetTrolls(page, 2);
  await expect(line(page, 'Night')).toContainText('Dara: 6 rounds');
  await expect(line(page, 'Night')).not.toContainText('Egil');
  await press(result(page), /^Fight/);
  await expect(fight(page).getByText('Armed, unless on watch')).toContainText('Dara');
  await expect(fight(page).getByText('Armed, unless on watch')).not.toContainText('Egil');
  await order(page, 'end');

  expect(await playersCopy(page)).toContain('4 shares of 500 gp');
  await button(page, 'End session').click();
  const shares = field(dialog(page), /’s share$/);
  expect(await shares.evaluateAll((all) => all.map(({ value }) => value))).toEqual(Array(4).fill('500'));
});

test('a typed number of shares lasts through a reload, and an empty field follows the party again', async ({
  page,
}) => {
  const scene = new Scene();
  scene.enlist('Ash', 'Brann', 'Cole', 'Dara', 'Egil');
  scene.play(markFound(scene.roll(HOARD, { type: 'B' }, coins({ gold: 2000 }))));
  await scene.open(page);
  const typeShares = async (text: string) => {
    const preview = await openDialog(page, 'Print options');
    await select(preview, 'Copy').selectOption('players');
    await enter(field(preview, 'Shares'), text);
    await closeDialog(page);
  };
  await typeShares('8');
  await reload(page);
  expect(await playersCopy(page)).toContain('8 shares of 250 gp');
  await typeShares('');
  expect(await playersCopy(page)).toContain('5 shares of 400 gp');
});

test('at 100 cp to the gp, a ware priced in copper costs that many coppers', async ({ page }) => {
  const scene = new Scene();
  scene.enlist('Ash');
  scene.play(payTyped('+100 cp'));
  // No shipped ware is priced in copper. A table's first row is always on sale.
  const { rows, ...table } = library.table('wares-tavern').data;
  scene.play(saveTables([{ ...table, rows: rows.with(0, { ...rows[0], text: 'Stale bun, 5 cp' }) }]));
  await scene.open(page);
  const rulings = await openDialog(page, 'Rulings');
  await stored(page, () => select(rulings, 'T11: copper to a gold piece').selectOption({ label: '100' }));
  await closeDialog(page);

  await roll(page, 'City ward', 'Building');
  await pick(result(page), 'Ward 1 establishments', 'Tavern');
  await button(result(page), 'Go in').click();
  await expect(result(page)).toContainText(/Stale bun\s*5 cp/);
  await press(result(page), 'Buy Stale bun');
  await expect(await openLedger(page)).toContainText('The purse holds 95 cp');
});
