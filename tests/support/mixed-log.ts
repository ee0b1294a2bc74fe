import { newSession } from '../../src/game/campaign/sessions';
import { BUILDING } from '../../src/game/city/buildings';
import { CITY_ENCOUNTER, SPENDING } from '../../src/game/city/wards';
import { roll } from '../../src/game/core/rolls';
import { KEY, ROOM_TREASURE, TURN } from '../../src/game/dungeon/keys';
import { MARCH, MARSH_ENCOUNTER } from '../../src/game/marsh/march-rolls';
import { HOARD } from '../../src/game/treasure/hoards';
import { WEATHER } from '../../src/game/weather/moves';
import { InMemoryGame } from './in-memory-game';
import { library } from './library';

const TYPES = [...library.treasureTypes.keys()];

/** An evening's mix, in turn. */
const moves = (n, level = (n % 13) + 1) => [
  roll(HOARD, { type: TYPES[n % TYPES.length] }),
  roll(MARCH, { until: 'period' }),
  roll(CITY_ENCOUNTER, { ward: 1 }),
  roll(WEATHER, {}),
  roll(ROOM_TREASURE, { level }),
  roll(SPENDING, { ward: 1, hours: 4 }),
  roll(MARSH_ENCOUNTER, undefined),
  roll(KEY, { level, rooms: 10 }),
  roll(TURN, { level }),
  roll(BUILDING, { ward: 1 }),
];

export const mixedMove = (n) => moves(Math.floor(n / 10))[n % 10];

/** A backup of one campaign with `length` entries from every panel, in sessions of `each`. */
export function mixedLog(length, each = length) {
  const top = new InMemoryGame('long');
  for (let n = 0; n < length; n++) {
    if (n > 0 && n % each === 0) {
      top.play(newSession(`Session ${n / each + 1}`));
      const { horizon, base } = top.memory.projection(top.campaign);
      top.memory.beginProjection(top.campaign, { horizon, base });
    }
    top.play(mixedMove(n));
    top.done = [];
  }
  return top.backup();
}

export const fileOf = (backup) => new Blob([JSON.stringify({ app: 'referee-screen', format: 2, ...backup })]);
