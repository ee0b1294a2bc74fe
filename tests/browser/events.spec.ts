import { makePage, shownPage } from './binder';
import {
  addNote,
  alert,
  clock,
  entries,
  enter,
  field,
  group,
  headline,
  press,
  reload,
  result,
  setClock,
  undo,
} from './controls';
import { expect, test } from './fixtures';
import { openPlayersWindow } from './scenes';

test('events that are typed and written fall together, and the players see only the one that is shown', async ({
  page,
}) => {
  await makePage(page, 'place', 'Mossford');
  const vashti = await makePage(
    page,
    'person',
    'Vashti',
    'She drowned.\n\n**Day 2:** Floods [[Mossford]]\n\nevery 7 days: takes her tithe',
  );
  await expect(group(vashti, 'Day 2')).toContainText('Floods Mossford · tomorrow');
  await expect(vashti).not.toContainText('Day 2:');

  await enter(field(page, 'Note'), 'every 0 days: rent');
  await expect(alert(page).filter({ hasText: 'No event is set.' })).toBeVisible();
  await addNote(page, 'in 3 days: plate is ready');
  await entries(page).filter({ hasText: 'plate is ready' }).click();
  await enter(field(result(page), 'Change the event'), 'tomorrow: the plate is ready');
  await expect(entries(page).first()).toContainText(/the plate is ready\s+Set for Day 2, 6 am/);

  const players = await openPlayersWindow(page);
  await setClock(page, 'Next morning');
  await expect(headline(page)).toHaveText('the plate is ready');
  const others = result(page).getByRole('list', { name: 'Events at this time' });
  await expect(others).toContainText('Floods Mossford');
  await expect(group(shownPage(page), 'Day 2')).toContainText('happened');
  await others.getByText('Event of Vashti').click();
  await expect(headline(page)).toHaveText('Floods Mossford');
  await expect(players.locator('body')).not.toContainText('Floods');
  await press(result(page), 'Show players');
  await expect(players.locator('body')).toContainText('Floods Mossford');
  await expect(players.locator('body')).not.toContainText('plate');

  await reload(page);
  await undo(page);
  await undo(page);
  await expect(clock(page)).toContainText('Day 1');
  await expect(entries(page)).toHaveCount(1);
  await expect(players.locator('body')).not.toContainText('Floods');
});
