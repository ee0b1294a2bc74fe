import { expect, test } from 'vitest';
import { newSession } from '../../src/game/campaign/sessions';
import { allLines } from '../../src/game/core/display';
import { rerollLine, setTotal } from '../../src/game/core/revise';
import { fightInRoom } from '../../src/game/dungeon/doings';
import { changeDoor, rewriteRoom } from '../../src/game/dungeon/edits';
import { addLevel } from '../../src/game/dungeon/extend';
import { restock } from '../../src/game/dungeon/restock';
import { roomAsFound } from '../../src/game/dungeon/room-copy';
import { playersWindowView } from '../../src/game/players/window';
import { delving } from '../support/delving';
import { orcRoom } from '../support/givens';

// In this plan, room 3 has the orcs and a locked door to room 4. Room 2 has a secret door to room 5, the last.
const [LOCK, SECRET] = [2, 3];
const keyInRoom2 = { ...orcRoom(3), 'links/lock-2/key': 2 };

const linesOf = ({ tab, site }, label, id = site) =>
  allLines(tab.words({ id }).lines).flatMap((line) => (line.label === label ? line.text : []));
const leaderOf = (game) => game.tab.held({ id: game.site }, 'band').named;

test('the story heads the key, and the referee’s printed copy has it', async () => {
  const game = await delving();
  const [story] = game.tab.words({ id: game.site }).lines;
  expect(story).toMatchObject({ label: 'Story', standIn: true });
  expect(story.text).toContain(`the orc ${leaderOf(game)}`);
  expect(game.tab.copy()).toContain(leaderOf(game));
});

test('the named one speaks when the party comes in, and is named in the fight', async () => {
  const game = await delving();
  await game.go(3);
  const { name, want } = game.tab.held(game.tab.rows().at(-1), 'person');
  expect(name).toBe(leaderOf(game));
  expect(linesOf(game, 'Story')[0]).toContain(`wants ${want}.`);
  await game.play(fightInRoom(game.site, 3));
  expect(game.tab.world().fight.current.sides[0].speaker.name).toBe(name);
});

test('a fight that is begun from the key names the named one too', async () => {
  const game = await delving();
  await game.play(fightInRoom(game.site, 3));
  expect(game.tab.world().fight.current.sides[0].speaker.name).toBe(leaderOf(game));
});

test('the players are told nothing of the story', async () => {
  const game = await delving(keyInRoom2);
  await game.go(3);
  const told = JSON.stringify(playersWindowView(game.tab.state())) + game.tab.copy({ players: true });
  const secrets = ['Story', 'Leader', 'Key', 'Lock', 'Clue', 'Payoff'].flatMap((label) =>
    linesOf(game, label),
  );
  expect(secrets).toHaveLength(6);
  for (const secret of [...secrets, leaderOf(game)]) expect(told).not.toContain(secret);
});

test('a locked door says where its key is, and that the party has been there', async () => {
  const game = await delving({ ...keyInRoom2, 'room/3/monster': 6 });
  await game.go(4);
  expect(game.last().headline).toMatch(/barred/);
  expect(linesOf(game, 'Key', game.tab.rows().at(-1).id)).toEqual([
    'Its key is from room 2, where the party has been.',
  ]);
});

test('a link follows a change to its door, and comes back with the door', async () => {
  const game = await delving(keyInRoom2);
  const links = () => ['Key', 'Lock', 'Clue'].flatMap((label) => linesOf(game, label));
  const rolled = links();
  await game.play(changeDoor(game.site, LOCK, 'portcullis'));
  expect(linesOf(game, 'Lock')).toEqual(['The key to the portcullis in the east wall lies in room 2.']);
  expect(linesOf(game, 'Key')[0]).toContain('the portcullis in the east wall of room 3');
  await game.play(changeDoor(game.site, LOCK, 'secret'));
  await game.play(changeDoor(game.site, SECRET, 'locked'));
  expect(links()).toEqual([]);
  await game.play(changeDoor(game.site, LOCK, 'locked'));
  await game.play(changeDoor(game.site, SECRET, 'secret'));
  expect(links()).toEqual(rolled);
});

test('a room keeps its link when the referee rewrites it', async () => {
  const game = await delving(keyInRoom2);
  const keys = linesOf(game, 'Key');
  await game.play(rewriteRoom(game.site, 2, { note: 'A bare cell.', secret: 'None.' }));
  expect(keys).toHaveLength(1);
  expect(linesOf(game, 'Key')).toEqual(keys);
});

test('a room that the party has seen is the same room after its link is reworded', async () => {
  const game = await delving(keyInRoom2);
  await game.go(2);
  const [visit, keys] = [game.tab.rows().at(-1), linesOf(game, 'Key')];
  await game.play(rerollLine(game.site, ['room/2/_lock-2/key']));
  expect(linesOf(game, 'Key')).not.toEqual(keys);
  expect(roomAsFound(game.tab.state().view, visit)).toBeUndefined();
});

test('a restock does not bring the slain named one back', async () => {
  const game = await delving({ ...orcRoom(3), 'room/3/treasure': 6 });
  const name = leaderOf(game);
  await game.go(3);
  await game.slayOrcs();
  await game.go(1);
  await game.play(restock(game.site));
  expect(linesOf(game, 'Story')[0]).not.toContain(name);
});

test('the name passes to a group that was met in an earlier session, without changing that session', async () => {
  const game = await delving({ ...orcRoom(3), ...orcRoom(5), 'story/named': 2 });
  await game.go(3);
  const { id } = game.tab.held({ id: game.site }, 'band');
  await game.play(newSession('Second'));
  await game.play(setTotal(game.site, 'room/5/monster', 6));
  expect(game.tab.notice()).toBeUndefined();
  expect(game.tab.held({ id: game.site }, 'band')).toMatchObject({ id, named: expect.any(String) });
  const logged = game.tab.entry(game.site).asLogged.holds.find((held) => held.id === id);
  expect([logged.room, logged.named]).toEqual([3, undefined]);
});

test('each level of a dungeon has a story of its own', async () => {
  const game = await delving();
  for (let more = 0; more < 7; more++) await game.play(addLevel(game.site));
  const pasts = [...game.tab.world().dungeon.levels.keys()].map(
    (site) => linesOf(game, 'Story', site)[0].split('. ')[1],
  );
  expect(new Set(pasts).size).toBe(8);
});

test('a leader who is slain leaves the key, and a restock gives the name to nobody who is dead', async () => {
  const game = await delving({ ...orcRoom(3) });
  await game.go(3);
  const name = leaderOf(game);
  expect(linesOf(game, 'Leader')).toHaveLength(1);
  await game.slayOrcs();
  expect(linesOf(game, 'Leader')).toEqual([]);
  // The orcs' treasure is left, so their room is not restocked.
  await game.go(1);
  await game.play(restock(game.site));
  expect(game.tab.held({ id: game.site }, 'band', 'room/3/monster').named).toBeUndefined();
  expect(linesOf(game, 'Story')[0]).not.toContain(name);
});
