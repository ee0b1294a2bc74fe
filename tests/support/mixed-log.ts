import { describe } from '../../src/display/describe';
import { record } from '../../src/engine';
import { DEFAULT_PARTY as party } from '../../src/engine/party';
import { plain } from '../../src/engine/roll';
import { DEFAULT_SWITCHES as switches } from '../../src/engine/switches';
import { effectOf } from '../../src/store/effects';
import { library } from './library';

const TYPES = [...library.treasureTypes.keys()];
const TERRAINS = ['marshland', 'forest', 'agricultural', 'ocean'];

/** An evening's mix, in turn. */
const requests = (n, { time, weather, checked }) => {
  const terrain = TERRAINS[n % TERRAINS.length];
  const level = (n % 13) + 1;
  return [
    ['rollHoard', { type: TYPES[n % TYPES.length] }],
    ['travel', { terrain, time, weather, checked, party, until: 'period' }],
    ['rollCityEncounter', { ward: 1, party }],
    ['rollWeather', {}],
    ['rollRoomTreasure', { level }],
    ['spendHours', { ward: 1, hours: 4, time, weather, party }],
    ['rollMarshEncounter', { terrain, party }],
    ['stockLevel', { level, rooms: 10 }],
    ['nextTurn', { level, time, weather, party }],
    ['rollBuilding', { ward: 1 }],
  ];
};

/** A backup of one campaign whose one session has `length` entries from every panel. */
export function mixedLog(length) {
  const made = Date.UTC(2026, 0, 1);
  const [entries, rolls] = [[], []];
  let world = { time: 360, weather: 1 };
  for (let n = 0; n < length; n++) {
    const [roller, inputs] = requests(Math.floor(n / 10), world)[n % 10];
    const roll = record(library, { roller, inputs, seed: `${n}` });
    const { display, time = world.time } = describe(library, roll);
    const effect = effectOf(roll, world);
    // Real ids are random, so storage does not hold entries in the order of play.
    const id = `${(Math.imul(n, 0x9e3779b1) >>> 0).toString(16).padStart(8, '0')}-0000-4000-8000-000000000000`;
    entries.push(
      plain({ id, campaign: 'c', session: 's', created: made + n, time, roller, display, marks: {}, effect }),
    );
    rolls.push({ ...roll, id });
    world = effect?.after ?? world;
  }
  return {
    made,
    campaigns: [
      {
        id: 'c',
        name: 'The long campaign',
        created: made,
        session: 's',
        world,
        party,
        switches,
        pace: {},
        pinned: [],
      },
    ],
    sessions: [{ id: 's', campaign: 'c', name: 'Session 1', created: made }],
    entries,
    rolls,
    buildings: [],
    tables: [],
    creatures: [],
    aside: [],
  };
}
