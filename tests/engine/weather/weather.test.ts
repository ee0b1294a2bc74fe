import { describe, expect, test } from 'vitest';
import { clock, roll, upTo } from '../../support/rolls';

const pass = (inputs, given = {}) => roll('passTime', { weather: 5, ...inputs }, given).result;
const timesOf = ({ shifts }) => shifts.map(({ time }) => time);

describe('weather', () => {
  test('M2: a d10 gives the row, and only 9 and 10 are heavy', () => {
    expect(upTo(10).map((weather) => roll('rollWeather', {}, { weather }).result)).toMatchObject(
      upTo(10).map((row) => ({ row, heavy: row >= 9 })),
    );
  });

  test.each([
    [5, 1, 1, 5],
    [5, 1, 2, 6],
    [5, 1, 4, 8],
    [5, 2, 4, 5],
    [5, 3, 4, 5],
    [5, 4, 3, 3],
    [10, 1, 2, 1],
    [9, 1, 4, 2],
    [1, 4, 2, 10],
    [2, 4, 4, 9],
  ])('M3: from row %i, d4s of %i and %i lead to row %i', (from, way, places, row) => {
    expect(roll('rollWeather', { from }, { way, places }).result.row).toBe(row);
  });
});

describe('passing time', () => {
  test('within a period the weather holds', () => {
    const to = clock(11, { minute: 59 });
    expect(pass({ time: clock(6), to })).toEqual({ time: to, weather: 5, shifts: [] });
  });

  test('M3: it shifts at the end of each period, from where the last shift left it', () => {
    const given = { 'weather/1/way': 1, 'weather/1/places': 4, 'weather/2/way': 2, 'weather/3/way': 4 };
    expect(pass({ time: clock(11), to: clock(24) }, { ...given, 'weather/3/places': 2 })).toMatchObject({
      weather: 7,
      shifts: [
        { time: clock(12), row: 8, changed: true },
        { time: clock(18), row: 8, changed: false },
        { time: clock(24), row: 7, changed: true },
      ],
    });
  });

  test('M3 switched: a d10 at 6 am holds until the next', () => {
    const switches = { dailyWeather: true };
    expect(pass({ time: clock(6), to: clock(5, { day: 2 }), switches }).shifts).toEqual([]);
    const passed = pass({ time: clock(6), to: clock(20, { day: 2 }), switches }, { 'weather/1/weather': 10 });
    expect(passed).toMatchObject({ weather: 10, shifts: [{ time: clock(6, { day: 2 }) }] });
  });

  test('M16: setting the clock a day ahead shifts four times, and any further rolls one fresh d10', () => {
    expect(timesOf(pass({ time: clock(7), to: clock(31), jump: true }))).toEqual(
      [12, 18, 24, 30].map((h) => h * 60),
    );
    const later = pass(
      { time: clock(7), to: clock(31, { minute: 1 }), jump: true },
      { 'weather/1/weather': 2 },
    );
    expect(later).toMatchObject({ weather: 2, shifts: { length: 1 } });
  });

  test('setting the clock back leaves the weather alone', () => {
    expect(pass({ time: clock(30), to: clock(7), jump: true })).toEqual({
      time: clock(7),
      weather: 5,
      shifts: [],
    });
  });
});
