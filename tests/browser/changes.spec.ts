import { addPage, pageNamed } from '../../src/game/binder';
import { BUILDING, buildingsOf, editBuilding } from '../../src/game/city';
import { setMarks } from '../../src/game/factions';
import { openPage } from './binder';
import {
  button,
  choose,
  dialog,
  entries,
  field,
  group,
  openTab,
  overflow,
  press,
  reload,
  result,
  select,
  undo,
} from './controls';
import { expect, test } from './fixtures';
import { playersCopy, Scene } from './scenes';

function withForge() {
  const scene = new Scene();
  scene.roll(BUILDING, { ward: 1 }, { building: 1 });
  scene.play(editBuilding(buildingsOf(scene.view)[0].id, { name: 'The Forge' }));
  return scene;
}

test('a shop’s prices are raised, it is shut and reopened, and it loses its keeper', async ({ page }) => {
  const scene = withForge();
  const [{ wares }] = buildingsOf(scene.view);
  await scene.open(page);
  const shown = await openPage(page, 'The Forge');
  await choose(shown, 'Change the prices');
  await dialog(page, 'Prices at The Forge').getByLabel('By per cent').fill('100');
  await press(dialog(page, 'Prices at The Forge'), 'Set the prices');
  await expect(group(shown, 'Prices')).toContainText('100% higher than usual');
  await expect(shown.getByRole('list', { name: 'Wares' })).toContainText(`${wares[0].gp * 2} gp`);

  await press(shown, 'Mark as shut');
  await expect(button(shown, /^(Buy|Talk|Rumour)/)).toHaveCount(0);
  await press(shown, 'Reopen');
  await shown.getByRole('link', { name: /, the keeper/ }).click();
  await press(result(page), 'Mark as gone');
  await expect(group(result(page), 'State')).toContainText('Gone');
  await expect(button(result(page), /^(Meet now|Talk|Rumour)/)).toHaveCount(0);
  await expect(await openTab(page, 'City')).toContainText('Not trading, as its keeper is gone');
  await press(await openPage(page, 'The Forge'), 'Give it a new keeper');
  await expect(button(await openPage(page, 'The Forge'), /^Buy/).first()).toBeVisible();
  expect(JSON.stringify(await playersCopy(page))).not.toMatch(/shut|gone|higher|now keeps/);
});

test('a goal that is reached waits through a reload, and is edited and accepted', async ({ page }) => {
  const scene = withForge();
  scene.play(
    (context) => void addPage(context, 'Eel Cult', '---\nkind: faction\ngoal: to stop all smithing\n---\n'),
  );
  scene.play(setMarks(pageNamed(scene.view, 'Eel Cult').id, 3));
  await scene.open(page);
  await reload(page);
  await openPage(page, 'Eel Cult');
  const proposal = group(result(page), 'Proposal of Eel Cult');
  await expect(proposal).toContainText('No place or person would change.');
  await button(proposal, 'Edit').click();
  await select(proposal, 'Kind of change').selectOption('A place is destroyed');
  await expect(button(proposal, 'Accept')).toBeDisabled();
  await select(proposal, 'Subject of the change').selectOption({ index: 1 });
  await expect(field(proposal, 'News')).toHaveValue('The Forge has been destroyed.');
  await field(proposal, 'News').fill('The Forge burned in the night.');
  expect(await overflow(page)).toEqual([0, 0]);
  await press(proposal, 'Accept');
  await expect(entries(page).filter({ hasText: 'The Forge burned in the night.' })).toHaveCount(1);
  await expect(group(await openPage(page, 'The Forge'), 'State')).toContainText('Destroyed');
  await undo(page);
  await expect(proposal).toBeVisible();
});
