import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { holds } from '../../src/engine/dungeon/plan';
import { heldIn } from '../../src/game/core/rolled-entities';
import { sessionsOf } from '../../src/game/core/sessions';
import { rewriteRoom } from '../../src/game/dungeon/edits';
import { stockPicture } from '../../src/game/dungeon/extend';
import { roomLook } from '../../src/game/dungeon/room-look';
import { walkTo } from '../../src/game/dungeon/walk';
import { playersRow } from '../../src/game/players/log';
import { playersWindowView } from '../../src/game/players/window';
import { BARE, CALM, delving } from '../support/delving';
import { library } from '../support/library';
import { openTab } from '../support/tab';

const windowOf = (tab, shown?) => playersWindowView(tab.state(), shown);

describe('a room, as the players are told of it', () => {
  test('has words for every kind of furniture that the map draws', () => {
    for (const furniture of Object.keys(library.rules('dressing').furniture))
      expect(roomLook({ furniture })).toMatch(/^a room with ./);
    expect(roomLook({ furniture: 'tables', lone: true, flooded: true })).toBe(
      'a room with water and a table',
    );
  });

  test('has neither its title nor its text, in the window, when it is shown, or in their log', async () => {
    const { tab, site, play, go, last } = await delving();
    for (const room of [1, 2, 3])
      await play(rewriteRoom(site, room, { name: 'fence’s office', note: 'A knife is under the desk.' }));
    for (const [room, headline] of [
      [1, 'A room'],
      [3, '3 orcs in a room'],
    ] as const) {
      await go(room);
      const entry = tab.rows().at(-1);
      expect(last().headline).toMatch(/fence’s office/);
      expect(playersRow(tab.state(), entry).headline).toBe(headline);
      expect(JSON.stringify([windowOf(tab), windowOf(tab, { entry })])).not.toMatch(/fence|knife/i);
    }
  });

  test('has its size and its ways out, but no secret door and no lock', async () => {
    const { tab, go } = await delving({});
    await go(1);
    expect(windowOf(tab).facing.look.slice(1)).toEqual(['30 × 30 ft', 'A door east, stairs up']);
    await go(2);
    expect(windowOf(tab).facing.look.slice(1)).toEqual(['30 × 30 ft', 'An arch east, a door west']);
    await go(3);
    expect(windowOf(tab).facing.look.slice(1)).toEqual(['30 × 30 ft', 'A door east, an arch west']);
    expect(JSON.stringify(windowOf(tab).level)).not.toMatch(/locked|secret/);
  });

  test('has no title in a walk that an earlier release stored', async () => {
    const tab = await openTab();
    await tab.restore(new Blob([readFileSync('tests/store/fixtures/campaign-format-2.json', 'utf8')]));
    const headlines = [];
    for (const { id } of sessionsOf(tab.state().records.list('sessions'), tab.state().campaign.id)) {
      await tab.store.viewSession(id);
      const walks = tab.state().entries.filter((entry) => heldIn(entry, 'visit').length > 0);
      headlines.push(...walks.map((entry) => playersRow(tab.state(), entry)?.headline));
    }
    expect(headlines).toContain('A room');
    expect(headlines.join()).not.toMatch(/lime pit|mask room|shrine|closet|kitchen|cell|shroud/i);
  });
});

describe('the referee’s own picture', () => {
  // Room 2 is 8 squares east of room 1, and room 3 is 4 squares south of room 2. Room 4 is far from them all.
  const spots = [
    { x: 10, y: 10 },
    { x: 18, y: 10 },
    { x: 18, y: 14 },
    { x: 40, y: 20 },
  ];

  async function onPicture() {
    const tab = await openTab();
    const picture = { id: 'p', width: 48, height: 30, spots };
    await tab.play(stockPicture({ level: 1, rooms: 4, picture }, 'data:image/png;base64,AAAA'), BARE);
    const site = tab.rows().at(-1).id;
    const patches = () => {
      const { frame, patches } = windowOf(tab).picture;
      return patches.map((patch) => ({ ...patch, x: patch.x + frame.x, y: patch.y + frame.y }));
    };
    return { tab, patches, go: (room) => tab.play(walkTo(site, room), CALM) };
  }

  test('is uncovered half way to the nearest room that has not been entered, and covered again by Undo', async () => {
    const { tab, patches, go } = await onPicture();
    expect(windowOf(tab).picture).toBeUndefined();
    await go(1);
    const first = { x: 6, y: 6, w: 8, h: 8 };
    expect(patches()).toEqual([first]);
    await go(2);
    expect(patches()).toEqual([first, { x: 16, y: 8, w: 4, h: 4 }]);
    await tab.store.undo();
    expect(patches()).toEqual([first]);
  });

  test('never has the number or the spot of a room that has not been entered', async () => {
    const { tab, patches, go } = await onPicture();
    const entered = [];
    for (const room of [1, 4, 3, 2]) {
      await go(room);
      entered.push(room);
      const { plan, party } = windowOf(tab).picture;
      const uncovered = [1, 2, 3, 4].filter((one) => patches().some((patch) => holds(patch, spots[one - 1])));
      expect(uncovered).toEqual(entered.toSorted());
      expect(plan.areas.map((area) => area.room)).toEqual(uncovered);
      expect(plan.areas[party].room).toBe(room);
    }
  });
});
