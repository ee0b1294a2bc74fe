import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { game } from '../../src/game';
import { differs } from '../../src/game/campaign/recover';
import { restore } from '../../src/game/campaign/restore';
import { deleteSession, newSession } from '../../src/game/campaign/sessions';
import { currentDisplay } from '../../src/game/core/current-display';
import { allLines } from '../../src/game/core/display';
import { factsIn } from '../../src/game/core/facts';
import { faultIn, STORES } from '../../src/game/core/record-kinds';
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
        { ...level, entry: { ...level.entry, stamp: 0 } },
      ]),
    ),
  },
});

const byId = (records) => Object.fromEntries(records.map((record) => [record.id, record]));

/** All that a machine holds, and the other versions that it offers. */
function holdings(top) {
  const { campaigns, sessions, things, entries, versions } = top.backup();
  const rolls = entries.flatMap(({ id }) => top.memory.peek('rolls', id) ?? []);
  const offered = versions.filter((version) => top.whole(() => differs(top.memory, version)));
  return { world: top.world, records: [campaigns, sessions, things, entries, rolls, offered].map(byId) };
}

/** Machines that share a first evening, and then each play on. */
function machines(seed, shared, evenings) {
  const first = new InMemoryGame(`first ${seed}`);
  playOut(first, shared);
  return evenings.map((deeds, index) => {
    const top = new InMemoryGame(`${index} ${seed}`, first.clock);
    top.play(restore(first.backup()));
    playOut(top, deeds);
    return top;
  });
}

function mergedFrom(tops) {
  const top = new InMemoryGame('merger', tops[0].clock);
  for (const other of tops) top.play(restore(other.backup()));
  return top;
}

describe('1. merging', () => {
  const short = evening(ANYTHING, 20);

  test('is idempotent, and its order does not matter', () =>
    law(short, short, short, short, (seed, shared, ...own) => {
      const [a, b, c] = machines(seed, shared, own);
      const merged = holdings(mergedFrom([a, b, c]));
      expect(holdings(mergedFrom([c, a, b]))).toEqual(merged);
      expect(holdings(mergedFrom([b, c, b, a, c, a]))).toEqual(merged);
    }));

  test('leaves two machines that swap backups agreeing, with each thing counted once', () =>
    law(evening(), short, short, (seed, shared, ...own) => {
      const [a, b] = machines(seed, shared, own);
      const swap = () => {
        const [ours, theirs] = [a.backup(), b.backup()];
        a.play(restore(theirs));
        b.play(restore(ours));
      };
      swap();
      const agreed = holdings(a);
      for (let more = 0; more < 2; more++, swap())
        expect([holdings(a), holdings(b)]).toEqual([agreed, agreed]);
      const piles = summaryOf(a.world, a.history).taken.map(({ id }) => id);
      expect(piles).toEqual([...new Set(piles)]);
      // Two walks into one room are two walks, though its monster is met in only the first.
      const followed = a.rows
        .filter(({ move }) => move !== 'delve')
        .flatMap((entry) => factsIn(entry, 'followed').map(({ kind, holding }) => kind + holding));
      expect(followed).toEqual([...new Set(followed)]);
    }));
});

test('2. undoing any run of moves restores the world exactly, and redo restores it again', () =>
  law(evening(), evening(), (seed, first, run) => {
    const top = new InMemoryGame(`${seed}`);
    const standing = () => ({
      world: withoutStamps(top.world),
      log: top.rows.map((entry) => [currentDisplay(top.view, entry), top.memory.peek('rolls', entry.id)]),
      records: ['campaigns', 'sessions', 'things'].map((store) =>
        top.memory.list(store).flatMap((record) => (record.deleted ? [] : { ...record, stamps: 0 })),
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

test('3. the clock, the mile on the route and the miles in the log agree, and each period is checked once', () => {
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

test('4. a session’s summary is what happened in it, whatever is rerolled or deleted in other sessions', () => {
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
