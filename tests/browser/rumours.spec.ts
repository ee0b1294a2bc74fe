import { addPage } from '../../src/game/binder';
import { newSession } from '../../src/game/campaign';
import { tellRumour } from '../../src/game/rumours';
import { HOARD } from '../../src/game/treasure';
import { coins } from '../support/givens';
import { button, dialog, entries, group, line, press, reload, result } from './controls';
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

  await result(page).getByRole('link', { name: 'The Sump, level 1, room 2' }).click();
  await expect(result(page)).toContainText(/Heard from Oku on Day 1: .*on the east side.” It is true/);

  await button(page, 'End session').click();
  await press(dialog(page), /^Mark settled: Hask/);
  await expect(dialog(page).getByRole('link', { name: 'House Horn' })).toHaveCount(0);
  await button(dialog(page), 'Show 1 settled').click();
  await press(dialog(page), /^Reopen: Hask/);
  await dialog(page)
    .getByRole('link', { name: /^The hoard/ })
    .click();
  await expect(dialog(page)).toHaveCount(0);
  await expect(result(page)).toContainText('It was false when it was told.');

  await result(page).getByRole('link', { name: /^Hex / }).click();
  await expect(group(result(page), 'Rumour')).toContainText('It is false.');
});

test('a room’s rumour is in sight when the party walks in, even in a low window', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  const scene = new Scene();
  const site = scene.dungeon('The Sump', ORCS(2));
  scene.play(tellRumour('Oku'), { false: 2, 'text/seen': 2, 'text/rumour-room/words': 1 });
  for (const room of [1, 2]) scene.walk(site, room);
  await scene.open(page);
  await entries(page).first().getByRole('button').first().click();
  await expect(line(page, 'Rumour')).toContainText('knock three times');
  await expect(line(page, 'Rumour')).toBeInViewport({ ratio: 1 });
});
