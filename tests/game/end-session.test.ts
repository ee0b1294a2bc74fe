import { afterEach, describe, expect, test, vi } from 'vitest';
import { newSession, setDayPlayed } from '../../src/game/campaign';
import { SPENDING } from '../../src/game/city/wards';
import { deleteEntry } from '../../src/game/core';
import { KEY } from '../../src/game/dungeon/keys';
import { afflict, beginFight, fightStatusOf, readOrder } from '../../src/game/fight';
import { setRecap, writeOffEarlier } from '../../src/game/ledger';
import { addNote } from '../../src/game/log';
import { march } from '../../src/game/marsh/marching';
import { migrate } from '../../src/game/migrations';
import { addMember, rosterOf } from '../../src/game/party';
import { draftRecap } from '../../src/game/players';
import { markFound } from '../../src/game/treasure';
import { orcRoom, QUIET } from '../support/givens';
import { party } from '../support/party';
import { payTyped } from '../support/paying';
import { openTab } from '../support/tab';

afterEach(() => vi.useRealTimers());

const earned = (tab) => [...tab.world().ledger.experience.values()];

/** Three orcs of 1 HD are worth 10 each. */
async function fightOrcs(tab, ...orders) {
  const key = await tab.roll(KEY, { level: 1, rooms: 1 }, orcRoom());
  await tab.play(beginFight(key.id, tab.held(key, 'band').id));
  for (const order of orders) await tab.play(readOrder(order, fightStatusOf(tab.state())).move);
}

test('a recap that nobody typed follows the evening, and a typed one stays', async () => {
  const { tab, hoard, end } = await party(2);
  await tab.play(markFound((await hoard({ gold: 1000 })).id));
  await end();
  await tab.play(afflict(rosterOf(tab.state()).members.slice(0, 1), 'slain'));
  await end();
  expect(tab.copy({ players: true })).toContain('Member 1 died.');
  await tab.play(setRecap(tab.state().session.id, 'They lived.'));
  await end();
  expect(tab.copy()).toContain('They lived.');
});

test('the recap tells of a fight that is still open, and of a death in it', async () => {
  const { tab } = await party(2);
  await fightOrcs(tab, '1-3 9');
  await tab.play(afflict(rosterOf(tab.state()).members.slice(0, 1), 'slain'));
  expect(draftRecap(tab.state(), tab.state().entries)).toContain(
    'the party defeated 3 orcs. Member 1 died fighting 3 orcs.',
  );
});

describe('a find that is not safe', () => {
  test('keeps its coins and its experience until the next session', async () => {
    const { tab, purse, hoard, reckoning, end } = await party(1);
    await tab.play(payTyped('+70 gp'));
    await tab.play(markFound((await hoard({ gold: 1000 })).id));
    await end({ safe: { [tab.rows().at(-1).id]: false } });
    await end();
    expect([purse().gp, earned(tab), reckoning().hauls]).toMatchObject([1000, [0], [{ isSafe: false }]]);
    await tab.play(newSession('Second'));
    await end();
    expect([purse().gp, earned(tab)]).toEqual([0, [1000]]);
  });

  test('is any find while the party is in the wild, until it is back in a ward', async () => {
    const { tab, hoard, reckoning } = await party(1);
    await tab.play(markFound((await hoard({ gold: 1000 })).id));
    const find = tab.rows().at(-1).id;
    await tab.play(march('period'), QUIET);
    expect(reckoning()).toMatchObject({ gold: 0, pot: 0 });
    expect(reckoning({ safe: { [find]: true } })).toMatchObject({ gold: 1000, pot: 1000 });
    await tab.roll(SPENDING, { ward: 1, hours: 1 });
    expect(reckoning()).toMatchObject({ gold: 1000, pot: 1000 });
  });
});

test('a second award shares the coins found since, and not what the first left in the purse', async () => {
  const { tab, hoard, reckoning, end } = await party(1);
  await tab.play(markFound((await hoard({ gold: 3000 })).id));
  await end({ pot: 500 });
  await tab.play(markFound((await hoard({ gold: 1000 })).id));
  expect(reckoning()).toMatchObject({ gold: 1000, pot: 1000 });
});

test('ending an earlier session shares none of the coins found since', async () => {
  const { tab, hoard, reckoning } = await party(1);
  const first = tab.state().session.id;
  await tab.play(markFound((await hoard({ gold: 1000 })).id));
  await tab.play(newSession('Second'));
  await tab.play(markFound((await hoard({ gold: 3000 })).id));
  await tab.store.viewSession(first);
  expect(reckoning()).toMatchObject({ gold: 1000, pot: 1000 });
});

describe('experience waits, and is offered once', () => {
  test('when it was awarded to a party with no members', async () => {
    const { tab, hoard, reckoning, end } = await party(0);
    await tab.play(markFound((await hoard({ gold: 1000 })).id));
    await end({ award: 50 });
    await tab.play(newSession('Second'));
    await end({ award: 7 });
    expect(tab.headlines()).toEqual(['7 XP, carried over until there are members']);
    await tab.play(addMember());
    await end();
    expect([earned(tab), reckoning().total]).toEqual([[1057], 0]);
  });

  test('with its coins, when members are added that evening, even if the first award is then deleted', async () => {
    const { tab, purse, hoard, end } = await party(0);
    await tab.play(markFound((await hoard({ gold: 1000 })).id));
    await end();
    const first = tab.rows().at(-1).id;
    await tab.play(addMember());
    await end();
    await tab.play(deleteEntry(first));
    await end();
    expect([earned(tab), purse().gp]).toEqual([[1000], 0]);
  });

  test('when it was held back, which writing off neither drops nor appraises', async () => {
    const { tab, hoard, findGems, reckoning, end } = await party(1);
    await tab.play(markFound((await hoard({ gold: 1000 })).id));
    await end({ safe: { [tab.rows().at(-1).id]: false } });
    await findGems();
    await tab.play(newSession('Second'));
    await tab.play(writeOffEarlier);
    expect([reckoning().total, tab.world().treasure.identified.size]).toEqual([1000, 0]);
  });

  test('when format 2 awarded it to nobody', () => {
    const awarded = {
      is: 'awarded',
      of: [
        ['fight', 30],
        ['pile', 400.5],
      ],
      unsafe: [],
      parts: [],
    };
    expect(migrate({ entries: [{ facts: [awarded] }] }, 2).entries).toEqual([
      { facts: [{ ...awarded, unclaimed: 430 }] },
    ]);
  });

  test('when sessions were started without End session, after a reload', async () => {
    const before = await party(1);
    await fightOrcs(before.tab, '1-3 9', 'end');
    await before.tab.play(markFound((await before.hoard({ gold: 1000 })).id));
    const first = before.tab.state().session.id;
    for (const name of ['Two', 'Three', 'Four', 'Five']) await before.tab.play(newSession(name));
    const { tab, reckoning, end } = await party(0);
    await end();
    await tab.store.viewSession(first);
    expect([earned(tab), reckoning().total]).toEqual([[1030], 0]);
  });

  test('unless it is written off, which leaves this session’s own', async () => {
    const { tab, hoard, reckoning } = await party(1);
    await fightOrcs(tab, '1-3 9', 'end');
    await tab.play(markFound((await hoard({ gold: 1000 })).id));
    await tab.play(newSession('Second'));
    await tab.play(markFound((await hoard({ gold: 2000 })).id));
    await tab.play(writeOffEarlier);
    expect([reckoning().total, earned(tab)]).toEqual([2000, []]);
  });

  test('unless it is written off after an award in the wild has passed it by', async () => {
    const { tab, hoard, reckoning, end } = await party(1);
    await tab.play(markFound((await hoard({ gold: 1000 })).id));
    await tab.play(newSession('Second'));
    await tab.play(march('period'), QUIET);
    await end();
    await tab.play(writeOffEarlier);
    expect(reckoning().hauls).toEqual([]);
  });

  test('when a won fight is left open, which the award ends', async () => {
    const { tab, reckoning, end } = await party(1);
    await fightOrcs(tab, '1-3 9');
    await end();
    expect([earned(tab), tab.world().fight.current, reckoning().total]).toEqual([[30], undefined, 0]);
  });

  test('when a fight is still undecided, which goes on in the next session', async () => {
    const { tab, reckoning, end } = await party(1);
    await fightOrcs(tab, '1-2 9');
    await end();
    await tab.play(newSession('Second'));
    await tab.play(readOrder('3 9', fightStatusOf(tab.state())).move);
    expect([earned(tab), reckoning().foes]).toEqual([[0], 30]);
  });
});

test('gems that are brought to safety are appraised, and those that are not give nothing away', async () => {
  const { tab, findGems, end } = await party(1);
  await findGems();
  const find = tab.rows().at(-1).id;
  await end({ safe: { [find]: false } });
  expect(tab.copy({ players: true })).toContain('4 gems not appraised');
  expect(tab.copy({ players: true })).not.toContain('660');
  await end({ safe: { [find]: true } });
  expect(tab.copy({ players: true })).toMatch(/4 gems \(660 gp\)[^]*660 for gold/);
});

test('a session has the day on which it was played, whatever was prepared, until that is corrected', async () => {
  const at = (day, hour) => vi.setSystemTime(new Date(2026, 2, day, hour));
  vi.useFakeTimers({ toFake: ['Date'] });
  at(3, 22);
  const { tab, hoard, end } = await party(1);
  await tab.play(newSession('Second'));
  expect(tab.copy()).toContain('3 March 2026');
  at(7, 11);
  for (const text of ['One', 'Two', 'Three', 'Four']) await tab.play(addNote(text));
  const { id } = await hoard({ gold: 1000 });
  at(10, 23);
  await tab.play(markFound(id));
  at(11, 1);
  await tab.play(payTyped('-5 gp'));
  at(12, 9);
  await end();
  expect(tab.copy()).toContain('10 March 2026');
  await tab.play(setDayPlayed(tab.state().session.id, '0026-03-09'));
  expect(tab.notice()).toMatch(/four digits/);
  await tab.play(setDayPlayed(tab.state().session.id, '2026-03-09'));
  expect((await openTab()).copy({ players: true })).toContain('9 March 2026');
});
