import { button, field, headline, line, openLedger, openTab, press, result, stored } from './controls';
import { type } from './dice';
import { expect, test } from './fixtures';
import { playersCopy } from './scenes';

test('a fortnight in town brings gossip about a keeper, who may call and be met', async ({ page }) => {
  await press(await openTab(page, 'City'), 'Building');
  const ledger = await openLedger(page);
  await field(ledger, 'Days').fill('14');
  await stored(page, () => button(ledger, 'Pass days in town').click());
  await expect(headline(page)).toHaveText('The talk of 14 days in town');
  await expect(line(page, 'Gossip')).toBeVisible();

  await type(line(page, 'Visitor'), 'A visitor', 1);
  const meet = button(result(page), /^Meet /);
  const name = (await meet.innerText()).replace('Meet ', '');
  await expect(line(page, 'Gossip')).toContainText(name);
  await stored(page, () => meet.click());
  await expect(headline(page)).toHaveText(name);
  expect(await playersCopy(page)).not.toContain('heard the news');
});
