import { openPage, pageList } from './binder';
import {
  button,
  entries,
  field,
  openTab,
  overflow,
  press,
  result,
  select,
  stored,
  undo,
  visit,
} from './controls';
import { expect, test } from './fixtures';

test('one click rolls factions, whose lines can be rerolled and whose pages go with Undo', async ({
  page,
}) => {
  await visit(page);
  const binder = await openTab(page, 'Binder');
  await press(binder, 'Roll factions');
  await expect(entries(page)).toHaveCount(1);
  const goals = result(page).getByText(/^Wants to .*Ward \d/);
  expect([3, 4]).toContain(await goals.count());
  expect(await overflow(page)).toEqual([0, 0]);

  const first = await goals.first().innerText();
  await goals.first().hover();
  await stored(page, () => button(result(page), 'Reroll Goal').first().click());
  await expect(goals.first()).not.toHaveText(first);
  await button(result(page), 'Dice: Goal').first().click();
  await stored(page, () => select(result(page), 'Pick: Goal of a House').selectOption({ index: 18 }));
  await expect(goals.first()).toHaveText(/^Wants to own every ferry in Ward \d$/);

  const cults = button(
    pageList(page),
    /^(?:Cult|Choir|Order|Fellowship|Society|Congregation|Circle|Lodge) of the /,
  );
  const shown = await openPage(page, await cults.first().innerText());
  const goal = await field(shown, 'Goal').inputValue();
  await press(shown, 'Roll a goal');
  await expect(field(shown, 'Goal')).not.toHaveValue(goal);

  while ((await entries(page).count()) > 0) await undo(page);
  await expect(cults).toHaveCount(0);
});
