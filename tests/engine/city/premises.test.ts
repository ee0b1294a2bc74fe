import { describe, expect, test } from 'vitest';
import { revise } from '../../../src/engine';
import { isTrade, oddsOfTrade, tradeAmong, tradesOf } from '../../../src/engine/city/trades';
import { priced } from '../../../src/engine/city/wares';
import { library } from '../../support/library';
import { clock, roll, throwAt, unrecorded, upTo } from '../../support/rolls';

const premises = (what, given) => roll('rollPremises', { what, ward: 1 }, given);

describe('premises', () => {
  test('S99: every trade of the ward tables has a sign and 4 to 8 different wares, but for five', () => {
    const trades = new Set([1, 2].flatMap((ward) => tradesOf(library, ward)));
    const bare = [...trades].filter((what) => {
      const { sign, wares } = unrecorded('rollPremises', { what, ward: 1 }, { seed: what });
      expect(sign).toMatch(/^[A-Z][^:{]+$/);
      if (!wares) return true;
      expect(upTo(8, 4)).toContain(wares.length);
      expect(new Set(wares.filter(({ gp }) => gp > 0).map(({ name }) => name)).size).toBe(wares.length);
      return false;
    });
    expect(bare).toEqual([
      'Private residence',
      'Garrison',
      'Tenement',
      'Empty building',
      'Noble’s townhouse',
    ]);
  });

  test.each([
    ['Bowyer (specialty bows)', { 'Short bow': 25, 'Long bow': 40 }],
    ['Armorer', { 'Leather armour': 20, 'Chain mail': 40, 'Plate mail': 60, Shield: 10 }],
    ['Swordsmith', { Sword: 10, 'Short sword': 7, 'Two-handed sword': 15, Dagger: 3 }],
    ['Poleturner (polearms and axes)', { 'Pole arm': 7, 'Battle axe': 7, Spear: 3, 'Hand axe': 4 }],
    ['Hammersmith', { 'War hammer': 5, Mace: 5 }],
    ['Chandler', { '6 torches': 1, 'Flask of oil': 2, Lantern: 10, 'Tinder box': 3 }],
  ])('S99: a well-stocked %s asks the usual prices', (what, prices) => {
    const { wares } = premises(what, { 'wares/number': 8 }).result;
    expect(Object.fromEntries(wares.map(({ name, gp }) => [name, gp]))).toMatchObject(prices);
  });

  test.each([
    ['12 iron spikes, 1 gp', '12 iron spikes', 1],
    ['Eel pie: 2 sp', 'Eel pie', 0.2],
    ['Galley (1,500 gp)', 'Galley', 1500],
    ['Rope 3', 'Rope', 3],
  ])('“%s” is read as a price', (line, name, gp) => {
    expect(priced(library, line)).toEqual({ name, gp });
  });

  test('a trade that the tables do not know has a sign and a keeper', () => {
    expect(Object.keys(premises('Mint').result)).toEqual(['sign', 'keeper']);
  });

  test.each(['Tavern', 'Inn', 'Inn/tavern'])('S100: the %s has beds, hirelings and talk', (what) => {
    const given = { 'tavern/beds/number': 3, 'tavern/hirelings/number': 2, 'tavern/hirelings/1/role': 5 };
    const { beds, hirelings, talk } = premises(what, given).result.tavern;
    expect([beds.length, hirelings.length]).toEqual([3, 2]);
    expect(hirelings[0]).toMatchObject({ role: 'Archer', gpAMonth: 5 });
    expect(talk).toMatch(/\.$/);
  });

  test.each(['sign', 'keeper', 'wares', 'tavern'])('the %s rerolls alone', (path) => {
    const made = premises('Tavern');
    const { result } = revise(library, made, { path, seed: 'again' });
    expect(result[path]).not.toEqual(made.result[path]);
    expect({ ...result, [path]: made.result[path] }).toEqual(made.result);
  });

  test('a building that becomes another trade gets that trade’s sign and wares', () => {
    const made = roll('rollBuilding', { ward: 1 }, { building: 3 });
    const { sign, wares, tavern } = revise(library, made, { path: 'building', total: 5, seed: 'a' }).result
      .premises;
    expect(sign).toMatch(/ (Bow|String|Nock)$/);
    expect([wares[0].name, tavern]).toEqual(['Short bow', undefined]);
  });
});

describe('S101: seeking a trade', () => {
  const nothing = Object.fromEntries(
    upTo(3).flatMap((hour) => [
      [`hour/${hour}/check`, 2],
      ...upTo(6).map((door) => [`hour/${hour}/door/${door}`, 3]),
    ]),
  );
  const seek = (trade, given) =>
    roll('seekTrade', { ward: 1, time: clock(8), weather: 3, hours: 3, trade }, given, {
      otherwise: nothing,
    });

  test('Ward 1’s odds are its table’s, specialists included', () => {
    const odds = Object.fromEntries(
      tradesOf(library, 1).map((trade) => [trade, Math.round(oddsOfTrade(library, 1, trade) * 100)]),
    );
    expect(odds).toMatchObject({ Bowyer: 4, 'Bowyer (specialty bows)': 2, Tavern: 9, Smith: 4, Garrison: 1 });
  });

  test.each([
    ['Armorer (unusual sizes)', 'armourer', true],
    ['Temple of Iospha (god of fire)', 'Temple', true],
    ['Inn/tavern', 'inn', true],
    ['Knife smith', 'Smith', false],
    ['Bowyer', 'Bowyer (specialty bows)', false],
    ['Temple of Iospha (god of fire)', '', false],
  ])('%s will do for “%s”: %s', (building, sought, does) => {
    expect(isTrade(building, sought)).toBe(does);
  });

  test.each([
    [1, 'armour', 'armorer'],
    [1, 'armoursmith', 'armorer'],
    [1, 'blacksmith', 'smith'],
    [1, 'Smithy', 'smith'],
    [1, 'bow maker', 'bowyer'],
    [1, 'bowmaker’s shop', 'bowyer'],
    [1, 'arrows', 'fletcher'],
    [1, 'sword smith', 'swordsmith'],
    [1, 'crossbow maker', 'crossbows'],
    [1, 'weapon shop', 'weapon-crafter'],
    [1, 'weaponsmith', 'weapon smith'],
    [1, 'knives', 'knife smith'],
    [1, 'pub', 'tavern'],
    [1, 'stables', 'outdoor stable'],
    [1, 'church', 'temple'],
    [1, 'apothecary', 'alchemist'],
    [1, 'café', 'restaurant'],
    [1, 'bakery', undefined],
    [1, 'goldsmith', undefined],
    [2, 'apothecary', 'herbalist'],
    [2, 'jewelry store', 'jeweller'],
    [2, 'jeweler', 'jeweller'],
    [2, 'bar', 'tavern'],
    [2, 'bookshop', 'bookseller'],
    [2, 'doctor', 'physician'],
    [2, 'shoes', 'cobbler'],
    [2, 'bank', 'moneylender'],
    [2, 'general store', 'market stalls'],
    [2, 'church', 'temple'],
    [2, 'bow maker', undefined],
  ])('in Ward %i, “%s” means %s', (ward, asked, trade) => {
    expect(tradeAmong(library, tradesOf(library, ward), asked)).toBe(trade);
  });

  test('it stops in the hour that finds one', () => {
    const made = seek('bowyer', { 'hour/2/door/4': 77 });
    expect(made.result).toMatchObject({ spent: 2, left: 1, time: clock(10) });
    expect(made.result.building).toMatchObject({ text: 'Bowyer (specialty bows)', path: 'hour/2/door/4' });
    expect(made.result.building.premises.wares[0]).toEqual({ name: 'Short bow', gp: 25 });
    expect(throwAt(made, 'hour/2/door/5')).toBeUndefined();
  });

  test('it stops at an encounter, or when the hours run out', () => {
    const [met, weary] = [seek('Bowyer', { 'hour/1/check': 1 }).result, seek('Bowyer').result];
    expect(met).toMatchObject({ spent: 1, left: 2, encounter: { at: 'hour/1/encounter' } });
    expect(weary).toMatchObject({ spent: 3, left: 0 });
    expect([met.building, weary.building, weary.encounter]).toEqual([undefined, undefined, undefined]);
  });

  test('a trade that the ward lacks takes no time and no dice', () => {
    const { result, throws } = seek('Baker');
    expect(result).toMatchObject({ isLacking: true, spent: 0, time: clock(8) });
    expect(throws).toEqual([]);
  });
});
