import { describe, expect, test } from 'vitest';
import { closeLooseEnd, newSession } from '../../src/game/campaign';
import { whereabouts } from '../../src/game/dungeon';
import { tellsOfDebt } from '../../src/game/campaign/debt-words';
import { hire } from '../../src/game/city/shopping';
import { SPENDING } from '../../src/game/city/wards';
import { deleteEntry, setTotal } from '../../src/game/core';
import {
  fetchCoins,
  giveLot,
  leaveBehind,
  partWith,
  passDaysInTown,
  purseOf,
  readJotting,
  sell,
  stashCoins,
  stashLot,
  takePart,
} from '../../src/game/ledger';
import { goHome, putPartyIn } from '../../src/game/marsh/journeys';
import { march } from '../../src/game/marsh/marching';
import { rosterOf } from '../../src/game/party';
import { addPlace } from '../../src/game/region';
import { tellRumour } from '../../src/game/rumours';
import { fetchPile, markFound } from '../../src/game/treasure';
import { meetingIn, QUIET } from '../support/givens';
import { looseEnds } from '../support/loose-ends';
import { onMap } from '../support/on-map';
import { party } from '../support/party';
import { payTyped } from '../support/paying';
import { clock } from '../support/rolls';
import { openTab } from '../support/tab';

const NONE = { gp: 0, sp: 0, cp: 0 };

describe('text under the log', () => {
  test.each([
    ['-50 gp bribe', 'spent', { gp: 50 }, 'bribe'],
    ['+200 sp reward', 'received', { sp: 200 }, 'reward'],
    ['−1,200GP: ransom', 'spent', { gp: 1200 }, 'ransom'],
    ['- 2.5 silver for eels', 'spent', { sp: 2.5 }, 'for eels'],
    ['-20 sp 2 beds', 'spent', { sp: 20 }, '2 beds'],
    ['-12 coppers', 'spent', { cp: 12 }, ''],
    ['-5 gp 3 sp room', 'spent', { gp: 5, sp: 3 }, 'room'],
    ['-5gp3sp', 'spent', { gp: 5, sp: 3 }, ''],
    ['+5 gold, 3 silver and 2 copper pieces - tips', 'received', { gp: 5, sp: 3, cp: 2 }, 'tips'],
    ['+90 gp for the 100 gp gem', 'received', { gp: 90 }, 'for the 100 gp gem'],
    ['-5 gp 3 spears', 'spent', { gp: 5 }, '3 spears'],
  ])('“%s” is a payment', (typed, flow, coins, why) =>
    expect(readJotting(typed)).toEqual({
      is: 'payment',
      payment: { flow, coins: { ...NONE, ...coins }, why },
    }),
  );

  test.each([
    ['+1 sword to Brann', { gp: 1 }],
    ['-1 to hit until dawn', { gp: 1 }],
    ['+100 xp quest', { gp: 100 }],
    ['-50', { gp: 50 }],
    ['-3 spears', { gp: 3 }],
    ['+1 silver dagger', { sp: 1 }],
    ['+2 gold rings', { gp: 2 }],
    ['+1 gold and ruby ring', { gp: 1 }],
    ['+1 silver, +2 vs undead', { sp: 1 }],
    ['+1 silver (dagger) to Brann', { sp: 1 }],
    ['+1 platinum ring', { gp: 1 }],
    ['+1 gold-hilted sword', { gp: 1 }],
  ])('“%s” is a note, which the referee can make a payment', (typed, coins) =>
    expect(readJotting(typed)).toMatchObject({
      is: 'note',
      text: typed,
      payment: { coins: { ...NONE, ...coins } },
    }),
  );

  test.each(['50 gp of orcs', '-0 nothing', '- a list item', '+3rd level', '-5 10', '-1 000 gp'])(
    '“%s” is only a note',
    (typed) => expect(readJotting(typed)).toEqual({ is: 'note', text: typed }),
  );

  test.each([
    ['+5 pp idol', /only gp, sp and cp/],
    ['-5 gp 2 electrum', /only gp, sp and cp/],
    [`+${'1'.repeat(22)} gp`, /at most 999,999,999/],
    [`-${'1'.repeat(22)}`, /at most 999,999,999/],
    ['-1.000 gp', /1,200 or 2\.5/],
    ['-2,5 gp', /1,200 or 2\.5/],
    ['-0.5 cp', /cannot be divided/],
    ['-5 gp x 3 beds', /whole sum/],
    ['-10 gp room, 5 sp food', /whole sum/],
    ['-5 gp 3 silver room', /whole sum/],
    ['-5 gp, +3 sp change', /whole sum/],
    ['-5 gp + 3 sp', /whole sum/],
    [`-5 gp ${'long '.repeat(50)}`, /at most 200 characters/],
  ])('“%s” pays nothing, and says why', (typed, fault) =>
    expect(readJotting(typed)).toEqual({ is: 'bad payment', fault: expect.stringMatching(fault) }),
  );

  test('several coins leave the purse in one payment', async () => {
    const { tab, purse } = await party(0);
    for (const typed of ['+10 gp 5 sp', '-5 gp 3 sp room']) await tab.play(payTyped(typed));
    expect([purse(), tab.headlines().at(-1)]).toEqual([{ gp: 5, sp: 2, cp: 0 }, 'Paid 5 gp, 3 sp: room']);
  });
});

describe('gems', () => {
  test('only the unsold go back when their pile is left, and none earns experience twice', async () => {
    const { tab, purse, lots, findGems, reckoning, end } = await party(1);
    const { hoard, id } = await findGems();
    await end();
    await tab.play(sell(id, 2));
    await tab.play(leaveBehind(id));
    expect([purse().gp, lots(), reckoning().gold]).toEqual([600, [], 0]);
    expect(looseEnds(tab.state())).toMatchObject([{ label: 'Left', text: expect.stringMatching(/^60 gp/) }]);
    await tab.play(newSession('Second'));
    await tab.play(takePart(hoard, id, 1));
    await tab.play(fetchPile(hoard, id));
    expect([purse().gp, lots().map(({ goods }) => goods.value), reckoning().gold]).toEqual([
      600,
      [50, 10],
      0,
    ]);
  });

  test('those that were sold earn their experience, and those that were left do not', async () => {
    const { tab, findGems, reckoning } = await party(1);
    const { id } = await findGems();
    await tab.play(sell(id, 2));
    await tab.play(leaveBehind(id));
    expect(reckoning().gold).toBe(600);
  });

  test.each([
    ['all sold', (id) => sell(id, 4), 660],
    ['given away', partWith, 0],
  ])('a pile that is %s cannot be left behind', async (_, move, gold) => {
    const { tab, purse, findGems } = await party(1);
    const { id } = await findGems();
    await tab.play(move(id));
    await tab.play(leaveBehind(id));
    expect([tab.notice(), purse().gp, looseEnds(tab.state())]).toEqual([
      expect.stringMatching(/no longer has/),
      gold,
      [],
    ]);
  });

  test('in a stash they sell only once they are fetched', async () => {
    const { tab, purse, findGems } = await party(1);
    const { id } = await findGems();
    await tab.play(stashLot(id, 'a well'));
    await tab.play(sell(id, 4));
    expect([purse().gp, tab.notice()]).toEqual([0, 'That is stashed at a well. Fetch it first.']);
    await tab.play(march('period'), QUIET);
    await tab.play(giveLot(id));
    expect(tab.notice()).toMatch(/somewhere else/);
    await tab.roll(SPENDING, { ward: 1, hours: 1 });
    await tab.play(giveLot(id));
    await tab.play(sell(id, 4));
    expect(purse().gp).toBe(660);
  });
});

test('coins that were awarded, left and fetched in parts earn only what a correction adds', async () => {
  const { tab, hoard, reckoning, end } = await party(1);
  const { id } = await hoard({ gold: 1000 });
  const pile = tab.held({ id }, 'pile').id;
  await tab.play(markFound(id));
  await end({ pot: 0 });
  for (const move of [leaveBehind(pile), takePart(id, pile, 300), fetchPile(id, pile)]) await tab.play(move);
  expect(reckoning().gold).toBe(0);
  await tab.play(setTotal(id, 'gold/number', 3000));
  expect(reckoning().gold).toBe(2000);
  await end({ pot: 0 });
  expect([reckoning().gold, ...tab.world().ledger.experience.values()]).toEqual([0, 3000]);
});

describe('a stash', () => {
  test.each([
    ['a debt', ['-100 gp'], undefined, undefined, { gp: -100 }],
    ['a debt and more silver', ['-100 gp', '+1,500 sp'], undefined, { sp: 500 }, {}],
    ['part of a gold piece', ['+10 gp'], 0.5, { sp: 5 }, { gp: 9, sp: 5 }],
  ])('from a purse with %s holds no negative coins', async (_, payments, gold, stash, left) => {
    const { tab, purse } = await party(0);
    for (const typed of payments) await tab.play(payTyped(typed));
    await tab.play(stashCoins('a well', gold));
    expect([tab.world().ledger.stashes.get('a well'), purse()]).toEqual([
      stash && { ...NONE, ...stash },
      { ...NONE, ...left },
    ]);
  });

  test('is fetched where it was made, and from afar only if the referee insists', async () => {
    const { tab, play } = await onMap();
    const purse = () => purseOf(tab.state());
    for (const move of [
      payTyped('+100 gp'),
      stashCoins('the inn'),
      putPartyIn([2, 2]),
      fetchCoins('the inn'),
    ])
      await play(move);
    expect([purse(), tab.notice()]).toEqual([0, expect.stringMatching(/somewhere else/)]);
    await tab.accept(/all the same/);
    expect(purse()).toBe(100);
    for (const move of [stashCoins('a tree'), putPartyIn([3, 3]), putPartyIn([2, 2]), fetchCoins('a tree')])
      await play(move);
    expect(purse()).toBe(100);
  });

  test('that was fetched gives nothing twice when its stashing is deleted', async () => {
    const { tab, purse } = await party(0);
    for (const move of [payTyped('+100 gp'), stashCoins('a well'), fetchCoins('a well')])
      await tab.play(move);
    await tab.play(deleteEntry(tab.rows()[1].id));
    expect([purse().gp, looseEnds(tab.state())]).toEqual([100, []]);
  });
});

describe('days in town', () => {
  test('pass in the city and a village, and in the wild only if the referee says that there is lodging', async () => {
    const { tab, play } = await onMap();
    const pass = () => play(passDaysInTown(1)).then(() => tab.world().clock.time);
    expect(await pass()).toBe(clock(6, { day: 2 }));
    await play(putPartyIn([2, 2]));
    expect([await pass(), tab.notice()]).toEqual([
      clock(6, { day: 2 }),
      expect.stringMatching(/in the wild/),
    ]);
    await tab.accept(/lodging/);
    expect(tab.rows().at(-1).display).toMatchObject({ place: 'At safe lodging', headline: '1 day of rest' });
    await play(addPlace([2, 2]));
    expect(await pass()).toBe(clock(6, { day: 4 }));
  });

  test('bring no talk of the town to lodging in the wild', async () => {
    const { tab, play } = await onMap();
    await play(putPartyIn([2, 2]));
    await play(
      (context) =>
        void context.logHidden('test', 'Factions', 'a turn', { is: 'news', text: 'Salt is dear.' }),
    );
    await play(passDaysInTown(7));
    await tab.accept(/lodging/);
    expect(tab.rows().map(({ move }) => move)).not.toContain('rollTownNews');
    await play(putPartyIn([5, 1]));
    await play(passDaysInTown(7));
    expect(tab.rows().map(({ move }) => move)).toContain('rollTownNews');
  });

  test('do not pass half a mile into the city’s hex', async () => {
    const { tab, play } = await onMap();
    await play(putPartyIn([5, 2]));
    await play(goHome(false), meetingIn(2));
    await play(passDaysInTown(1));
    expect([whereabouts(tab.state()), tab.notice()]).toEqual([
      'hex 0501, Bhakashal',
      expect.stringMatching(/in the wild/),
    ]);
  });

  test('with no map, do not pass between a march and the next time in a ward', async () => {
    const tab = await openTab();
    await tab.play(march('period'), QUIET);
    await tab.play(passDaysInTown(7));
    expect(tab.notice()).toMatch(/in the wild/);
    await tab.roll(SPENDING, { ward: 1, hours: 1 });
    await tab.play(passDaysInTown(7));
    expect(tab.headlines().at(-1)).toBe('7 days of rest');
  });
});

test('after a reload, Undo takes a hireling out of the party, and Redo brings them back', async () => {
  const names = (tab) => rosterOf(tab.state()).members.map(({ one }) => one);
  await (
    await openTab()
  ).play(hire('inn', 'The Eel', { name: 'Tam', people: 'Saan', role: 'Archer', gpAMonth: 5 }));
  const reloaded = await openTab();
  await reloaded.undo();
  expect(names(reloaded)).toEqual([]);
  const again = await openTab();
  await again.redo();
  expect(names(again)).toEqual(['Tam']);
});

describe('loose ends', () => {
  test.each([
    'owes us 50 gp',
    'Owed 50, paid 20',
    'owes 50 gp, not paid',
    'paid for the room, but owes for the wine',
    'in debt to House Omalla',
    'owes 1,000 gp; must be paid',
    'not friendly, owes a favour',
    'has not paid his debt',
    'won’t pay his debt',
    'never paid the debt',
    'owes us 50 gp. Room paid',
  ])('the note “%s” is a debt', (note) => expect(tellsOfDebt(note)).toBe(true));

  test.each([
    'paid up, no debt',
    'owes us nothing',
    'doesn’t owe anything',
    'no longer owes us',
    'Owed 50 gp. Paid.',
    'owes 50 gp (repaid in full)',
    'debt settled',
    'paid his debt',
    'paid what he owed',
    'debt-free',
    'a fine fellow',
  ])('the note “%s” is no debt', (note) => expect(tellsOfDebt(note)).toBe(false));

  test('a rumour that is closed by hand stays closed in later sessions, and Undo opens it', async () => {
    const { tab, hoard } = await party(0);
    await hoard({ gold: 1000 });
    await tab.play(tellRumour('Oku'));
    const [rumour] = looseEnds(tab.state());
    await tab.play(closeLooseEnd(rumour));
    await tab.undo();
    expect(looseEnds(tab.state())).toMatchObject([{ label: 'Rumour' }]);
    await tab.redo();
    for (const name of ['Two', 'Three', 'Four']) await tab.play(newSession(name));
    expect(looseEnds((await openTab()).state())).toEqual([]);
  });
});
