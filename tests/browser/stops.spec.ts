import {
  addNote,
  button,
  clock,
  dialog,
  field,
  headline,
  log,
  openLedger,
  press,
  reload,
  result,
  stored,
  undo,
} from './controls';
import { expect, test } from './fixtures';

test('a fortnight in town stops at an event, and the other days are still offered after a reload', async ({
  page,
}) => {
  await addNote(page, 'day 6: the flood');
  const ledger = await openLedger(page);
  await field(ledger, 'Days').fill('14');
  await stored(page, () => button(ledger, /in town/).click());
  await expect(headline(page)).toHaveText('the flood');
  await expect(clock(page)).toContainText('Day 6');

  await reload(page);
  await stored(page, () => button(page, 'Rest the other 9 days').click());
  await expect(clock(page)).toContainText('Day 15');
  await expect(button(page, /^Rest the other/)).toHaveCount(0);
});

test('the clock stops at an event and offers to go on, and one Undo after a reload takes back both', async ({
  page,
}) => {
  await addNote(page, 'day 3, noon: a duel');
  await clock(page).click();
  await field(dialog(page, 'Game clock'), 'Day').fill('9');
  await press(dialog(page, 'Game clock'), 'Set the clock');
  await expect(headline(page)).toHaveText('a duel');
  await press(result(page), 'Go on to Day 9, 6 am');
  await expect(clock(page)).toContainText('Day 9');

  await reload(page);
  await undo(page);
  await undo(page);
  await expect(clock(page)).toContainText('Day 1');
  await expect(log(page).getByText('a duel')).toHaveCount(1);
});
