import { expect, test } from 'vitest';
import { buildingsOf, editBuilding, PREMISES } from '../../src/game/city';
import { askForTrade } from '../../src/game/city/trades';
import { clock, upTo } from '../support/rolls';
import { openTab } from '../support/tab';

const offers = (tab) => tab.state().notice.offers.map(({ label }) => label);
const shops = (tab) => buildingsOf(tab.state().view);

/** Returns the dice for one hour in Ward 1 with no encounter, in which every door is an armorer's. */
const amongArmorers = Object.fromEntries([
  ['hour/1/check', 6],
  ...upTo(6).map((door) => [`hour/1/door/${door}`, 1]),
]);

async function withShop(what, ward, name) {
  const tab = await openTab();
  await tab.roll(PREMISES, { what, ward });
  await tab.play(editBuilding(shops(tab)[0].id, { name }));
  return tab;
}

const shut = (tab, { id }) =>
  tab.play((context) =>
    context.logHidden('test', 'City', 'shutting it', { is: 'placeClosed', placeKey: id, closure: 'shut' }),
  );

test('a ward that lacks a trade names one that has it, and the party can look there', async () => {
  const tab = await openTab();
  await tab.play(askForTrade(2, 4, 'Is there a helmsmith?'));
  expect(tab.notice()).toBe('Ward 2 has no helmsmith. No time is spent looking. One can be found in Ward 1.');
  expect(offers(tab)).toEqual(['Look in Ward 1', 'Put one here']);
  await tab.accept(/^Look/);
  expect(tab.world().party.location).toMatchObject({ kind: 'ward', ward: 1 });
  expect(tab.world().clock.time).toBeGreaterThan(clock(6));
});

test('a trade of the ordinary wards is looked for first in one that the party has been about', async () => {
  const tab = await withShop('Tavern', 7, 'The Eel');
  await tab.play(askForTrade(1, 4, 'baker'));
  expect(tab.notice()).toMatch(/One can be found in Ward 7, and in most other wards\.$/);
});

test.each([
  ['bakers', 'Baker'],
  ['a coffee house', 'Coffee house'],
])('“%s” can be put here, takes no time, is then known, and can be undone', async (asked, what) => {
  const tab = await openTab();
  await tab.play(askForTrade(1, 4, asked));
  await tab.accept(/^Put one here/);
  expect([shops(tab), tab.world().clock.time]).toMatchObject([[{ what, ward: 1 }], clock(6)]);
  await tab.play(askForTrade(1, 4, asked));
  expect(tab.state().selected).toEqual({ kind: 'page', id: shops(tab)[0].id });
  await tab.undo();
  expect(shops(tab)).toEqual([]);
});

test('a known shop is named first, until it is shut', async () => {
  const tab = await withShop('Baker', 3, 'The Loaf');
  await tab.play(askForTrade(1, 4, 'baker'));
  expect(tab.notice()).toMatch(/looking\. Ward 3 has The Loaf\. One can be found in Ward 2/);
  await tab.accept(/^Open The Loaf/);
  expect(tab.state().selected).toEqual({ kind: 'page', id: shops(tab)[0].id });
  await shut(tab, shops(tab)[0]);
  await tab.play(askForTrade(1, 4, 'baker'));
  expect(tab.notice()).not.toMatch(/The Loaf/);
});

test('a search that fails names a shop that is known in another ward', async () => {
  const tab = await withShop('Tavern', 3, 'The Eel');
  await tab.play(askForTrade(1, 1, 'tavern'), amongArmorers);
  expect([tab.headlines().at(-1), tab.notice()]).toEqual([
    'No tavern found in 1 hour',
    'Ward 3 has The Eel.',
  ]);
});

test('the party looks for another when the ward’s own is shut, which is still found by name', async () => {
  const tab = await withShop('Tavern', 1, 'The Eel');
  await shut(tab, shops(tab)[0]);
  await tab.play(askForTrade(1, 1, 'tavern'), amongArmorers);
  expect([tab.headlines().at(-1), tab.notice()]).toEqual(['No tavern found in 1 hour', 'The Eel is shut.']);
  await tab.play(askForTrade(1, 1, 'the eel'));
  expect(tab.state().selected).toEqual({ kind: 'page', id: shops(tab)[0].id });
});
