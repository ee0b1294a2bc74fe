import { describe, expect, test } from 'vitest';
import { library } from '../../support/library';
import { evenTable, shippedWith } from '../../support/packs';
import { roll, throwAt, under, upTo } from '../../support/rolls';

const city = (given, ward = 1, options = {}) => roll('rollCityEncounter', { ward }, given, options);
const met = (given, ward = 1, options = {}) => city(given, ward, options).result;
const building = (die, ward = 1) => roll('rollBuilding', { ward }, { building: die }).result.text;

describe('a ward’s table', () => {
  test('C2: 98 is the swordsmith, 99 the garrison and 100 the temple', () => {
    expect(met({ establishment: 98 }).city.establishment).toMatch(/^Swordsmith/);
    expect(met({ establishment: 99 }).kind).toBe('patrol');
    expect(met({ establishment: 100 }).city.establishment).toMatch(/^Temple of Iospha/);
  });

  test.each([1, 37, 98])('C3: in Ward %i, that number alone on the d100 is a monster', (ward) => {
    const monsters = upTo(100).filter(
      (die) => !['people', 'patrol'].includes(met({ establishment: die }, ward).kind),
    );
    expect(monsters).toEqual([ward]);
  });

  test('C3: a 1 on Ward 1’s hourly check is not a monster', () => {
    const { result } = roll('checkCity', { ward: 1, hour: 9 }, { check: 1, 'encounter/establishment': 2 });
    expect(result.encounter).toMatchObject({ kind: 'people', city: { establishment: 'Armorer' } });
  });

  test('C3: as a building, 1 is an armorer and 99 a garrison', () => {
    expect([building(1), building(99)]).toEqual(['Armorer', 'Garrison']);
  });

  test('C3: a referee’s ward on another die has a monster one time in 100, and a garrison’s patrol', () => {
    const ward = { number: 2, name: 'Docks' };
    const options = { library: shippedWith(evenTable('my-docks', ['Wharf', 'Garrison'], { ward })) };
    const on = (establishment, monster) =>
      met({ establishment, 'establishment/_monster': monster }, 2, options);
    expect(on(1, 2).city.establishment).toBe('Wharf');
    expect(on(2, 2).kind).toBe('patrol');
    expect(on(1, 1).hd).toBeDefined();
  });

  test('C6: Ward 1’s heading keeps its unexplained odds', () => {
    expect(library.wards.get(1).ward.heading).toMatch(/PP: 1 in 12.*FC: 4 in 6/);
  });

  test('S10: a ward with no table uses the general trades, with the garrison on 99', () => {
    expect(throwAt(city({}, 50), 'establishment').table).toBe('city-trades');
    expect(met({ establishment: 99 }, 50).kind).toBe('patrol');
    expect(building(99, 50)).toBe('Garrison');
  });
});

describe('people', () => {
  test('C4: 55 is Rakasta and 56 is Saan', () => {
    expect([55, 56].map((people) => met({ establishment: 3, people }).name)).toEqual(['Rakasta', 'Saan']);
  });

  test('S14: they come with an establishment and a tie to it, and have d6 hit points', () => {
    const made = city({ establishment: 31, tie: 9, people: 56, 'people/saan/number': 5, classed: 2 });
    expect(made.result).toMatchObject({
      kind: 'people',
      count: 5,
      classed: [],
      hitPoints: { length: 5 },
      city: { establishment: 'Weapon school', tie: 'carter' },
    });
    expect(made.result).not.toHaveProperty('hd');
    expect(throwAt(made, 'people/saan/hp/5').dice).toBe('1d6');
  });

  const npc = (given, options = {}) =>
    met({ establishment: 3, classed: 1, ...under('classed', given) }, 1, options).classed[0];

  test('C5, S9: on 1 of a d20, one of their number has a class, a d8 of levels and a d8 for each', () => {
    const made = city({
      establishment: 3,
      people: 56,
      'people/saan/number': 4,
      classed: 1,
      'classed/level': 5,
    });
    expect(made.result).toMatchObject({ count: 4, hitPoints: { length: 3 }, classed: [{ level: 5 }] });
    const dice = ['classed', 'classed/level', 'classed/hp/1'].map((path) => throwAt(made, path).dice);
    expect(dice).toEqual(['1d20', '1d8', '5d8']);
  });

  test.each([
    [1, 0, 0],
    [2, 0, 1],
    [3, 1, 1],
    [5, 1, 2],
    [6, 2, 3],
    [8, 2, 4],
  ])('C5: level %i carries %i permanent and %i temporary items', (level, permanent, temporary) => {
    const { items } = npc({ level });
    expect(items).toHaveLength(permanent + temporary);
    expect(items.filter(({ kind }) => kind === 'potion' || kind === 'scroll')).toHaveLength(temporary);
  });

  test('C5: an item of the wrong sort is rolled again', () => {
    const given = {
      'permanent/1': 9,
      'permanent/1/again-1': 18,
      'temporary/1': 1,
      'temporary/1/again-1': 14,
    };
    expect(npc({ level: 3, ...given }).items).toMatchObject([{ kind: 'ring' }, { kind: 'scroll' }]);
  });

  test('S4, S5: one star gives a House, two a Temple, and none gives neither', () => {
    expect(npc({ class: 92, 'class/warlock/affiliation': 4 })).toMatchObject({
      class: 'Warlock',
      of: 'House Jin',
    });
    expect(npc({ class: 51, 'class/seer/affiliation': 3 }).of).toContain('Omagh');
    expect(npc({ class: 73 })).not.toHaveProperty('of');
  });

  test('a referee’s class table may use stars, or name a table in mid-sentence', () => {
    const options = {
      library: shippedWith(
        evenTable('npc-class', ['Duellist*', 'Monk**', 'Knight of {noble-house}']),
        evenTable('noble-house', ['House Reed']),
      ),
    };
    expect(npc({ class: 1 }, options)).toMatchObject({ class: 'Duellist', of: 'House Reed' });
    expect(npc({ class: 2 }, options)).toMatchObject({
      class: 'Monk',
      of: expect.stringContaining('Temple'),
    });
    expect(npc({ class: 3 }, options).class).toBe('Knight of House Reed');
  });
});

describe('monsters', () => {
  test.each([
    ['a dragon', { monster: 61, 'monster/dragon/city-dragons': 2 }, 'dragon/city-dragons/bronze-dragon'],
    [
      'a lycanthrope',
      { monster: 76, 'monster/lycanthrope/city-lycanthropes': 2 },
      'lycanthrope/city-lycanthropes/wererat',
    ],
    ['a doppelganger', { monster: 49 }, 'doppelganger'],
    ['a jackalwere', { monster: 71 }, 'jackalwere'],
    ['a rakshasa', { monster: 86 }, 'rakshasa'],
  ])('C9: %s passes for one of the playable groups', (_, given, path) => {
    expect(met({ establishment: 1, ...given, [`monster/${path}/guise`]: 16 }).city.guise).toBe('Emberi');
  });

  test('C9: dragons and lycanthropes say what form they take, and a boar has no guise', () => {
    expect(met({ establishment: 1, monster: 61 }).creature.note).toMatch(/humanoid form/);
    expect(met({ establishment: 1, monster: 76 }).creature.note).toMatch(/your choice/);
    expect(met({ establishment: 1, monster: 31 }).city).toEqual({});
  });
});
