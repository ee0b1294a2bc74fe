import { describe, expect, test } from 'vitest';
import { library } from '../../support/library';
import { evenTable, shippedWith } from '../../support/packs';
import { roll, throwAt, under, upTo } from '../../support/rolls';

const call = (given, options = {}) => roll('callPatrol', { ward: 1 }, under('encounter', given), options);
const patrol = (given, options = {}) => call(given, options).result.encounter;
const squad = (name, given) => patrol(given).squads.find(({ troop }) => troop.name === name);
const rosterOf = ({ squads }) =>
  squads.map(({ troop, hitPoints }) => `${hitPoints.length} ${troop.name} AC ${troop.ac}`).join(', ');

describe('ward patrols', () => {
  test.each([
    [[1, 4], 9, [3], '6 guard AC 6, 2 archer AC 9, 1 sergeant AC 5'],
    [
      [5, 7],
      15,
      [3, 3],
      '8 guard AC 6, 3 archer AC 9, 2 light cavalry AC 8, 1 sergeant AC 5, 1 beastial AC 8',
    ],
    [[8], 20, [5, 6], '10 guard AC 6, 5 archer AC 9, 3 heavy cavalry AC 3, 1 captain AC 4, 1 warlock AC 7'],
  ])('on %j there are %i, with officers of levels %j', (dice, count, levels, roster) => {
    for (const die of dice) {
      const met = patrol({ patrol: die });
      expect(met).toMatchObject({ kind: 'patrol', count, classed: levels.map((level) => ({ level })) });
      expect(rosterOf(met)).toBe(roster);
    }
  });

  test('S9: guards have a d6 of hit points, and a captain 5d8', () => {
    const made = call({ patrol: 8 });
    const dice = ['guard/hp/10', 'captain/1/hp/1'].map(
      (path) => throwAt(made, `encounter/patrol/heavy/${path}`).dice,
    );
    expect(dice).toEqual(['1d6', '5d8']);
  });

  test('C5: officers roll no items from the Magic Item Table', () => {
    expect(patrol({ patrol: 8 }).classed.flatMap(({ items }) => items)).toEqual([]);
  });

  test('C7: a warlock has 7 or 8 spells a day, and knows ten', () => {
    const warlocks = upTo(4).map((die) =>
      squad('warlock', { patrol: 8, 'patrol/heavy/warlock/1/spells': die }),
    );
    expect(warlocks.map(({ spellsADay }) => spellsADay)).toEqual([7, 7, 8, 8]);
    expect(warlocks[0].troop.spellsKnown.split(/[,;]/)).toHaveLength(10);
  });

  test('C8: a beastial has 4 or 5 spells, and a companion of 1d4+1 hit dice', () => {
    const given = under('patrol/medium/beastial/1', {
      spells: 3,
      companion: 3,
      'companion/leopard/hit-dice': 5,
    });
    expect(squad('beastial', { patrol: 5, ...given })).toMatchObject({
      spellsADay: 5,
      companion: { name: 'Leopard', count: 1, hd: 5 },
    });
    const path = 'encounter/patrol/medium/beastial/1/companion/leopard/hit-dice';
    expect(throwAt(call({ patrol: 5, ...given }), path).dice).toBe('1d4+1');
  });

  test('C10: the cavalry’s asterisks are dropped, from a pasted roster too', () => {
    expect(library.table('ward-patrol').rows.filter(({ text }) => text.includes('*'))).toEqual([]);
    const pasted = shippedWith(
      evenTable('ward-patrol', ['Outriders - 2 light cavalry*, {1d4} guards and 2 sergeants']),
    );
    const met = patrol({ 'patrol/row-1/guard/number': 3 }, { library: pasted });
    expect(met).toMatchObject({ name: 'Outriders', count: 7 });
    expect(rosterOf(met)).toBe('2 light cavalry AC 8, 3 guard AC 6, 1 sergeant AC 5, 1 sergeant AC 5');
  });

  test('C11: one of a sergeant’s arms is +1, and one of a captain’s is +2', () => {
    expect(squad('sergeant', { patrol: 1, 'patrol/light/sergeant/1/weapon': 2 })).toMatchObject({
      magicWeapon: 'mace',
      troop: { magic: 1 },
    });
    const captains = upTo(3).map((die) =>
      squad('captain', { patrol: 8, 'patrol/heavy/captain/1/weapon': die }),
    );
    expect(captains.map(({ magicWeapon }) => magicWeapon)).toEqual(['bastard sword', 'bardiche', 'bow']);
    expect(captains[0].troop.magic).toBe(2);
  });

  test('S11: it comes in a d10 of rounds, unless the ward has a number of its own', () => {
    expect(upTo(10).map((response) => roll('callPatrol', { ward: 1 }, { response }).result.rounds)).toEqual(
      upTo(10),
    );
    const own = shippedWith(
      evenTable('ward-1', ['Mint'], { ward: { number: 1, name: 'Mint', response: 0 } }),
    );
    expect(call({}, { library: own }).result.rounds).toBe(0);
  });
});
