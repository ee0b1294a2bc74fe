import { levelIn } from '../../src/game/dungeon/level';
import { LEVEL } from '../../src/game/dungeon/stocking';
import { walkTo } from '../../src/game/dungeon/walk';
import { partyBelow } from '../../src/game/party/location';
import { wound } from '../../src/game/party/wounds';
import { orcRoom } from './givens';
import { under } from './rolls';
import { openTab } from './tab';

// Five rooms of 30 ft in a row, 40 ft from middle to middle: 1 - 2 - 3 (orcs) = 4, locked; and 5 behind a secret door of 2.
const room = (number, x, y = 0) => ({ x, y, w: 3, h: 3, room: number });

const PLAN = {
  areas: [room(1, 0), room(2, 4), room(3, 8), room(4, 12), room(5, 4, 4)],
  doors: [
    { x: 3, y: 1, between: [0, 1], kind: 'door' },
    { x: 7, y: 1, between: [1, 2], kind: 'arch' },
    { x: 11, y: 1, between: [2, 3], kind: 'locked' },
    { x: 5, y: 3, between: [1, 4], kind: 'secret' },
  ],
  stairs: [
    { x: 0, y: 0, area: 0, way: 'up' },
    { x: 14, y: 0, area: 3, way: 'down' },
  ],
};

const bare = (number) => under(`room/${number}`, { monster: 6, treasure: 6, trap: 6, trick: 6 });

export const BARE = Object.assign({}, ...[1, 2, 3, 4, 5].map(bare));

export const CALM = Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map((turn) => [`turn/${turn}/check`, 1]));

export const DAWN = 360;

export async function delving(given = orcRoom(3), request = {}) {
  const tab = await openTab();
  const entry = await tab.roll(
    LEVEL,
    { level: 1, rooms: 5, plan: PLAN, name: 'The Sink', ...request },
    { ...BARE, ...given },
  );
  const site = entry.id;
  const level = (of = site) => levelIn(tab.state().view, tab.entry(of));
  const play = (move, dice = {}) => tab.play(move, { ...CALM, ...dice });
  return {
    tab,
    site,
    level,
    play,
    go: (to, dice?) => play(walkTo(site, to), dice),
    at: () => level(partyBelow(tab.world())?.site).plan.areas[partyBelow(tab.world())?.area]?.room,
    minutes: () => tab.world().clock.time - DAWN,
    last: () => tab.words(tab.rows().at(-1)),
    async slayOrcs() {
      const band = tab.held(entry, 'band').id;
      for (const index of [0, 1, 2]) await tab.play(wound({ entry: site, band, index }, 4));
    },
  };
}
