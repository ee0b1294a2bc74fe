import { describe, expect, test } from 'vitest';
import {
  addEvent,
  moonAt,
  readCalendar,
  readClockDay,
  readDate,
  setCalendar,
  calendarTexts,
} from '../../src/game/calendar';
import { currentDisplay } from '../../src/game/core/current-display';
import { dayName } from '../../src/game/core/dates';
import { addNote } from '../../src/game/log';
import { chronicleOf, draftRecap, playersView, playersWindowView } from '../../src/game/players';
import { setClock } from '../../src/game/weather';
import { InMemoryGame } from '../support/in-memory-game';
import { clock } from '../support/rolls';
import { newBrowser, openTab } from '../support/tab';
import { ANYTHING, evening, lawOf, playOut } from './evenings';

const MONTHS = [
  { name: 'Thaw', days: 28 },
  { name: 'Rainmonth', days: 30 },
  { name: 'High Sun', days: 31 },
];
const TYPED = 'Thaw 28\nRainmonth 30\nHigh Sun 31';
const calendarOf = (firstDate = '') => readCalendar(TYPED, firstDate).calendar;
const viewOf = (firstDate = '') => ({ campaign: { calendar: calendarOf(firstDate) } });
const dawnOf = (day) => (day - 1) * 24 * 60 + 6 * 60;

test.each([
  [1, 'new moon'],
  [2, 'full moon in 13 days'],
  [14, 'full moon tomorrow'],
  [15, 'full moon'],
  [26, 'new moon in 3 days'],
  [28, 'new moon tomorrow'],
  [29, 'new moon'],
  [43, 'full moon'],
])('on day %i the moon is “%s”, from midnight to midnight', (day, words) => {
  expect([dawnOf(day) - 360, dawnOf(day) + 1079].map((time) => moonAt(time).words)).toEqual([words, words]);
});

describe('months are read as people write them', () => {
  test.each([
    TYPED,
    'Thaw: 28 days\r\n\r\nRainmonth: 30 Days\r\nHigh  Sun: 31 days.',
    'Thaw 28, Rainmonth 30, and High Sun 31',
    'Thaw, 28\nRainmonth, 30\nHigh Sun, 31',
    'Thaw (28 days); Rainmonth (30); High Sun (31)',
    '- **Thaw** – 28\n- **Rainmonth** — 30\n* High Sun - 31',
    '1. Thaw 28\n2. Rainmonth 30\n3) High Sun 31',
    '1. Thaw 28, 2. Rainmonth 30, 3. High Sun 31',
    '| Month | Days |\n|---|---|\n| Thaw | 28 |\n| Rainmonth | 30 |\n| High Sun | 31 |',
    '#\tMonth\tDays\n1\tThaw\t28\n2\tRainmonth\t30\n3\tHigh Sun\t31',
    '28 Thaw\n30 Rainmonth\n31 days: High Sun',
    '28 Thaw, 30 Rainmonth, 31 High Sun',
    'Months:\nThaw has 28 days\nRainmonth = 30\nHigh Sun 31',
    'Thaw 28 Rainmonth 30 High Sun 31',
  ])('%j', (text) => expect(readCalendar(text, '')).toEqual({ calendar: { months: MONTHS, daysBefore: 0 } }));

  test.each([
    ['Thaw\nRainmonth 30', '', /“Thaw” has no length/],
    ['Thaw 28\nRainmonth', '', /“Rainmonth” has no length/],
    ['Thaw 28\n30', '', /30 has no month/],
    ['Thaw 0', '', /Thaw must have a whole number/],
    ['Thaw 28.5', '', /Thaw must have a whole number/],
    ['Thaw 28\nTHAW 3', '', /THAW is there twice/],
    ['Thaw 28\n'.repeat(10_000), '', /more than 5,000 characters/],
    ['Thaw 28', '29 Thaw', /Thaw has no day 29/],
    ['Thaw 28', '3 Frost', /such as “1 Thaw 1204”/],
  ])('a fault is named (%#)', (text, firstDate, problem) => {
    expect(readCalendar(text, firstDate)).toEqual({ problem: expect.stringMatching(problem) });
  });

  test.each(['', '3rd of Rainmonth', 'Rainmonth 3, 1204', '1204'])(
    'saved months read back the same (%j)',
    (first) => {
      expect(readCalendar(...calendarTexts(calendarOf(first))).calendar).toEqual(calendarOf(first));
    },
  );
});

test.each([
  ['', 28, '28 Thaw'],
  ['', 29, '1 Rainmonth'],
  ['', 89, '31 High Sun'],
  ['', 90, '1 Thaw of year 2'],
  ['30 High Sun 1204', 1, '30 High Sun 1204'],
  ['30 High Sun 1204', 3, '1 Thaw 1205'],
])('if the campaign began on %j, day %i is %s', (first, day, name) => {
  expect(dayName(viewOf(first), day)).toBe(name);
  expect(readDate(viewOf(first), name, 1)).toEqual({ day });
});

test.each([
  '3 Rainmonth',
  'rainmonth 3',
  '3rd of Rainmonth',
  'On the 3rd of **RAINMONTH**',
  'Rainmonth the 3rd',
])('“%s” is the next such day', (text) => {
  expect([1, 31, 32].map((from) => readDate(viewOf(), text, from).day)).toEqual([31, 31, 120]);
});

test('words that name no month are no date, and neither is anything in a campaign without months', () => {
  expect(readDate(viewOf(), '3 goblins', 1)).toBeUndefined();
  expect(readDate({ campaign: {} }, '3 Rainmonth', 1)).toBeUndefined();
  expect(readDate(viewOf('1 Thaw 1204'), '3 Thaw 1203', 1).problem).toMatch(
    /before the campaign’s first day/,
  );
});

test('the clock takes a number or a date, and goes back only to a date that is just past', () => {
  const typed = ['12', 'Day 12', '20 High Sun', '2 Thaw'];
  expect(typed.map((text) => readClockDay(viewOf(), text, 85).day)).toEqual([12, 12, 78, 91]);
});

test('months rename what was logged before them, in every copy, and leave the referee’s words alone', async () => {
  const tab = await openTab();
  await tab.play(setClock(dawnOf(31)));
  await tab.play(addNote('Meet on Day 40, noon'));
  await tab.play(setCalendar(calendarOf()));
  expect(tab.world().clock.time).toBe(dawnOf(31));
  expect(tab.headlines()).toEqual(['It is now 3 Rainmonth, 6 am', 'Meet on Day 40, noon']);
  expect(playersWindowView(tab.state().view)).toMatchObject({
    when: '3 Rainmonth, 6 am',
    moon: { words: 'full moon in 12 days' },
  });
  expect(tab.copy()).toContain('## 3 Rainmonth');
  for (const job of [{}, { full: true }, { players: true }])
    expect(tab.copy(job)).not.toMatch(/Days? (?!40)\d/);

  await tab.undo();
  expect(tab.headlines()[0]).toBe('It is now Day 31, 6 am');
  await tab.redo();
  await tab.play(setCalendar(readCalendar('', '').calendar));
  expect(tab.headlines()[0]).toBe('It is now Day 31, 6 am');
});

test('only the referee’s copy of the session in play says what is coming up', async () => {
  const tab = await openTab();
  await tab.play(addNote('We set out'));
  expect(tab.copy()).not.toContain('Coming up');
  await tab.play(addEvent('day 31: the flood at [[Mossford]]'));
  await tab.play(addEvent('every 7 days: rent'));
  await tab.play(setCalendar(calendarOf()));
  expect(tab.copy()).toContain(
    '## Coming up\n\n- **8 Thaw:** rent · weekly\n- **3 Rainmonth:** the flood at Mossford',
  );
  expect(tab.copy({ players: true })).not.toMatch(/Coming up|flood|rent/);
});

test('months go through a backup, and merge with play on another machine', async () => {
  const home = await openTab();
  await home.play(setClock(clock(9)));
  const [first] = await home.backUp();
  newBrowser();
  const away = await openTab();
  await away.restore(first);
  await away.play(setCalendar(calendarOf('1204')));
  await home.play(setClock(dawnOf(29)));
  await home.restore((await away.backUp())[0]);
  expect(home.headlines().at(-1)).toBe('It is now 1 Rainmonth 1204, 6 am');
});

test('once the months are named, no row, chronicle or recap of a random evening counts days', () =>
  lawOf(25)(evening(ANYTHING, 60), (seed, run) => {
    const top = new InMemoryGame(`${seed}`);
    playOut(top, run);
    top.play(setCalendar(calendarOf()));
    const { view, rows, history } = top;
    const drawn = [
      rows.map((row) => currentDisplay(view, row)),
      chronicleOf(view, history, playersView(view, history)),
      draftRecap(view, history),
    ];
    expect(JSON.stringify(drawn).match(/.{0,60}Days? \d+.{0,20}/g)).toBeNull();
  }));
