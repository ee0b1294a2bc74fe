// A level's story on the screen, and the links from one room to another.
import { button, result } from './controls';
import { expect, test } from './fixtures';
import { ORCS, Scene } from './scenes';

test('the story is one click from a room, and a room that it names is one click from the story', async ({
  page,
}) => {
  const scene = new Scene();
  scene.enlist('Brannoc');
  const site = scene.dungeon('The Tower That Sank', ORCS(2));
  scene.walk(site, 1);
  scene.walk(site, 2);
  await scene.open(page);
  // The named one is the speaker here, and is not told of twice.
  await expect(result(page)).toContainText('wants');
  await expect(result(page)).not.toContainText('Leader');

  await button(result(page), 'Story').click();
  const story = page.locator('#line-story');
  await expect(story).toBeInViewport({ ratio: 0.99 });
  await button(story, 'room 2').click();
  await expect(result(page).getByRole('heading')).toContainText('4 orcs in');
  await expect(result(page)).toContainText('Leader');
});
