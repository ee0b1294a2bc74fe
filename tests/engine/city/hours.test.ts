import { describe, expect, test } from 'vitest';
import { evenTable, shippedWith } from '../../support/packs';
import { clock, roll, throwAt, upTo } from '../../support/rolls';

const quiet = Object.fromEntries(upTo(24).map((hour) => [`hour/${hour}/check`, 2]));
const spend = (time, hours, given = {}) =>
  roll('spendHours', { ward: 1, weather: 3, time, hours }, given, { otherwise: quiet });

describe('hours in a ward', () => {
  test.each([
    [0, '1d12'],
    [5, '1d12'],
    [6, '1d10'],
    [17, '1d10'],
    [18, '1d12'],
    [23, '1d12'],
  ])('C1, G7: at hour %i only a 1 on %s is an encounter', (hour, dice) => {
    const made = roll('checkCity', { ward: 1, hour }, { check: 1 });
    expect(throwAt(made, 'check').dice).toBe(dice);
    expect(made.result.encounter).toBeDefined();
    expect(roll('checkCity', { ward: 1, hour }, { check: 2 }).result).toEqual({});
  });

  test('C1: a ward’s own odds replace only those that it lists', () => {
    const library = shippedWith(
      evenTable('my-docks', ['Wharf'], { ward: { number: 2, name: 'Docks', night: [3, 6] } }),
    );
    const check = (hour) => throwAt(roll('checkCity', { ward: 2, hour }, {}, { library }), 'check');
    expect(check(22)).toMatchObject({ needs: 3, dice: '1d6' });
    expect(check(12)).toMatchObject({ needs: 1, dice: '1d10' });
  });

  test('quiet hours are all spent, each at its own odds', () => {
    const { result, throws } = spend(clock(16), 4);
    expect(result).toMatchObject({ spent: 4, left: 0, time: clock(20) });
    expect(result).not.toHaveProperty('encounter');
    expect(throws.slice(0, 4).map(({ dice }) => dice)).toEqual(['1d10', '1d10', '1d12', '1d12']);
  });

  test('the first encounter stops the clock, and the other hours are left', () => {
    const made = spend(clock(7), 5, { 'hour/2/check': 1 });
    expect(made.result).toMatchObject({ spent: 2, left: 3, time: clock(9), encounter: {} });
    expect(throwAt(made, 'hour/3/check')).toBeUndefined();
  });

  test('hours run on past midnight, and the weather shifts as they do', () => {
    const { result } = spend(clock(22, { minute: 30 }), 3, { 'weather/1/way': 1, 'weather/1/places': 3 });
    expect(result).toMatchObject({ time: clock(1, { day: 2, minute: 30 }), weather: 5 });
  });
});
