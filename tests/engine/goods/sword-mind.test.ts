import { expect, test } from 'vitest';
import { createDice, revise } from '../../../src/engine';
import { rollMind } from '../../../src/engine/goods/sword-mind';
import { hasMoved } from '../../../src/engine/revise';
import { itemGoods } from '../../../src/game/goods/goods';
import { library } from '../../support/library';
import { roll, under } from '../../support/rolls';

const AT = 'magic/1/item/sword';

function sword(mind) {
  const given = {
    gems: 100,
    jewellery: 100,
    magic: 1,
    'magic/1': 10,
    'magic/1/item': 1,
    [`${AT}/sword`]: 1,
    [`${AT}/alignment`]: 1,
  };
  const made = roll(
    'rollHoard',
    { type: 'I' },
    { ...given, ...under(`${AT}/mind`, { 'has-purpose': 90, ...mind }) },
  );
  return { made, item: made.result.items[0] };
}

test.each([
  [6, 0],
  [7, 1],
  [8, 2],
  [9, 3],
  [10, 3],
  [11, 3],
])('S110: an intelligence of %i has %i powers, and an ego only from 7', (intelligence, count) => {
  const powers = Object.fromEntries(
    [1, 20, 35].slice(0, count).map((total, index) => [`powers/${index + 1}/sword-powers`, total]),
  );
  const { item } = sword({ intelligence, ...powers });
  expect([item.intelligence, item.powers?.length ?? 0, item.ego !== undefined]).toEqual([
    intelligence,
    count,
    count > 0,
  ]);
});

test('S110: on 91 it has a purpose, both figures are 12, and it has an extraordinary power; the players learn it only by identifying', () => {
  const powers = {
    'powers/1/sword-powers': 1,
    'powers/2/sword-powers': 20,
    'powers/3/sword-powers': 35,
    'powers/4/sword-marvels': 21,
  };
  const { item } = sword({ 'has-purpose': 91, purpose: 2, ...powers });
  expect(item).toMatchObject({
    intelligence: 12,
    ego: 12,
    purpose: 'to slay clerics',
    powers: expect.arrayContaining(['ESP']),
  });
  expect(itemGoods(item).goods).toMatchObject({ look: 'a sword', told: expect.stringContaining('ego 12') });
});

test('S110: 55% of swords have a mind, no power comes twice, and a lawful sword never fights Law', () => {
  const dice = createDice('minds');
  const minds = Array.from({ length: 20_000 }, () => rollMind(library, dice, 'Law', false));
  expect(minds.filter(({ ego }) => ego).length / minds.length).toBeCloseTo(0.1 + 0.9 / 2, 1);
  expect(
    minds.filter(
      ({ powers = [], purpose }) => new Set(powers).size < powers.length || purpose === 'to defeat Law',
    ),
  ).toEqual([]);
});

test('a sword that was rolled with no mind keeps none when its hoard is revised', () => {
  const { made, item } = sword({ intelligence: 6 });
  delete item.intelligence;
  const old = { ...made, throws: made.throws.filter(({ path }) => !path.includes('/mind/')) };
  expect(hasMoved(library, old)).toBe(false);
  expect(revise(library, old, { path: 'gems', seed: 'again' }).result.items[0]).not.toHaveProperty(
    'intelligence',
  );
});

test.each([
  ['whether it has a purpose is rerolled', 'has-purpose', undefined],
  ['its purpose is taken away by a typed die', 'has-purpose', 1],
  ['its whole mind is rerolled', '', undefined],
])('a sword with a purpose has a mind rolled afresh when %s', (_, name, total) => {
  const { made } = sword({ 'has-purpose': 91 });
  const mind = made.throws
    .find(({ path }) => path.endsWith('/mind/has-purpose'))
    .path.replace(/has-purpose$/, '');
  for (const seed of ['a', 'b', 'c']) {
    const again = revise(library, made, { path: `${mind}${name}`.replace(/\/$/, ''), seed, total });
    expect(again.throws.map(({ path }) => path)).toContain(`${mind}has-purpose`);
    expect(again.result.items[0].intelligence).toBeGreaterThanOrEqual(1);
  }
});
