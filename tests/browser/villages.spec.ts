import { blankRegion } from '../../src/engine/region';
import { travelTo } from '../../src/game/marsh';
import { layMap } from '../../src/game/region';
import { WEATHER } from '../../src/game/weather';
import { under } from '../support/rolls';
import { button, headline, openTab, press, region, result } from './controls';
import { expect, test } from './fixtures';
import { openPlayersWindow, Scene } from './scenes';

const FAIR = Object.assign(
  {},
  ...[1, 2, 3, 4].map((period) => under(`period/${period}`, { check: 6, 'weather/1/way': 2 })),
);

test('a journey stops at a village that it passed, which fits beside the map and has an inn', async ({
  page,
}) => {
  const scene = new Scene();
  scene.roll(WEATHER, {}, { weather: 1 });
  const places = [{ id: 'eelwick', name: 'Eelwick', hex: [3, 1], kind: 'village' }];
  scene.play(layMap({ ...blankRegion({ columns: 9, rows: 6 }), city: [1, 1], places }));
  scene.play(
    travelTo([
      [3, 1],
      [4, 1],
    ]),
    FAIR,
  );
  await scene.open(page);
  await openTab(page, 'Marsh');
  const players = await openPlayersWindow(page);

  await region(page, 'Session log')
    .getByText(/; past Eelwick/)
    .click();
  await page.screenshot({ path: '/tmp/shots/villages-2.png' });
  await press(result(page), 'Stop at Eelwick');
  await expect(headline(page)).toHaveText('Eelwick');
  await expect(result(page)).toContainText('Trouble');
  await page.screenshot({ path: '/tmp/shots/villages-3.png' });
  await expect(result(page).getByLabel('Is there a…')).toBeInViewport({ ratio: 1 });
  await expect(region(players, 'What they face')).toContainText('Eelwick');
  await players.screenshot({ path: '/tmp/shots/villages-5.png' });

  await press(result(page), 'Go to the inn');
  await page.screenshot({ path: '/tmp/shots/villages-4.png' });
  await press(result(page), 'Buy Mat in the common room');
  await expect(region(page, 'Session log')).toContainText('Bought: mat in the common room');
  await expect(button(page, 'Travel on').first()).toBeVisible();
});
