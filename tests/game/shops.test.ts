import { expect, test } from 'vitest';
import { BUILDING, editBuilding, NEW_KEEPER } from '../../src/game/city/buildings';
import { askForTrade, goToTheirPlace } from '../../src/game/city/trades';
import { rerollThrow, setTotal } from '../../src/game/core/revise';
import { undoNewest } from '../../src/game/core/undo';
import { editPerson } from '../../src/game/people/remember';
import { clock, upTo } from '../support/rolls';
import { openTab, things } from '../support/tab';

/** These are totals on Ward 1's table. */
const [ARMORER, SPECIALTY_BOWYER] = [1, 77];

/** Returns the dice for hours with no encounter, in which every door is an armorer's. */
const amongArmorers = (hours) =>
  Object.fromEntries(
    upTo(hours).flatMap((hour) => [
      [`hour/${hour}/check`, 6],
      ...upTo(6).map((door) => [`hour/${hour}/door/${door}`, ARMORER]),
    ]),
  );

test.each(['Is there an armour?', 'Where can we buy some plate mail?', 'are there any armourers here?'])(
  '“%s” finds the armorer that is known',
  async (asked) => {
    const tab = await openTab();
    await tab.roll(BUILDING, { ward: 1 }, { building: ARMORER });
    await tab.play(askForTrade(1, 4, asked));
    expect(tab.state().selected).toEqual({ kind: 'page', id: things(tab, 'building')[0].id });
  },
);

test('a building is found by its keeper, and by a name that is also a word for another trade', async () => {
  const tab = await openTab();
  await tab.roll(BUILDING, { ward: 1 }, { building: ARMORER });
  const [{ id, keeper }] = things(tab, 'building');
  await tab.play(editBuilding(id, { name: 'The Forge' }));
  for (const move of [askForTrade(1, 4, 'the forge'), goToTheirPlace({ id: keeper })]) {
    await tab.roll(BUILDING, { ward: 1 }, { building: SPECIALTY_BOWYER });
    await tab.play(move);
    expect(tab.state().selected).toEqual({ kind: 'page', id });
  }
});

test.each([
  ['Is there a blacksmith in this ward?', 'smith'],
  ['a smith around', 'smith'],
  ['the nearest tavern', 'tavern'],
  ['a good inn', 'inn'],
  ['bows and arrows', 'bowyer'],
  ['a perfumer or a fletcher', 'fletcher'],
  ['Does anyone sell arrows near here?', 'fletcher'],
  ['Temple of Iospha', 'temple of iospha'],
  ['Fletcher (arrows and bolts)', 'fletcher (arrows and bolts)'],
])('“%s” is a search for the %s', async (asked, trade) => {
  const tab = await openTab();
  await tab.play(askForTrade(1, 1, asked), amongArmorers(1));
  expect(tab.headlines()).toEqual([`No ${trade} found in 1 hour`]);
});

test('a trade that the ward lacks is named without the rest of the question', async () => {
  const tab = await openTab();
  await tab.play(askForTrade(1, 4, 'Where’s a good coffee house around here?'));
  expect(tab.notice()).toBe('Ward 1 has no coffee house. No time is spent looking.');
});

test('an interrupted search leaves its unspent hours, and one that ends leaves none', async () => {
  const tab = await openTab();
  const state = () => [tab.world().clock.time, tab.world().city.hoursLeft];
  const look = (hours, given) =>
    tab.play(askForTrade(1, hours, 'bow maker'), { ...amongArmorers(6), ...given });
  await look(6, { 'hour/3/check': 1 });
  expect(state()).toEqual([clock(9), 3]);
  await look(3, {});
  expect(state()).toEqual([clock(12), undefined]);
  for (const check of [6, 1]) {
    await tab.undo();
    await look(3, { 'hour/1/door/1': SPECIALTY_BOWYER, 'hour/1/check': check });
    expect(state()).toEqual([clock(10), undefined]);
  }
});

async function shopWithNewKeeper() {
  const tab = await openTab();
  const found = await tab.roll(BUILDING, { ward: 1 }, { building: ARMORER });
  const shop = () => things(tab, 'building')[0];
  const before = shop();
  await tab.play(editPerson({ id: before.keeper }, { deleted: true }));
  const entry = await tab.roll(NEW_KEEPER, { what: before.what, ward: 1, of: before.id });
  const keepers = () => things(tab, 'person').map(({ id, building }) => [id, building]);
  return { tab, found, entry, shop, before, keepers };
}

test('a new keeper leaves the sign and the wares as they were, when rolled, rerolled and undone', async () => {
  const { tab, entry, shop, before, keepers } = await shopWithNewKeeper();
  const { sign, wares } = before;
  for (const move of [() => undefined, rerollThrow(entry.id, 'keeper')]) {
    await tab.play(move);
    const { id } = tab.held(entry, 'person');
    expect(shop()).toMatchObject({ sign, wares, keeper: id });
    expect(keepers()).toEqual([[id, before.id]]);
  }
  await tab.play(undoNewest());
  expect([shop().sign, shop().wares, shop().keeper, keepers()]).toEqual([sign, wares, undefined, []]);
});

test('rerolled wares do not bring the forgotten keeper back, and a rerolled building has one keeper', async () => {
  const { tab, found, entry, shop, before, keepers } = await shopWithNewKeeper();
  await tab.play(rerollThrow(found.id, 'premises/wares'));
  expect(keepers()).toEqual([[tab.held(entry, 'person').id, before.id]]);
  await tab.play(rerollThrow(found.id, 'building'));
  expect(keepers()).toEqual([[shop().keeper, shop().id]]);
});

test.each([
  ['changed to a bowyer', ({ found }) => setTotal(found.id, 'building', SPECIALTY_BOWYER), 1],
  ['forgotten', ({ before }) => editBuilding(before.id, { deleted: true }), 0],
])('a building that is %s does not come back when its new keeper is rerolled', async (_, remove, left) => {
  const scene = await shopWithNewKeeper();
  const { tab, entry, before, keepers } = scene;
  await tab.play(remove(scene));
  for (const path of ['keeper/want', 'keeper']) {
    await tab.play(rerollThrow(entry.id, path));
    expect(things(tab, 'building').map(({ id }) => id)).not.toContain(before.id);
    expect([things(tab, 'building').length, keepers().length]).toEqual([left, left]);
  }
});

test('a forgotten building does not come back when its wares are rerolled', async () => {
  const { tab, found, before } = await shopWithNewKeeper();
  await tab.play(editBuilding(before.id, { deleted: true }));
  await tab.play(rerollThrow(found.id, 'premises/wares'));
  expect(things(tab, 'building')).toEqual([]);
});

test('a new keeper’s row follows the building’s sign', async () => {
  const { tab, found, entry, shop, before } = await shopWithNewKeeper();
  while (shop().sign === before.sign) await tab.play(rerollThrow(found.id, 'premises/sign'));
  const headline = `${shop().sign}, armorer`;
  expect(tab.words(entry)).toMatchObject({
    headline,
    players: { headline },
    brief: `${tab.held(entry, 'person').name} now keeps ${shop().sign}`,
  });
});
