import { expect, test } from 'vitest';
import { priced } from '../../src/engine/city/wares';
import { buy } from '../../src/game/city/shopping';
import { changeSettings } from '../../src/game/core/start-play';
import { beginFight } from '../../src/game/fight/begin';
import { ledgerOf } from '../../src/game/ledger/ledger';
import { reckon } from '../../src/game/ledger/reckoning';
import { summaryOf } from '../../src/game/ledger/summary';
import { MARSH_ENCOUNTER } from '../../src/game/marsh/march-rolls';
import { mouthsOf } from '../../src/game/marsh/trekking';
import { rosterOf } from '../../src/game/party/roster';
import { strikeOut } from '../../src/game/party/wounds';
import { markFound } from '../../src/game/treasure/finds';
import { HOARD } from '../../src/game/treasure/hoards';
import { setClock } from '../../src/game/weather/moves';
import { againstGnolls, againstOrcs, fightTab } from '../support/fighting';
import { coins } from '../support/givens';
import { library } from '../support/library';
import { clock } from '../support/rolls';
import { openTab } from '../support/tab';
import { payTyped } from '../support/paying';

test('when one of five dies, four share, arm, eat and are attacked', async () => {
  const tab = await fightTab();
  await tab.enlist(...['Ana', 'Brann', 'Cole', 'Dai', 'Eda'].map((name) => ({ name, ac: 4, hp: 9 })));
  await tab.play(strikeOut({ member: rosterOf(tab.state()).members[1].key }));
  await tab.play(markFound((await tab.roll(HOARD, { type: 'B' }, coins({ gold: 2000 }))).id));
  expect(tab.summary({ players: true }).Shares).toBe('4 shares of 500 gp');
  const { parts } = reckon(tab.state(), { id: tab.state().session.id, entries: tab.state().entries });
  expect([parts.map(({ share }) => share), mouthsOf(tab.state())]).toEqual([[500, 500, 500, 500], 4]);
  await tab.play(setClock(clock(2, { day: 2 })));
  const night = await tab.roll(MARSH_ENCOUNTER, undefined);
  expect(night.display.lines.find(({ label }) => label === 'Night').detail).toBe(
    'Ana: 6 rounds; Cole: 6 rounds; Dai: 6 rounds; Eda: 6 rounds',
  );
  await tab.play(beginFight(night.id));
  expect([...tab.reminders(), ...tab.targets()].join()).not.toContain('Brann');
});

test('a condition with a length ends by itself, and a foe that has woken yields no experience', async () => {
  const tab = await againstGnolls(2);
  await tab.order('1 asleep 2 rounds');
  await tab.order('2 asleep for good');
  await tab.order('');
  expect([tab.foes(), tab.reminders()]).toEqual([['asleep', 'asleep'], ['Gnoll 1 asleep: 1 round left']]);
  await tab.order('');
  expect([tab.foes(), tab.reminders()]).toEqual([[8, 'asleep'], ['Gnoll 1 asleep: ended']]);
  const each = tab.scene().fight.sides[0].experience;
  await tab.order('end');
  expect(summaryOf(tab.world(), tab.state().entries).experience).toBe(each);
});

test.each([50, 100])(
  'with %i cp to the gp, a ware that is priced in copper costs that many copper',
  async (copperPerGold) => {
    const tab = await openTab();
    await tab.play(changeSettings('a ruling', { copperPerGold }));
    await tab.play(payTyped('+100 cp'));
    await tab.play(buy('A shop', priced(library, 'Candle, 3 cp'), true));
    await tab.play(buy('A shop', priced(library, 'Rope, 10 cp'), true));
    // A ware of format 2 has only its price in gold, at 50 cp to the piece.
    await tab.play(buy('A shop', { name: 'Wick', gp: 0.04 }, true));
    expect([ledgerOf(tab.world()).purse, tab.headlines().at(-2)]).toEqual([
      { gp: 0, sp: 0, cp: 85 },
      'Bought: rope, 10 cp',
    ]);
  },
);

test('foes who were overcome asleep yield no experience again when they have woken and are slain', async () => {
  const { tab, begin } = await againstOrcs();
  for (const order of ['all asleep 1 round', 'end']) await tab.order(order);
  const { experience } = summaryOf(tab.world(), tab.state().entries);
  await tab.play(setClock(tab.world().clock.time + 20));
  await begin();
  expect(tab.foes()).toEqual([4, 4, 4]);
  for (const order of ['all slain', 'end']) await tab.order(order);
  expect([experience > 0, summaryOf(tab.world(), tab.state().entries).experience]).toEqual([
    true,
    experience,
  ]);
});
