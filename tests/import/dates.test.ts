import { describe, expect, test } from 'vitest';
import { datedLinesIn, withLineStruckOut } from '../../src/import/pages/dated-lines';
import { firstTime, readDated } from '../../src/import/pages/dates';

const at = (day: number, hour = 6, minute = 0) => ((day - 1) * 24 + hour) * 60 + minute;
const NOW = at(9, 16, 31);

describe('a date that is written on day 9 at 4:31 pm', () => {
  test.each([
    ['day 12:', at(12)],
    ['  DAY  12 :', at(12)],
    ['day12:', at(12)],
    ['On day 1,200:', at(1200)],
    ['Day 12, 9 pm:', at(12, 21)],
    ['Day 12 9:30PM:', at(12, 21, 30)],
    ['day 12, 9.30 p.m.:', at(12, 21, 30)],
    ['day 12 at 21:00:', at(12, 21)],
    ['day 12 at noon:', at(12, 12)],
    ['day 12, 12 am:', at(12, 0)],
    ['day 12 at dusk:', at(12, 18)],
    ['Day 12 -', at(12)],
    ['Day 12 —', at(12)],
    ['Day 12 – 9 pm –', at(12, 21)],
    ['tomorrow:', at(10)],
    ['Tomorrow at 8am:', at(10, 8)],
    ['today at 5 pm:', at(9, 17)],
    ['tonight:', at(9, 18)],
    ['tonight at midnight:', at(10, 0)],
    ['in 3 days:', at(12)],
    ['In three days’ time:', at(12)],
    ['in 1 day:', at(10)],
    ['in 2 weeks:', at(23)],
    ['in a week:', at(16)],
    ['in a fortnight:', at(23)],
    ['next week:', at(16)],
    ['in 6 hours:', at(9, 22, 31)],
    ['in an hour:', at(9, 17, 31)],
    ['every 7 days:', at(16), 7],
    ['Every week:', at(16), 7],
    ['weekly:', at(16), 7],
    ['daily:', at(10), 1],
    ['every day:', at(10), 1],
    ['every other day:', at(11), 2],
    ['every 2 weeks at noon:', at(23, 12), 14],
    ['every day at 9 pm:', at(9, 21), 1],
    ['every night:', at(9, 18), 1],
    ['every 7 days from day 10:', at(10), 7],
    ['every week, starting tomorrow at noon:', at(10, 12), 7],
  ])('%s', (date, time, everyDays?) => {
    const { when, text, fault } = readDated(`${date} the flood: 3 feet`);
    expect([firstTime(when, NOW), when.everyDays, text, fault]).toEqual([
      time,
      everyDays,
      'the flood: 3 feet',
      undefined,
    ]);
  });

  test.each([
    'day 12',
    'day 12:',
    'Daylight: 3 hours',
    'Day 3 - 5: travel',
    'Every day - rain or shine - he walks',
    'in 3 days they come: beware',
    'Room 3: orcs',
    'In a cave: orcs',
  ])('%j is only text', (text) => expect(readDated(text)).toBeUndefined());

  test.each([
    ['every 0 days', /from 1 to 99,999/],
    ['day 99999999', /from 1 to 99,999/],
    ['day 0', /from 1 to 99,999/],
    ['every hour', /repeats in days or weeks/],
    ['Every 2 months', /repeats in days or weeks/],
    ['monthly', /repeats in days or weeks/],
    ['in a month', /minutes, hours, days or weeks/],
    ['in 3 turns', /minutes, hours, days or weeks/],
    ['in -3 days', /whole number/],
    ['in 1.5 days', /whole number/],
    ['day 12, 13 pm', /no such time/],
    ['day 12 at 25:00', /no such time/],
  ])('%j is refused', (date, fault) => expect(readDated(`${date}: rent`).fault).toMatch(fault));
});

describe('the dated lines of a page', () => {
  const words = (body: string) => datedLinesIn(body).map(({ text }) => text);

  test.each([
    '**Day 12:** floods [[Mossford]]',
    '- **Day 12**: floods [[Mossford]]',
    '1. *Day 12: floods [[Mossford]]*',
    '- [ ] __day 12:__ floods [[Mossford]] %% or not %%\r',
  ])('%j is one', (line) => expect(words(`Before.\n${line}\nAfter.`)).toEqual(['floods [[Mossford]]']));

  test.each([
    '> Day 12: a flood',
    '%%\nDay 12: a flood\n%%',
    '<!-- Day 12: a flood -->',
    '```\nDay 12: a flood\n```',
    '`Day 12: a flood`',
    '## Day 12: a flood',
    '- [x] Day 12: a flood',
    '~~Day 12: a flood~~',
  ])('%j is none', (body) => expect(words(body)).toEqual([]));

  test('keep a Markdown link to a page', () =>
    expect(words('day 2: [the mill](Old%20Mill.md) burns')).toEqual(['[[Old Mill|the mill]] burns']));

  test('are struck out one at a time', () =>
    expect(withLineStruckOut('a\r\n- **Day 2:** rent %% 2 gp %%\r\nb', 1)).toBe(
      'a\r\n- ~~**Day 2:** rent~~ %% 2 gp %%\r\nb',
    ));

  test('are read quickly from very long lines', () => {
    const start = performance.now();
    for (const filler of [' ', '1', '1 ', '*', '- ', ',000'])
      datedLinesIn(`day 1${filler.repeat(20_000)}`, true);
    expect(performance.now() - start).toBeLessThan(3000);
  });
});
