import { describe, expect, test } from 'vitest';
import { library } from '../../support/library';
import { roll, throwAt, under, upTo } from '../../support/rolls';

const met = (inputs, given) => roll('rollMarshEncounter', { terrain: 'marshland', ...inputs }, given).result;
const river = (given) => met({ via: 'water' }, given);
const sea = (given) => met({ terrain: 'ocean' }, given);

describe('which table', () => {
  test.each([
    [{ terrain: 'marshland' }, [30, 20, 11, 29, 10]],
    [{ terrain: 'forest' }, [30, 30, 5, 20, 15]],
    [{ terrain: 'agricultural' }, [20, 20, 45, 14, 1]],
    [{ terrain: 'forest', via: 'road' }, [20, 3, 61, 15, 1]],
  ])('%j shares its d100 among Tables A to E as %j', (ground, shares) => {
    const kinds = ['animal', 'plant', 'people', 'monster', 'cthuloid'];
    expect(upTo(100).map((creature) => met(ground, { creature }).kind)).toEqual(
      kinds.flatMap((kind, index) => new Array(shares[index]).fill(kind)),
    );
  });

  test.each(['water', 'boat'])('M1: by %s the encounter is from Table F', (via) => {
    expect(met({ via }, { creature: 96 }).name).toBe('Verme');
  });

  test('M5: 92 and 93 on Table A are both the troll', () => {
    for (const die of [92, 93])
      expect(met({}, { creature: 1, 'creature/animals/marsh-animals': die }).name).toMatch(
        /two-headed troll/i,
      );
  });

  test('M13: five books are spelled out, and TL stays as printed', () => {
    expect(met({}, { creature: 91, 'creature/cthuloids/marsh-cthuloids': 1 }).creature.book).toBe('TL');
    expect(Object.keys(library.rules('meeting').books).sort()).toEqual(['BH', 'CB', 'FF', 'MM', 'MM2']);
  });
});

describe('rivers and lakes', () => {
  const LIST = 'creature/humanoid/river-humanoids';
  const saan = (given) => river({ creature: 48, [LIST]: 44, ...under(`${LIST}/saan`, given) });

  test('M9: humanoids run to 70, kelpies to 73 and nagas to 80', () => {
    expect([48, 70].map((creature) => river({ creature }).kind)).toEqual(['people', 'people']);
    const names = [71, 73, 74, 80].map((creature) => river({ creature }).name);
    expect(names).toEqual(['Kelpie', 'Kelpie', 'Water naga', 'Water naga']);
  });

  test('M10: Kutya run to 28 and Malu to 40', () => {
    const names = [26, 28, 29, 40].map((die) => river({ creature: 48, [LIST]: die }).name);
    expect(names).toEqual(['Kutya', 'Kutya', 'Malu', 'Malu']);
  });

  test('three places share a d6 as 3, 2 and 1, two as 4 and 2, and one needs no die', () => {
    const places = (meet) => upTo(6).map((place) => meet(place).place);
    expect(places((place) => saan({ place })).join('')).toBe('BBBIIO');
    expect(places((place) => river({ creature: 11, 'creature/crocodile/place': place })).join('')).toBe(
      'IIIIBB',
    );
    expect(river({ creature: 41 }).place).toBe('I');
  });

  test('G2, M11: the dragons are a d4 in order, and all have their heading’s places', () => {
    const dragons = ['pan-lung', 'shen-lung', 'yu-lung', 'dragon-turtle'].map((row, index) => {
      const list = 'creature/dragon/river-dragons';
      const { name, place } = river({ creature: 33, [list]: index + 1, [`${list}/${row}/place`]: 4 });
      return `${name} ${place}`;
    });
    expect(dragons).toEqual(['Pan Lung B', 'Shen Lung B', 'Yu Lung B', 'Dragon turtle B']);
  });

  test('M11: humanoids have Table C’s number and leaders, and no occupation or mounts', () => {
    const found = saan({ number: 40, place: 1, lair: 3 });
    expect(found).toMatchObject({ count: 40, classed: { length: 4 } });
    expect(['lair', 'occupation', 'mounts'].filter((part) => part in found)).toEqual([]);
  });

  test('M11: by the water, 2 in 6 is a village of five times as many', () => {
    expect(saan({ number: 12, place: 1, lair: 2 })).toMatchObject({
      lair: 'village',
      count: 60,
      classed: { length: 6 },
    });
  });

  test.each([4, 6])('M11: in or on the water (%i), no village is rolled for', (place) => {
    const given = { creature: 48, [LIST]: 44, [`${LIST}/saan/place`]: place };
    const made = roll('rollMarshEncounter', { terrain: 'forest', via: 'water' }, given);
    expect(throwAt(made, `${LIST}/saan/lair`)).toBeUndefined();
  });
});

describe('the ocean', () => {
  test('M12: 3 is a giant crocodile, and the dinosaurs are a d6', () => {
    expect(sea({ creature: 3 }).name).toBe('Giant crocodile');
    const names = [2, 3, 6].map((die) => sea({ creature: 4, 'creature/dinosaur/ocean-dinosaurs': die }).name);
    expect(names).toEqual(['Mosasaurus', 'Plesiosaurus', 'Tanystropheus']);
  });

  test.each([
    [1, 'small', 13, 28],
    [2, 'large', 46, 100],
  ])('S12: on %i a ship is %s, with a crew of %i to %i', (number, size, least, most) => {
    const ship = (crew) =>
      sea({ creature: 29, ...under('creature/merchants', { number, [`number/${size}/dice`]: crew }) });
    expect(ship(least)).toMatchObject({
      kind: 'ship',
      name: 'Merchants',
      count: least,
      hitPoints: { length: least },
    });
    expect(ship(most).ship.toLowerCase()).toBe(`${size} ship`);
    expect(() => ship(most + 1)).toThrow(`${least} to ${most}`);
  });

  test('S12: buccaneers always have a large warship', () => {
    const given = { creature: 21, 'creature/buccaneers/number/large/dice': 46 };
    expect(sea(given)).toMatchObject({ ship: 'Large warship', count: 46 });
  });
});

describe('a period’s check', () => {
  const check = (hour, given, inputs = {}) =>
    roll('checkMarsh', { terrain: 'forest', hour, ...inputs }, given);

  test.each([
    [0, '1d6'],
    [6, '1d12'],
    [12, '1d10'],
    [18, '1d8'],
  ])('G7, S6: the six hours from %i share a 1 on %s, and a d6 picks the hour', (first, dice) => {
    for (const die of upTo(6)) {
      const made = check(first + 6 - die, { check: 1, hour: die });
      expect(throwAt(made, 'check').dice).toBe(dice);
      expect(made.result).toMatchObject({ hour: first + die - 1, encounter: {} });
    }
    expect(check(first, { check: 2 }).result).toEqual({});
  });

  test('E5: before 6 am, each sleeper whose armour is known needs 10 − AC rounds', () => {
    const party = { members: [{ name: 'Ash', ac: 3 }, { name: 'Bo' }, { name: 'Cy', ac: -1 }] };
    expect(check(0, { check: 1, hour: 6 }, { party }).result.encounter.arming.members).toEqual([
      { name: 'Ash', rounds: 7 },
      { name: 'Cy', rounds: 11 },
    ]);
    expect(check(0, { check: 1 }).result.encounter.arming).toEqual({ base: 10, members: [] });
    expect(check(6, { check: 1, hour: 1 }, { party }).result.encounter.arming).toBeUndefined();
    expect(check(18, { check: 1, hour: 6 }, { party }).result.encounter.arming).toBeUndefined();
  });

  test('M15: a rooted plant rolled in camp is near the camp, and one that walks is not', () => {
    const plant = (die) => met({ camped: true }, { creature: 31, 'creature/plants/marsh-plants': die });
    expect(plant(17)).toMatchObject({ name: 'Hangman tree', nearCamp: true });
    expect(plant(60).nearCamp).toBeUndefined();
  });

  test('M1, M2: an encounter gives the party’s rate for fleeing', () => {
    expect(met({ terrain: 'forest', party: { move: 9 } }, {}).fleeing).toBe(36);
    expect(met({ terrain: 'forest', party: { move: 9 }, weather: 9 }, {}).fleeing).toBe(18);
  });
});
