import { addPage } from '../../src/game/binder';
import { setClock as setClockTo } from '../../src/game/weather';
import { clock } from '../support/rolls';
import { openPage } from './binder';
import {
  button,
  enter,
  entries,
  field,
  group,
  headline,
  openEntry,
  overflow,
  result,
  select,
  setClock,
  stored,
  undo,
} from './controls';
import { type } from './dice';
import { expect, test } from './fixtures';
import { playersCopy, Scene } from './scenes';

// No dice can give the Guild its goal in one turn.
const GUILD = '---\nkind: faction\ngoal: the mill\nmarks: 1\nneeds: 5\nresources: [barges]\n---\n';

test('a faction is given a goal, is helped by the party, and reaches it on its turn', async ({ page }) => {
  const scene = new Scene();
  scene.play((context) => void addPage(context, 'Eel Cult', '---\nkind: faction\n---\n'));
  scene.play((context) => void addPage(context, 'Salt Guild', GUILD));
  scene.play(setClockTo(clock(12, { day: 6 })));
  await scene.open(page);

  const shown = await openPage(page, 'Eel Cult');
  await stored(page, () => enter(field(shown, 'Goal'), 'the marsh’s ferries'));
  await stored(page, () => select(shown, 'Needs').selectOption('4'));
  await stored(page, () => enter(field(shown, 'Resources'), 'spies, a fleet of punts'));
  await stored(page, () => enter(select(shown, 'Rival'), 'Salt Guild'));
  const list = result(page).getByRole('list', { name: 'Factions' });
  await expect(list).toContainText(/Eel Cult wants the marsh’s ferries.*against the Salt Guild/);
  await expect(result(page)).toContainText(/Day 7\s*The factions move/);

  const marks = (count: number) => group(list, `Eel Cult: ${count} of 4 marks`);
  await stored(page, () => button(marks(0), 'Mark 3').click());
  await stored(page, () => button(marks(3), 'Mark 3').press('Enter'));
  await expect(button(marks(2), 'Mark 3')).toBeFocused();
  await expect(entries(page).filter({ hasText: '1 mark taken from Eel Cult' })).toHaveCount(1);
  await undo(page);
  await expect(marks(3)).toBeVisible();

  await setClock(page, 'Next morning');
  await openEntry(page, /mark for|marks for|No faction gains/);
  await type(result(page), 'The faction’s turn', 1);
  await expect(result(page)).toContainText('Eel Cult wants the marsh’s ferries. It has 3 of 4 marks.');
  await type(result(page), 'The faction’s turn', 3);
  await expect(headline(page)).toContainText(/Eel Cult .*reached\. 1 mark for the Eel Cult/);
  await expect(button(result(page), 'Accept')).toBeInViewport();
  await expect(group(shown, 'So far')).toContainText(/Day 7: 1 mark \(4 of 4\)\. “.*the Eel Cult/);
  await button(result(page), 'See the factions').click();
  await expect(marks(4)).toBeVisible();
  expect(await overflow(page)).toEqual([0, 0]);
  expect(await playersCopy(page)).not.toMatch(/Eel Cult|ferries/);
});
