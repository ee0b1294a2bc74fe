// Campaigns that are played in Node with given dice, and then restored through the page,
// and ways to see what the players are told of them.
import { expect, type Page } from '@playwright/test';
import { blankRegion } from '../../src/engine/region';
import { newSession } from '../../src/game/campaign';
import { FORMAT } from '../../src/game/core/format';
import { roll } from '../../src/game/core/rolls';
import { LEVEL, walkTo } from '../../src/game/dungeon';
import { addNote } from '../../src/game/log/notes';
import { addMember, editMember, rosterOf } from '../../src/game/party';
import { layMap } from '../../src/game/region';
import { WEATHER } from '../../src/game/weather/moves';
import { ORC, orcRoom } from '../support/givens';
import { InMemoryGame } from '../support/in-memory-game';
import { under } from '../support/rolls';
import { button, closeDialog, openDialog, region, restore, select } from './controls';

export const SEED = Number(process.env.DICE_SEED ?? 0);

const EMPTY = (room: number) => under(`room/${room}`, { monster: 6, treasure: 6, trap: 6, trick: 6 });

/** Four orcs of 4 hit points, and 400 sp. */
export const ORCS = (room: number) => ({
  ...orcRoom(room),
  ...under(`room/${room}/${ORC}`, { number: 4, 'hp/4': 4 }),
});

/** Three rooms in a row, with the stairs up in the first and a secret door before the third. */
const PLAN = {
  areas: [1, 2, 3].map((room) => ({ x: (room - 1) * 4, y: 0, w: 3, h: 3, room })),
  doors: [
    { x: 3, y: 1, between: [0, 1], kind: 'door' },
    { x: 7, y: 1, between: [1, 2], kind: 'secret' },
  ],
  stairs: [{ x: 0, y: 0, area: 0, way: 'up' }],
};

export class Scene extends InMemoryGame {
  constructor() {
    super(`scene ${SEED}`, { now: Date.UTC(2025, 0, 1) });
  }

  /** Returns the new entry's id. */
  roll(definition, request?, given?) {
    this.play(roll(definition, request), given);
    return this.history.findLast(({ move }) => move === definition.name).id;
  }

  /** Rooms are empty unless `given` fills them. */
  dungeon(name: string, given = {}) {
    const request = { name, level: 1, rooms: 3, plan: PLAN };
    return this.roll(LEVEL, request, { ...EMPTY(1), ...EMPTY(2), ...EMPTY(3), ...given });
  }

  /** Meets no wandering monster on the way. */
  walk(site: string, room: number) {
    this.play(walkTo(site, room), { 'turn/1/check': 1, 'turn/2/check': 1 });
  }

  /** Each has AC 4 and 20 hit points. */
  enlist(...names: string[]) {
    for (const name of names) {
      this.play(addMember());
      this.play(editMember(rosterOf(this.view).members.at(-1).key, { name, ac: 4, hp: 20 }));
    }
  }

  /** Fair weather over one row of nine marsh hexes, with the party at the city in 0101. */
  marsh() {
    this.roll(WEATHER, {}, { weather: 1 });
    this.play(layMap({ ...blankRegion({ columns: 9, rows: 1 }), city: [1, 1], cityName: 'Port' }));
  }

  /** Starts more sessions, with a note in each. Three put all that came before out of a reloaded page's memory. */
  age(sessions = 3) {
    for (let left = sessions; left > 0; left--) {
      this.play(newSession(`Session ${this.memory.list('sessions').length + 1}`));
      this.play(addNote('Nothing much happened'));
    }
  }

  async open(page: Page) {
    const text = JSON.stringify({ app: 'referee-screen', format: FORMAT, ...this.backup() });
    await restore(page, { name: 'scene.json', text });
  }
}

export const room = (page: Page, number: number) =>
  button(region(page, 'Map'), new RegExp(`^Room ${number},`));

export async function openPlayersWindow(page: Page) {
  const [players] = await Promise.all([page.waitForEvent('popup'), button(page, 'Players’ window').click()]);
  return players;
}

export async function playersCopy(page) {
  const preview = await openDialog(page, 'Print options');
  await select(preview, 'Copy').selectOption('players');
  await expect(preview).toContainText('It holds only what the players have seen or found.');
  const text = await preview.getByRole('document').innerText();
  await closeDialog(page);
  return text;
}
