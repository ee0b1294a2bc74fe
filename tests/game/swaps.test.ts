import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasMoved } from '../../src/engine/revise';
import { game } from '../../src/game';
import { differs } from '../../src/game/campaign/recover';
import { currentDisplay } from '../../src/game/core/current-display';
import { campaignsIn } from '../../src/game/core/merge/campaign-data';
import { copiedCampaign } from '../../src/game/core/merge/new-ids';
import { STORES } from '../../src/game/core/record-kinds';
import { faultIn } from '../../src/game/core/unreadable';
import { roomAsFound } from '../../src/game/dungeon/room-copy';
import { ledgerOf } from '../../src/game/ledger/ledger';
import { summaryOf } from '../../src/game/ledger/summary';
import { InMemoryGame } from '../support/in-memory-game';
import { library } from '../support/library';
import { ANYTHING, evening, lawOf, PLAYING, playOut, TRAVELLING } from './evenings';
import { restore } from '../support/restore';

// The law of swaps: after any swaps of backups both sides agree, nothing multiplies, and every campaign is
// one that somebody could have played.

const law = lawOf(Number(process.env.SWAP_RUNS ?? 40));

const byId = (records) => Object.fromEntries(records.map((record) => [record.id, record]));

/** A copy of a campaign keeps the first half of each id. */
const withoutIdEndings = (value) =>
  JSON.stringify(value, (_, part) => (part instanceof Map || part instanceof Set ? [...part] : part)).replace(
    /(?<=[0-9a-f]{8}(-[0-9a-f]{4}){2})-[0-9a-f]{4}-[0-9a-f]{12}/g,
    '',
  );

/** All that a machine holds, and the other versions that it offers. */
function holdings(top) {
  const { campaigns, sessions, things, entries, rolls, versions } = top.backup();
  const offered = versions.filter((version) => top.whole(() => differs(top.memory, version)));
  const dice = rolls.filter(({ id }) => top.memory.peek('entries', id));
  return [campaigns, sessions, things, entries, dice, offered].map(byId);
}

/** These facts move the clock, the party or money, or wound somebody. No order of them may be invented. */
const DEEDS = `clock at journey below explored took left paid stashed sold gone awarded hurt condition
  fightBegan round fightEnded`.split(/\s+/);

const lineOf = (top, campaign) =>
  withoutIdEndings(
    top
      .whole(() => top.memory.history(campaign))
      .filter(({ deleted }) => !deleted || deleted === 'retired')
      .flatMap(({ facts }) => facts.filter(({ is }) => DEEDS.includes(is))),
  );

const campaignsOf = (top) => top.memory.list('campaigns').map(({ id }) => id);

function machines(seed, shared, count) {
  const first = new InMemoryGame(`first ${seed}`);
  playOut(first, shared);
  return Array.from({ length: count }, (_, index) => {
    const top = new InMemoryGame(`${index} ${seed}`, first.clock);
    top.play(restore(first.backup()));
    top.done = [];
    return top;
  });
}

function takeIn(top, backup) {
  top.play(restore(backup));
  top.done = [];
}

function swap(a, b) {
  const [ours, theirs] = [a.backup(), b.backup()];
  takeIn(a, theirs);
  takeIn(b, ours);
}

const step = fc.record({
  side: fc.nat(1),
  deeds: evening(ANYTHING, 6),
  /** This is how many of the deeds are then undone. */
  undone: fc.constantFrom(0, 0, 1, 6),
  /** The other side does the same, with the same choices but its own dice. */
  isEchoed: fc.constantFrom(false, false, true),
  then: fc.constantFrom('nothing', 'nothing', 'send', 'send an old backup', 'swap', 'open another'),
  n: fc.nat(100),
});

test(
  'after any swaps both sides agree, nothing multiplies, and every campaign was played by somebody',
  () =>
    law(evening(), fc.array(step, { minLength: 3, maxLength: 9 }), (seed, shared, steps) => {
      const tops = machines(seed, shared, 2);
      const [a, b] = tops;
      const played = new Set([lineOf(a, a.campaign)]);
      const backups = tops.map((top) => [top.backup()]);
      const expectOnlyPlayedLines = () => {
        for (const top of tops)
          for (const id of campaignsOf(top)) expect(played.has(lineOf(top, id))).toBe(true);
      };
      let evenings = 0;
      for (const { side, deeds, undone, isEchoed, then, n } of steps) {
        const [top, other] = [tops[side], tops[1 - side]];
        for (const one of isEchoed ? tops : [top]) {
          playOut(one, deeds);
          for (let left = one === top ? undone : 0; left > 0 && one.done.length > 0; left--) one.undo();
          played.add(lineOf(one, one.campaign));
          evenings++;
        }
        backups[side].push(top.backup());
        if (then === 'send') takeIn(other, top.backup());
        if (then === 'send an old backup') takeIn(other, backups[side][n % backups[side].length]);
        if (then === 'swap') swap(a, b);
        if (then === 'open another')
          Object.assign(top, { campaign: campaignsOf(top)[n % campaignsOf(top).length], done: [] });
        expectOnlyPlayedLines();
      }

      swap(a, b);
      expectOnlyPlayedLines();
      const agreed = holdings(a);
      expect(holdings(b)).toEqual(agreed);
      swap(a, b);
      expect([holdings(a), holdings(b)]).toEqual([agreed, agreed]);

      expect(campaignsOf(a).length).toBeLessThanOrEqual(evenings);
      const names = a.memory.list('campaigns').map(({ name }) => name);
      expect(names).toEqual([...new Set(names)]);
      for (a.campaign of campaignsOf(a)) {
        const piles = summaryOf(a.world, a.history).taken.map(({ id }) => id);
        expect(piles).toEqual([...new Set(piles)]);
      }
    }),
  600_000,
);

test('restoring any of a machine’s own older backups changes no entry, whatever was undone or redone', () =>
  law(fc.array(step, { minLength: 4, maxLength: 10 }), (seed, steps) => {
    const top = new InMemoryGame(`${seed}`);
    const backups = [];
    for (const { deeds, undone, isEchoed } of steps) {
      playOut(top, deeds, ANYTHING, () => backups.push(top.backup()));
      for (let left = undone; left > 0 && top.done.length > 0; left--) top.undo();
      if (isEchoed && undone > 0 && top.undone.length > 0) top.redo();
    }
    const records = () => holdings(top).slice(0, 5);
    const before = records();
    for (const backup of backups) takeIn(top, backup);
    expect(records()).toEqual(before);
  }));

test('what only adds is merged into one campaign, whatever the other side has played, and in any order', () => {
  const { hoard, key, building, nameBuilding, marsh } = PLAYING;
  const adding = { hoard, key, building, nameBuilding, marsh, note: TRAVELLING.note };
  law(evening(), evening(), evening(adding, 10), evening(adding, 10), (seed, shared, play, ...prepared) => {
    const tops = machines(seed, shared, 3);
    const [player, ...others] = tops;
    playOut(player, play);
    // An even number declines any offer, such as one to put the party where the roll was.
    const declining = (deeds) => deeds.map(([name, n]) => [name, n * 2]);
    others.forEach((top, index) => playOut(top, declining(prepared[index]), adding));
    const [one, other] = [tops, [others[1], player, others[0], player, others[1]]].map((order) => {
      const top = new InMemoryGame('merger', player.clock);
      for (const from of order) takeIn(top, from.backup());
      return top;
    });
    expect(holdings(other)).toEqual(holdings(one));
    expect([campaignsOf(one), lineOf(one, one.campaign)]).toEqual([
      [player.campaign],
      lineOf(player, player.campaign),
    ]);
    const ids = (top) => top.history.map(({ id }) => id);
    expect(new Set(ids(one))).toEqual(new Set(tops.flatMap(ids)));
  });
});

test('a line that is kept as a campaign of its own is whole: its world, its words and its dice', () =>
  law(evening(ANYTHING, 80), (seed, deeds) => {
    const top = new InMemoryGame(`${seed}`);
    playOut(top, deeds);
    const [data] = campaignsIn(game, top.backup());
    const copy = copiedCampaign(data, '00000000-0000-4000-8123-456789abcdef');
    const lists = STORES.map((store) => [store, [...(copy[store]?.values() ?? [])]]);
    const backup = { ...Object.fromEntries(lists), campaigns: [copy.campaign], made: 0 };
    const other = new InMemoryGame('other');
    takeIn(other, backup);

    const shown = (one) =>
      withoutIdEndings([
        one.world,
        ledgerOf(one.world),
        one.rows.map((entry) => [currentDisplay(one.view, entry), roomAsFound(one.view, entry)]),
        one
          .backup()
          .rolls.map((roll) => [roll.id, hasMoved(library, roll)])
          .sort(),
      ]);
    expect(shown(other)).toEqual(shown(top));
    for (const store of STORES)
      for (const record of backup[store]) {
        expect(top.memory.peek(store, record.id)).toBeUndefined();
        expect(faultIn(game.recordKinds[store].schema, record)).toBeUndefined();
      }
  }));
