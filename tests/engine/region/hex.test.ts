import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  besideStep,
  centreOf,
  hexAt,
  hexesApart,
  labelOf,
  lineBetween,
  neighboursOf,
} from '../../../src/engine/region/hex';
import { regionSchema } from '../../../src/engine/region/region';
import { surveyOf } from '../../../src/engine/region/survey';
import { drawn, hexes, stepsOf, touch } from '../../support/regions';

const anyHex = fc.tuple(fc.integer({ min: 1, max: 99 }), fc.integer({ min: 1, max: 99 }));

test('odd columns stand half a hex higher, and neighbours run clockwise from the north', () => {
  expect(neighboursOf([9, 6]).map(labelOf).join(' ')).toBe('0905 1005 1006 0907 0806 0805');
  expect(neighboursOf([10, 6]).map(labelOf).join(' ')).toBe('1005 1106 1107 1007 0907 0906');
});

test('a line steps from neighbour to neighbour, is as long as the distance, and stays on the map', () => {
  const property = fc.property(anyHex, anyHex, (from, to) => {
    const line = lineBetween(from, to);
    expect([line[0], line.at(-1), line.length]).toEqual([from, to, hexesApart(from, to) + 1]);
    expect(stepsOf(line).every(([a, b]) => touch(a, b))).toBe(true);
    expect(line.flat().every((part) => part >= 1 && part <= 99)).toBe(true);
  });
  fc.assert(property, {
    seed: 1,
    examples: [
      [
        [1, 1],
        [9, 1],
      ],
      [
        [2, 99],
        [8, 99],
      ],
    ],
  });
});

test('any point within a hex’s inner circle is in that hex', () => {
  const property = fc.property(anyHex, fc.nat(359), (hex, degrees) => {
    const [{ x, y }, angle] = [centreOf(hex), (degrees * Math.PI) / 180];
    expect(hexAt({ x: x + 0.86 * Math.cos(angle), y: y + 0.86 * Math.sin(angle) })).toEqual(hex);
  });
  fc.assert(property, { seed: 1 });
});

test('left and right are the walker’s own', () => {
  expect(['left', 'right'].map((side) => besideStep([9, 6], [9, 5], side))).toEqual(hexes('0805 1005'));
  expect(['left', 'right'].map((side) => besideStep([9, 6], [9, 7], side))).toEqual(hexes('1006 0806'));
  expect(() => besideStep([9, 6], [9, 8], 'left')).toThrow('0908 is not next to 0906.');
});

test('a survey knows holes, and does not join roads that only lie side by side', () => {
  const region = drawn(['mf', '.m', 'mm'], { roads: [hexes('0101 0201'), hexes('0202 0103')] });
  const survey = surveyOf(region);
  expect(hexes('0201 0102 0301').map((hex) => survey.groundAt(hex)?.terrain)).toEqual([
    'forest',
    undefined,
    undefined,
  ]);
  expect(survey.joins('roads', [2, 1], [1, 1])).toBe(true);
  expect(survey.joins('roads', [2, 1], [2, 2])).toBe(false);
  expect(surveyOf(region)).toBe(survey);
});

test.each([
  ['a hex past 99', { hexes: [{ x: 100, y: 1, terrain: 'forest' }] }],
  ['an unknown ground', { hexes: [{ x: 1, y: 1, terrain: 'lava' }] }],
  ['a river that jumps', { rivers: [hexes('0101 0103')] }],
  ['an endless name', { cityName: 'a'.repeat(201) }],
])('%s cannot be stored', (_, fault) => {
  expect(regionSchema.safeParse(drawn(['m'])).success).toBe(true);
  expect(regionSchema.safeParse(drawn(['m'], fault)).success).toBe(false);
});
