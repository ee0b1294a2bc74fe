import { describe, expect, test } from 'vitest';
import { roll, unrecorded } from '../support/rolls';

const now = { time: 360, weather: 1 };
const trip = { ...now, terrain: 'forest', until: 'period' };
const routeOf = (leg) => ({ legs: [{ terrain: 'forest', hexes: 1, ...leg }], leg: 0, miles: 0 });

describe('bad inputs are refused in plain words', () => {
  test.each([
    ['rollHoard', { type: 'Z' }, /no treasure type “Z”.*A-land/],
    ['rollHoard', { type: 'A-land', switches: { gemGroups: -5 } }, /Gems.*1, 5 or 10/],
    ['rollHoard', { type: 'B', switches: { copperPerGold: 0 } }, /50 or 100/],
    ['rollRoomTreasure', { level: 0 }, /level.*1 to 99/],
    ['rollRoomTreasure', { level: 100 }, /level.*1 to 99/],
    ['rollRoomTreasure', { level: 1.5 }, /level.*1 to 99/],
    ['rollRoomTreasure', { level: 'three' }, /level.*1 to 99/],
    ['stockRoom', {}, /level.*1 to 99/],
    ['stockLevel', { level: 1, rooms: 0 }, /rooms.*1 to 200/],
    ['stockLevel', { level: 1, rooms: 201 }, /rooms.*1 to 200/],
    ['nextTurn', { ...now, level: 0 }, /level.*1 to 99/],
    ['rollCityEncounter', { ward: 0 }, /ward.*1 to 98/],
    ['rollCityEncounter', { ward: 99 }, /ward.*1 to 98/],
    ['rollBuilding', { ward: 99 }, /ward.*1 to 98/],
    ['callPatrol', { ward: 99 }, /ward.*1 to 98/],
    ['callPatrol', { ward: 1, party: { charisma: 19 } }, /Charisma.*3 to 18/],
    ['callPatrol', { ward: 1, situation: [{ label: 'Bribe', value: 2.5 }] }, /modifier.*whole number/],
    ['checkCity', { ward: 1, hour: 24 }, /hour.*0 to 23/],
    ['spendHours', { ...now, ward: 1, hours: 0 }, /hours.*1 to/],
    ['rollMarshEncounter', { terrain: 'desert' }, /marshland, forest, agricultural, ocean.*“desert”/],
    ['rollMarshEncounter', { terrain: 'forest', via: 'air' }, /road.*“air”/],
    ['rollMarshEncounter', { terrain: 'forest', hour: 24 }, /hour.*0 to 23/],
    ['checkMarsh', { terrain: 'desert', hour: 6 }, /“desert”/],
    ['checkMarsh', { terrain: 'forest', hour: -1 }, /hour.*0 to 23/],
    ['travel', { ...trip, route: routeOf({ terrain: 'desert' }) }, /“desert”/],
    ['travel', { ...trip, route: routeOf({ hexes: 'three' }) }, /hexes/],
    ['travel', { ...trip, party: { move: -3 } }, /movement rate/],
    ['travel', { ...trip, pace: { paceDivisor: 0 } }, /divisor/],
    ['travel', { ...trip, pace: { hexMiles: 0 } }, /hex/],
    ['travel', { ...trip, time: -1 }, /time/],
    ['travel', { ...trip, weather: 'fine' }, /weather/],
    ['passTime', { time: 360, to: 370 }, /weather/],
    ['passTime', { ...now, to: 'noon' }, /time/],
    ['rollWeather', { from: 0 }, /weather.*1 to 10/],
    ['rollWeather', { from: 11 }, /weather.*1 to 10/],
  ])('%s given %j', (roller, inputs, message) => {
    expect(() => roll(roller, inputs)).toThrow(message);
    expect(() => unrecorded(roller, inputs)).toThrow(message);
  });

  test.each(['rollLuck', 'constructor'])('there is no roller “%s”', (roller) => {
    expect(() => roll(roller, {})).toThrow(`no roller “${roller}”`);
  });
});

describe('a setting left undefined takes its default', () => {
  test.each([
    ['rollHoard', { type: 'B', switches: { copperPerGold: undefined, gemGroups: undefined } }],
    ['travel', { ...trip, pace: { paceDivisor: undefined, hexMiles: undefined, marches: undefined } }],
  ])('in %s', (roller, inputs) => {
    expect(unrecorded(roller, inputs)).toEqual(roll(roller, inputs).result);
  });
});
