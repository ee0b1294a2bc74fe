import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newSession } from '../../src/game/campaign/sessions';
import { buy, hire } from '../../src/game/city/shopping';
import { SPENDING } from '../../src/game/city/wards';
import { deleteEntry } from '../../src/game/core/remove';
import { rerollLine, setTotal } from '../../src/game/core/revise';
import { changeSettings } from '../../src/game/core/start-play';
import { KEY } from '../../src/game/dungeon/keys';
import { beginFight } from '../../src/game/fight/begin';
import { readOrder } from '../../src/game/fight/orders/read-order';
import { fightStatusOf } from '../../src/game/fight/status';
import { takePart, takeWhatWeCan, whatToDrop } from '../../src/game/ledger/carrying';

import { ledgerOf } from '../../src/game/ledger/ledger';
import { oldFinds, sell } from '../../src/game/ledger/lots';
import { purseOf } from '../../src/game/ledger/purse';
import { setRecap } from '../../src/game/ledger/award';
import { DAYS_IN_TOWN } from '../../src/game/ledger/town';
import { editMember } from '../../src/game/party/members';
import { wound } from '../../src/game/party/wounds';
import { draftRecap } from '../../src/game/players/recap';
import { playersWindowView } from '../../src/game/players/window';
import { fetchPile, identify, markFound } from '../../src/game/treasure/finds';
import { HOARD } from '../../src/game/treasure/hoards';
import { coins, MAP, orcRoom } from '../support/givens';
import { InMemoryGame } from '../support/in-memory-game';
import { looseEnds, stillToBeFound } from '../support/loose-ends';
import { clock } from '../support/rolls';
import { openTab } from '../support/tab';
import { CHANGING, DEALING, evening, PLAYING, playOut } from './evenings';
import { party } from '../support/party';
import { payTyped } from '../support/paying';

test('a payment makes change, and overspending warns and is allowed', async () => {
  const { tab, purse } = await party(0);
  await tab.play(payTyped('+10 gp'));
  await tab.play(payTyped('-3 sp eels'));
  expect([purse(), tab.notice()]).toEqual([{ gp: 9, sp: 7, cp: 0 }, undefined]);
  await tab.play(payTyped('-50 gp bribe'));
  expect([purseOf(tab.state()), tab.notice()]).toEqual([
    -40.3,
    expect.stringMatching(/^The purse is 40.3 gp short/),
  ]);
  expect(looseEnds(tab.state())).toMatchObject([{ label: 'Debt' }]);
});

test('what can be carried is the best for its weight, and the rest is there another day, once', async () => {
  const { tab, purse, hoard } = await party(2);
  const { id } = await hoard({ copper: 8000, silver: 6000, gold: 3000 });
  // At 3″ each bears 3,000, less 500 of gear.
  await tab.play(takeWhatWeCan(id, '', 3));
  expect(purse()).toEqual({ gp: 3000, sp: 2000, cp: 0 });
  await tab.play(takeWhatWeCan(id, '', 3));
  expect(tab.notice()).toMatch(/no more/);
  expect(looseEnds(tab.state())).toMatchObject([{ label: 'Left', text: expect.stringMatching(/^560 gp/) }]);
  await tab.play(newSession('Second'));
  const silver = tab.held({ id }, 'pile', 'silver').id;
  await tab.play(takePart(id, silver, 1000));
  for (let twice = 0; twice < 2; twice++) await tab.play(fetchPile(id, silver));
  expect([purse().sp, tab.summary()['Treasure found']]).toEqual([6000, '4,000 sp. In all, 400 gp.']);
});

test('load slows nobody until it is switched on, says what to drop, and is eased by a mule', async () => {
  const { tab, hoard } = await party(4);
  const move = () => tab.state().settings.party.move;
  await tab.play(markFound((await hoard({ copper: 1000, gold: 2000 })).id));
  expect(move()).toBe(12);
  await tab.play(changeSettings('load', { countsLoad: true }));
  // 750 each on top of 500 is over 1,000, and within 1,500.
  expect(move()).toBe(6);
  expect(whatToDrop({ ...tab.state(), things: tab.state().records.list('things') })).toBe(
    'Drop 1,000 cp to move at 9″.',
  );
  await tab.play(changeSettings('mules', { mules: 1 }));
  expect(move()).toBe(12);
  await tab.play(changeSettings('move', { move: 9 }));
  expect(move()).toBe(9);
});

test('the players learn a gem’s worth when it is appraised, and its price follows a sale into the purse', async () => {
  const { tab, purse, lots } = await party(1);
  let entry;
  do entry = await tab.roll(HOARD, { type: 'I' }, { gems: 1, 'gems/number': 4, jewellery: 100, magic: 100 });
  while (new Set(tab.held(entry, 'pile').goods.each).size < 2);
  await tab.play(markFound(entry.id));
  const [{ id, goods }] = lots();
  const theirs = () => tab.copy({ players: true }) + JSON.stringify(playersWindowView(tab.state()));
  expect(theirs()).toMatch(/4 gems/);
  expect(theirs()).not.toMatch(/\d gp/);
  await tab.play(identify(id, true));
  expect(theirs()).toContain(`${goods.value.toLocaleString('en')} gp`);
  await tab.play(sell(id, 1));
  expect([purse().gp, lots()[0].goods.count]).toEqual([Math.max(...goods.each), 3]);
  for (let twice = 0; twice < 2; twice++) await tab.play(sell(id, 9));
  expect([purse().gp, lots()]).toEqual([goods.value, []]);
});

test('days in town heal 1d3 each, and pay upkeep and a thirtieth of a wage', async () => {
  const { tab, members, purse } = await party(2, { hp: 10 });
  await tab.play(payTyped('+100 gp'));
  for (let twice = 0; twice < 2; twice++)
    await tab.play(hire('inn', 'The Eel', { name: 'Tam', people: 'Saan', role: 'Archer', gpAMonth: 5 }));
  await tab.play(wound({ member: members()[0].id }, 9));
  await tab.roll(DAYS_IN_TOWN, { days: 3 }, { 'healing/1/1': 1, 'healing/1/2': 3, 'healing/1/3': 2 });
  expect([
    tab.world().clock.time,
    tab.world().creatures.damage.get(members()[0].id),
    members().length,
  ]).toEqual([clock(6, { day: 4 }), 3, 3]);
  expect(purse()).toEqual({ gp: 93, sp: 5, cp: 0 });
});

test('five characters and a hireling split 2,750 gp at 500 a share, and nothing is awarded twice', async () => {
  const { tab, members, purse, hoard, reckoning, end } = await party(6);
  await tab.play(editMember(members()[5].id, { role: 'hireling' }));
  await tab.play(markFound((await hoard({ gold: 3000 })).id));
  await tab.play(payTyped('-247 gp'));
  // 3,000 among six is 500, of which the hireling keeps half.
  expect(reckoning().parts.map(({ experience, share }) => [experience, share])).toEqual([
    ...Array(5).fill([500, 500]),
    [250, 250],
  ]);
  await end();
  expect([purse().gp, reckoning().total]).toEqual([3, 0]);
  await end({ pot: 0 });
  await tab.play(setRecap(tab.state().session.id, 'They lived.'));
  expect([...tab.world().ledger.experience.values()]).toEqual([500, 500, 500, 500, 500, 250]);
  expect(tab.copy()).toMatch(/They lived\.[^]*Experience and shares[^]*## Day 1/);
});

test('experience is for foes beaten and gold made safe; what is held back, or corrected upward, is due later', async () => {
  const { tab, hoard, reckoning, end } = await party(1);
  const key = await tab.roll(KEY, { level: 1, rooms: 1 }, orcRoom());
  await tab.play(beginFight(key.id, tab.held(key, 'band').id));
  for (const order of ['1-3 9', 'end']) await tab.play(readOrder(order, fightStatusOf(tab.state())).move);
  const { id } = await hoard({ gold: 1000 });
  await tab.play(markFound(id));
  const safe = { [tab.rows().at(-1).id]: false };
  // Three foes of 1 HD, at 10 each.
  expect(reckoning({ safe, award: 5 })).toMatchObject({ foes: 30, gold: 0, total: 35 });
  await end({ safe, pot: 0 });
  expect(tab.rows().at(-1).display.lines[0].text).toBe('30 for foes');
  await tab.play(newSession('Second'));
  await tab.play(setTotal(id, 'gold/number', 2000));
  expect(reckoning()).toMatchObject({ foes: 0, gold: 2000 });
});

test('a found hoard is no longer to be found, and its map is a loose end that opens it', async () => {
  const tab = await openTab();
  const { id } = await tab.roll(HOARD, { type: 'I' }, MAP);
  expect(stillToBeFound(tab.state())).toMatchObject([{ id }]);
  await tab.play(markFound(id));
  expect(stillToBeFound(tab.state())).toEqual([]);
  expect(looseEnds(tab.state())).toMatchObject([{ label: 'Map', at: { id } }]);
  await tab.play(deleteEntry(id));
  expect(looseEnds(tab.state())).toMatchObject([{ label: 'Map', at: { id: tab.rows()[0].id } }]);
});

test('a gem from format 1 that has been sold leaves nothing to clear', async () => {
  const tab = await openTab();
  const gems = { ...coins({}), gems: 1, 'gems/number': 1 };
  const pile = tab.held(await tab.roll(HOARD, { type: 'B' }, gems), 'pile');
  await tab.play((context) =>
    context.logHidden('find', 'Ledger', 'an old find', { is: 'took', pile, isOld: true }),
  );
  expect(oldFinds(tab.world())).toMatchObject([{ id: pile.id }]);
  await tab.play(sell(pile.id, 1));
  expect(oldFinds(tab.world())).toEqual([]);
});

const { hoard: rolling, find, leave, fetch, member, session } = PLAYING;
const DEEDS = { rolling, find, findMore: find, leave, fetch, member, session, ...CHANGING, ...DEALING };

test('over random evenings, what was taken and received is what is held, spent, stashed and shared, to the copper', () => {
  const copper = ({ gp, sp, cp }) => gp * 50 + sp * 5 + cp;
  const total = (numbers) => numbers.reduce((all, number) => all + number, 0);
  fc.assert(
    fc.property(fc.nat(), evening(DEEDS, 50), (seed, run) => {
      const top = new InMemoryGame(`${seed}`);
      playOut(top, run, DEEDS);
      const { world } = top;
      const { purse, lots, accounts } = ledgerOf(world);
      // Worked out here from the takings and the log's own payments, not from the ledger's accounts.
      const facts = top.history.filter(({ deleted }) => !deleted).flatMap((entry) => entry.facts);
      const paid = (flow) =>
        total(
          facts.filter((fact) => fact.is === 'paid' && fact.flow === flow).map((fact) => copper(fact.coins)),
        );
      const stashes = new Map();
      for (const { is, place, coins } of facts) {
        if (is === 'stashed') stashes.set(place, (stashes.get(place) ?? 0) + copper(coins));
        if (is === 'fetched') stashes.delete(place);
      }
      const stashed = total([...stashes.values()]);
      expect([...world.ledger.stashes.values()].flatMap(Object.values).filter((count) => count < 0)).toEqual(
        [],
      );
      const taken = total(
        [...world.treasure.taken.values()].map(({ goods }) => Math.round(goods.value * 50)),
      );
      const prices = [...world.treasure.taken.keys()].flatMap(
        (id) => world.ledger.fates.get(id)?.price ?? [],
      );
      const stones = (total(lots.map(({ goods }) => goods.value)) + accounts.spent.stones) * 50;
      expect(copper(purse) + stones + paid('spent') + stashed + paid('shared')).toBe(
        taken + paid('received') + total(prices.map(copper)),
      );
      expect(Object.values(purse).every(Number.isInteger)).toBe(true);
    }),
    { seed: Number(process.env.DICE_SEED ?? 1), numRuns: 80, endOnFailure: true },
  );
}, 120_000);

test('rerolling or deleting what was found says what becomes of it', async () => {
  const { tab, purse, hoard, end } = await party(1);
  const { id } = await hoard({ gold: 3000 });
  await tab.play(markFound(id));
  const find = tab.rows().at(-1);
  await tab.play(rerollLine(id, ['gold']));
  expect([purse().gp, tab.notice()]).toEqual([3000, expect.stringMatching(/took stays in the ledger/)]);
  await end();
  await tab.play(deleteEntry(find.id));
  expect(tab.notice()).toMatch(/leaves the ledger, though the experience and shares given for it stand/);
});

test('a recap runs to the end of a rest, and a purchase made twice is one line on paper', async () => {
  const { tab, hoard } = await party(1);
  await tab.play(markFound((await hoard({ gold: 3000 })).id));
  for (let time = 0; time < 2; time++) await tab.play(buy('The Eel', { name: 'Rope', gp: 1 }, true));
  await tab.roll(SPENDING, { ward: 1, hours: 1 });
  await tab.roll(DAYS_IN_TOWN, { days: 7 });
  expect(tab.copy()).toContain('Bought: rope, 1 gp (×2)');
  expect(draftRecap(tab.state().view, tab.state().entries)).toMatch(/^From Day 1 to Day 8, the party/);
});
