import { blankRegion } from '../../src/engine/region';
import { travelTo } from '../../src/game/marsh';
import { layMap } from '../../src/game/region';
import { WEATHER } from '../../src/game/weather';
import { FAIR } from '../support/givens';
import { button, headline, log, openTab, press, region, result } from './controls';
import { expect, test } from './fixtures';
import { openPlayersWindow, Scene } from './scenes';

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

  await log(page)
    .getByText(/; past Eelwick/)
    .click();
  await press(result(page), 'Stop at Eelwick');
  await expect(headline(page)).toHaveText('Eelwick');
  await expect(result(page)).toContainText('Trouble');
  await expect(result(page).getByLabel('Is there a…')).toBeInViewport({ ratio: 1 });
  await expect(region(players, 'What they face')).toContainText('Eelwick');

  await button(result(page), 'Go to the inn').click();
  await press(result(page), 'Buy Mat in the common room');
  await expect(log(page)).toContainText('Bought: mat in the common room');
  await expect(button(page, 'Travel on').first()).toBeVisible();
});
