import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game } from '../../src/game';
import { deleteSession, newSession } from '../../src/game/campaign/sessions';
import { currentDisplay } from '../../src/game/core/current-display';
import { allLines } from '../../src/game/core/display';
import { STORES } from '../../src/game/core/record-kinds';
import { faultIn } from '../../src/game/core/unreadable';
import { deleteEntry } from '../../src/game/core/remove';
import { rerollLine } from '../../src/game/core/revise';
import { summaryOf } from '../../src/game/ledger/summary';
import { lastJourney } from '../../src/game/party/location';
import { InMemoryGame } from '../support/in-memory-game';
import { ANYTHING, CHANGING, evening, FIGHTING, lawOf, PLAYING, playOut, TRAVELLING } from './evenings';

const law = lawOf(60);

/** The world holds each level's entry, whose stamp says when it was last written and not what it holds. */
const withoutStamps = (world) => ({
  ...world,
  dungeon: {
    ...world.dungeon,
    levels: new Map(
      [...world.dungeon.levels].map(([site, level]) => [
        site,
        { ...level, entry: { ...level.entry, stamp: 0, undo: undefined } },
      ]),
    ),
  },
});

test('1. undoing any run of moves restores the world exactly, and redo restores it again', () =>
  law(evening(), evening(), (seed, first, run) => {
    const top = new InMemoryGame(`${seed}`);
    const standing = () => ({
      world: withoutStamps(top.world),
      log: top.rows.map((entry) => [currentDisplay(top.view, entry), top.memory.peek('rolls', entry.id)]),
      records: ['campaigns', 'sessions', 'things'].map((store) =>
        top.memory
          .list(store)
          .flatMap((record) => (record.deleted ? [] : { ...record, stamps: 0, undos: undefined })),
      ),
    });
    playOut(top, first);
    const before = standing();
    top.done = [];
    playOut(top, run);
    const after = standing();
    while (top.done.length > 0) top.undo();
    expect(standing()).toEqual(before);
    while (top.undone.length > 0) top.redo();
    expect(standing()).toEqual(after);
  }));

test('2. the clock, the mile on the route and the miles in the log agree, and each period is checked once', () => {
  const deeds = { ...TRAVELLING, ...CHANGING };
  law(evening(deeds, 50), (seed, run) => {
    const top = new InMemoryGame(`${seed}`);
    playOut(top, run, deeds, () => {
      // Worked out from the dice of the log's marches, apart from their facts.
      const marches = top.rows
        .map(({ id }) => top.memory.peek('rolls', id))
        .filter((made) => made?.roller === 'travel');
      const stretches = marches.flatMap(({ result }) => result.stretches);
      const [{ time }, journey] = [top.world.clock, lastJourney(top.world)];
      expect([360, ...stretches.map(({ to }) => to)]).toEqual([...stretches.map(({ from }) => from), time]);
      const periods = stretches.map(({ from }) => Math.floor(from / 360));
      const checked = marches.flatMap(({ result, throws }) =>
        result.stretches.filter(({ path }) => throws.some((made) => made.path === `${path}/check`)),
      );
      expect(checked.map(({ from }) => Math.floor(from / 360))).toEqual([...new Set(periods)]);
      const miles = (all) => all.reduce((sum, { result }) => sum + result.miles, 0);
      expect(summaryOf(top.world, top.history).miles).toBeCloseTo(miles(marches));
      if (!journey) return;
      const behind = journey.legs
        .slice(0, journey.leg)
        .reduce((sum, { hexes }) => sum + hexes * 6, journey.miles);
      expect(behind).toBeCloseTo(miles(marches.filter(({ inputs }) => inputs.route?.id === journey.id)));
    });
  });
});

test('3. a session’s summary is what happened in it, whatever is rerolled or deleted in other sessions', () => {
  const deeds = { ...PLAYING, ...TRAVELLING, ...FIGHTING, session: () => undefined };
  law(evening(deeds), evening(deeds), evening(deeds), fc.boolean(), (seed, one, two, three, keepsWorld) => {
    const top = new InMemoryGame(`${seed}`);
    const inPlay = () => top.memory.get('campaigns', top.campaign).session;
    const first = inPlay();
    playOut(top, one, deeds);
    top.play(newSession('Second'));
    const second = inPlay();
    playOut(top, two, deeds);
    top.play(newSession('Third'));
    // Saying that something was left behind after all is a correction of its find, wherever that is.
    playOut(top, three, { ...deeds, leave: () => undefined });
    const summary = () => summaryOf(top.world, top.memory.session(second));
    const before = summary();
    for (const { id, display, session } of top.rows) {
      const paths = display.lines.map(({ path }) => path);
      if (session !== second && top.memory.peek('rolls', id)) top.play(rerollLine(id, paths));
    }
    expect(summary()).toEqual(before);
    for (const { id, session } of top.rows.toReversed()) if (session === inPlay()) top.play(deleteEntry(id));
    top.play(deleteSession(first, keepsWorld));
    expect(summary()).toEqual(before);
  });
});

test('all that any evening writes can be read again, and holds nothing twice', () =>
  law(evening(ANYTHING, 60), (seed, run) => {
    const top = new InMemoryGame(`${seed}`);
    playOut(top, run);
    const backup = JSON.parse(JSON.stringify(top.backup()));
    expect(
      STORES.flatMap((store) =>
        backup[store].flatMap((one) => faultIn(game.recordKinds[store].schema, one) ?? []),
      ),
    ).toEqual([]);
    for (const { holds, display } of top.rows) {
      expect(new Set(holds.map(({ id }) => id)).size).toBe(holds.length);
      const paths = new Set(['', ...allLines(display.lines).map(({ path }) => path)]);
      expect(holds.filter(({ path, hitPoints }) => !paths.has(path) && hitPoints?.length !== 0)).toEqual([]);
    }
  }));
