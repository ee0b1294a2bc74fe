import { addPage } from '../../src/game/binder';
import { newSession } from '../../src/game/campaign';
import { tellRumour } from '../../src/game/rumours';
import { HOARD } from '../../src/game/treasure';
import { coins } from '../support/givens';
import { button, dialog, group, press, reload, result } from './controls';
import { expect, test } from './fixtures';
import { ORCS, Scene } from './scenes';

test('loose ends lead to a rumoured room and a creditor, and are closed and reopened', async ({ page }) => {
  const scene = new Scene();
  scene.marsh();
  scene.dungeon('The Sump', ORCS(2));
  scene.play(tellRumour('Oku'), { false: 2, 'text/seen': 1, 'text/rumour-room-seen/words': 10 });
  scene.roll(HOARD, { type: 'B' }, coins({ gold: 3000 }));
  scene.play(tellRumour('Oku'), { subject: 2, false: 1 });
  scene.play((context) => void addPage(context, 'Hask', '---\nkind: person\n---\nOwed 50 gp by House Horn.'));
  scene.play(newSession('Session 2'));
  await scene.open(page);
  await reload(page);
  await page.screenshot({ path: '/tmp/shots/rumours-1.png' });

  await result(page).getByRole('link', { name: 'The Sump, level 1, room 2' }).click();
  await expect(result(page)).toContainText(/Heard from Oku on Day 1: .*on the east side.” It is true/);
  await page.screenshot({ path: '/tmp/shots/rumours-2.png' });

  await button(page, 'End session').click();
  await press(dialog(page), /^Mark settled: Hask/);
  await expect(dialog(page).getByRole('link', { name: 'House Horn' })).toHaveCount(0);
  await button(dialog(page), 'Show 1 settled').click();
  await page.screenshot({ path: '/tmp/shots/rumours-3.png' });
  await press(dialog(page), /^Reopen: Hask/);
  await dialog(page)
    .getByRole('link', { name: /^The hoard/ })
    .click();
  await expect(dialog(page)).toHaveCount(0);
  await expect(result(page)).toContainText('It is false.');

  await result(page).getByRole('link', { name: /^Hex / }).click();
  await expect(group(result(page), 'Rumour')).toContainText('It is false.');
  await page.screenshot({ path: '/tmp/shots/rumours-4.png' });
});
