import { describe, expect, test } from 'vitest';
import { SPENDING } from '../../../src/game/city/wards';
import { roll, setTotal } from '../../../src/game/core';
import { beginFight, countdownsAfterFight } from '../../../src/game/fight';
import { DAYS_IN_TOWN } from '../../../src/game/ledger';
import { march } from '../../../src/game/marsh/marching';
import { editMember, rosterOf } from '../../../src/game/party';
import { playersWindowView } from '../../../src/game/players';
import { setClock } from '../../../src/game/weather';
import { againstGnolls, againstOrcs, BRANN, each, fightTab, SSETH } from '../../support/fighting';
import { meetingIn, QUIET } from '../../support/givens';

const kindsOf = (tab) =>
  rosterOf(tab.state()).members.map(({ conditions }) => conditions.map(({ kind }) => kind));

describe('a condition', () => {
  test.each([
    ['asleep', false, 20],
    ['held', false, 20],
    ['webbed', false, 20],
    ['paralyzed', false, 20],
    ['charmed', false, 20],
    ['unconscious', false, 20],
    ['stunned', false, 0],
    ['poisoned', true, 0],
    ['blinded', true, 0],
    ['prone', true, 0],
    ['is on fire', true, 0],
    ['is constructor', true, 0],
  ])('a foe that is “%s” attacks: %s, and yields %i XP', async (word, attacks, experience) => {
    const tab = await againstGnolls(1, BRANN);
    await tab.order(`1 ${word}`);
    expect([tab.scene().foes[0].conditions.length, !tab.refuses('a')]).toEqual([1, attacks]);
    await tab.order('end');
    expect(tab.headlines()[0]).toMatch(new RegExp(` ${experience} XP$`));
  });

  test('with a length in rounds stops them until it ends', async () => {
    const tab = await againstGnolls(17, BRANN, SSETH);
    await tab.order('6-17 held 3r');
    const attackers = [];
    for (let round = 1; round <= 4; round++) {
      attackers.push(tab.scene().foes.filter(({ condition }) => !condition).length);
      await tab.order('');
    }
    expect(attackers).toEqual([5, 5, 5, 17]);
  });

  test('with no length typed ends on the clock, after the fight', async () => {
    const { tab, begin } = await againstOrcs();
    for (const text of ['sleep 1-3', 'end']) await tab.order(text);
    expect(countdownsAfterFight(tab.world())).toEqual([
      expect.objectContaining({ name: 'Orcs 1–3 asleep', until: 460 }),
    ]);
    await tab.play(setClock(460));
    await begin();
    expect(tab.foes()).toEqual([4, 4, 4]);
    for (const text of ['all slain', 'end']) await tab.order(text);
    expect(tab.headlines().at(-1)).toBe('Fought 3 orcs, 1 round: all slain; 0 XP');
  });

  test.each(['end', 'flee'])(
    'that belongs to the fight ends with it, by “%s”, and the others stay',
    async (ending) => {
      const tab = await againstGnolls(2, BRANN, SSETH);
      const orders = [
        'brann prone',
        'brann poisoned',
        'brann fled',
        'sseth held 9r',
        'sseth cursed for good',
      ];
      for (const text of [...orders, '1 held 9r', '2 asleep', 'web 9r', 'bless 6t']) await tab.order(text);
      await tab.order(ending, { escape: 1 });
      expect(kindsOf(tab)).toEqual([['poisoned'], ['cursed']]);
      await tab.play(beginFight());
      expect(tab.reminders()).toEqual(['Bless: 6 turns left']);
      await tab.order('1 orc');
      expect(tab.targets()).toEqual(['Brann']);
    },
  );

  test('“up” lifts what stops a member, “not” lifts one, and “cured” lifts all', async () => {
    const tab = await againstGnolls(1, BRANN);
    for (const word of ['poisoned', 'blinded', 'slowed', 'asleep']) await tab.order(`brann ${word}`);
    expect(playersWindowView(tab.state()).party[0].health).toBe('20/20, poisoned, blinded, asleep');
    const said = [];
    for (const word of ['up', 'not blind', 'cured']) said.push(await tab.order(`brann ${word}`));
    expect([said, kindsOf(tab)]).toEqual([
      ['Brann is no longer asleep.', 'Brann is no longer blinded.', 'Brann is no longer poisoned or slowed.'],
      [[]],
    ]);
  });

  test('of the referee’s own is not taken from a spell or a creature that starts like a member’s name', async () => {
    const tab = await againstGnolls(1, { name: 'Wallace' }, { name: 'Giant' });
    expect(['wall of fire 3r', 'giant rat'].map(tab.says)).toEqual([
      'Wall of fire, for 3 rounds. It is only a countdown.',
      expect.stringMatching(/^Add 1 giant rat/),
    ]);
  });
});

test.each([
  ['brann 1d6', 'Throw 1d6, as damage to Brann.'],
  ['brann +d6', 'Throw d6, as healing for Brann.'],
  ['brann save spells -2 6d6', 'A save against spells at −2 for Brann, needing 21: 6d6 damage, or half.'],
  ['brann save poison or death', 'A save against death for Brann, needing 15: dead if they fail.'],
  ['1 save stone or stone', 'A save against stone for gnoll 1: petrified if they fail.'],
  ['1 save spells 6d6 + 6', 'A save against spells for gnoll 1: 6d6+6 damage, or half.'],
  ['1 save spells slowed 3r', 'A save against spells for gnoll 1: slowed for 3 rounds if they fail.'],
  ['party save breath 12', 'A save against breath for Brann and Killian: 12 damage, or half.'],
  ['brann, kil 4', '4 damage to Brann and Killian.'],
  ['brann and killian asleep', 'Brann and Killian are asleep for 10 turns.'],
  ['hold brann 3r', 'Brann is held for 3 rounds.'],
  ['brann held for a turn', 'Brann is held for 1 turn.'],
  ['brann is awake', 'Brann is up.'],
  ['brann turned to stone', 'Brann is petrified.'],
  ['1 +1d6', 'Throw 1d6, as healing for gnoll 1.'],
  ['brann poisoned 1 week', 'Brann is poisoned for 1 week.'],
  ['1 held 3 rds', 'Gnoll 1 is held for 3 rounds.'],
  ['kill 3', 'Gnoll 3 is slain. Morale is next.'],
  ['gnoll 3 held 3r', 'Gnoll 3 is held for 3 rounds.'],
  ['gnolls fall asleep', 'Gnolls 1–8 are asleep for 10 turns.'],
  ['1-3 run away', 'Gnolls 1–3 have fled.'],
])('“%s” is read as: %s', async (text, says) => {
  const tab = await againstGnolls(8, BRANN, { name: 'Killian' });
  expect([tab.says(text), tab.refuses(text)]).toEqual([says, false]);
});

test('words that could be taken wrongly are refused', async () => {
  const tab = await againstGnolls(8, BRANN);
  const saves = ['save poison brann', '1-6 save spells 6d6 negates', '1 save spells or captured'];
  const others = [
    '6 militia',
    '5 undead',
    '1 down',
    '2 is ransomed',
    'brann captured',
    'brann 3r',
    '1 held 3',
    '1-3 half asleep',
  ];
  expect([...saves, ...others].filter((text) => !tab.refuses(text))).toEqual([]);
});

describe('experience', () => {
  const fightTwice = async (first, second) => {
    const { tab, begin } = await againstOrcs();
    for (const text of [...first, 'end']) await tab.order(text);
    await begin();
    for (const text of [...second, 'end']) await tab.order(text);
    return tab.headlines().flatMap((row) => /(\d+) XP$/.exec(row)?.[1] ?? []);
  };

  test('is still due for those who were only stunned in an earlier fight', async () =>
    expect(await fightTwice(['1-3 stunned 2t', '1 surrender', '1 stunned 3t'], ['all slain'])).toEqual([
      '10',
      '20',
    ]));

  test('is not given again for those who were held until an earlier fight ended', async () =>
    expect(await fightTwice(['all held 3r'], ['all slain'])).toEqual(['30', '0']));
});

test('a short condition never takes the place of a longer one', async () => {
  const tab = await againstGnolls(1, BRANN);
  await tab.order('brann blinded for good');
  expect(tab.says('brann blinded 1r')).toMatch(/for longer already/);
  await tab.order('brann save spells blinded 1r', { '1/save': 1 });
  await tab.order('end');
  expect(kindsOf(tab)).toEqual([['blinded']]);
});

describe('a save', () => {
  // Two hit dice need 14 against death, and 18 against spells.
  test('takes a signed number as its modifier, and a bare one as damage', async () => {
    const tab = await againstGnolls(2);
    expect(await tab.order('1 save poison -2', { '1/save': 15 })).toBe(
      'Gnoll 1 fails to save against death at −2.',
    );
    expect(await tab.order('1 save spells +2 14', { '1/save': 16 })).toBe(
      'Gnoll 1 saves against spells at +2: 7 damage.',
    );
    await tab.order('2 save spells 1', { '2/save': 20 });
    expect(tab.foes()).toEqual([1, 7]);
  });

  test('throws its dice once, and follows if they are overruled', async () => {
    const tab = await againstGnolls(3);
    const dice = { damage: 7, ...each(3, '#/save', 2), '3/save': 18 };
    expect(await tab.order('1-3 save spells 6d6', dice)).toBe(
      '6d6 gives 7. Gnoll 3 saves against spells: 3 damage. Gnolls 1 and 2 fail: 7 damage.',
    );
    await tab.play(setTotal(tab.lastStep().id, 'damage', 6));
    expect(tab.foes()).toEqual([2, 2, 5]);
  });

  test('that a hit calls for has this character’s number, and can be rolled', async () => {
    const tab = await fightTab();
    await tab.enlist({ ...BRANN, level: 3 });
    await tab.play(beginFight());
    await tab.order('1 large spider');
    expect(await tab.order('a', { '1-1/hit': 20 })).toMatch(
      /Brann: poison, save against death, needing 13\.$/,
    );
    expect(await tab.order('brann save poison or die', { '1/save': 12 })).toBe(
      'Brann fails to save against death (12, needing 13): dead.',
    );
    await tab.play(setTotal(tab.lastStep().id, '1/save', 13));
    expect(kindsOf(tab)).toEqual([[]]);
  });
});

test('a cleric turns the undead among the foes, who yield experience only if destroyed', async () => {
  const tab = await againstGnolls(1, { name: 'Ysolde', level: 4 });
  for (const text of ['2 skeletons', '2 ghouls']) await tab.order(text);
  expect(tab.says('ysolde turn')).toBe(
    'Ysolde, as a cleric of level 4, is sure to destroy skeletons 2 and 3 and is sure to turn ghouls 4 and 5.',
  );
  await tab.order('ysolde turn', { affected: 5 });
  expect(tab.foes().map((state) => (typeof state === 'string' ? state : 'up'))).toEqual([
    'up',
    'slain',
    'slain',
    'turned',
    'up',
  ]);
  await tab.order('end');
  expect(tab.headlines()[0]).toMatch(/2 slain, 1 turned; 20 XP$/);
});

describe('the dead', () => {
  test('are not healed, and it is said when “up” brings one back', async () => {
    const tab = await againstGnolls(1, BRANN);
    await tab.order('brann dead');
    expect([tab.says('brann +3'), tab.refuses('brann +3')]).toEqual([
      expect.stringMatching(/^Brann is dead\./),
      true,
    ]);
    expect(await tab.order('brann up')).toBe('Brann is alive again, with 20 hit points.');
    await tab.order('1 99');
    expect(await tab.order('1 +3')).toBe('Gnoll 1 heals 3, and is alive again.');
  });

  test('the row follows a hit that is overruled after the fight, either way', async () => {
    const tab = await againstGnolls(1, { name: 'Tam', hp: 4 });
    await tab.order('a', { '1-1/hit': 20, '1-1/damage': 5 });
    const { id } = tab.lastStep();
    await tab.order('end');
    const rows = [tab.headlines()[0]];
    for (const damage of [3, 4])
      rows.push((await tab.play(setTotal(id, '1-1/damage', damage)), tab.headlines()[0]));
    expect(rows.map((row) => row.includes('Tam down'))).toEqual([true, false, true]);
  });

  test('stay in the row when they are removed before the fight ends', async () => {
    const tab = await againstGnolls(1, BRANN);
    await tab.order('brann dead');
    await tab.play(editMember(tab.scene().members[0].key, { deleted: true }));
    await tab.order('end');
    expect(tab.headlines()).toEqual(['Fought 1 gnoll, 1 round: Brann killed; 0 XP']);
  });
});

test('two members with one name are told apart by number', async () => {
  const tab = await againstGnolls(1, BRANN, { ...BRANN, name: 'brann' });
  expect([tab.says('brann 4'), tab.refuses('brann 4')]).toEqual(['Brann #1 or brann #2?', true]);
  for (const text of ['brann #2 4', 'br#1 1', '1 on brann #2']) await tab.order(text);
  expect([tab.party(), tab.targets()]).toEqual([{ 'Brann #1': 19, 'brann #2': 16 }, ['brann #2']]);
});

describe('a move that passes time during a fight', () => {
  test('says so if an encounter comes at once, and leaves the clock alone', async () => {
    const tab = await againstGnolls(2);
    await tab.play(march('period'), meetingIn(1));
    expect([tab.notice(), tab.scene().fight.round]).toEqual([
      expect.stringContaining('the fight goes on'),
      1,
    ]);
  });

  test.each([
    ['a march', (tab) => tab.play(march('period'), QUIET)],
    ['hours in a ward', (tab) => tab.play(roll(SPENDING, { ward: 1, hours: 1 }))],
    ['days in town', (tab) => tab.play(roll(DAYS_IN_TOWN, { days: 1 }))],
    ['setting the clock', (tab) => tab.play(setClock(420))],
  ])('%s ends the fight first and says so, and one Undo goes back', async (_, pass) => {
    const tab = await againstGnolls(2);
    for (const text of ['1 held 3r', '']) await tab.order(text);
    await pass(tab);
    expect([tab.notice(), tab.headlines()[0], tab.rows().length]).toEqual([
      expect.stringContaining('the fight ended in round 2'),
      'Fought 2 gnolls, 2 rounds: 1 held; 20 XP',
      2,
    ]);
    await tab.undo();
    expect([tab.scene().fight.round, tab.foes(), tab.world().clock.time]).toEqual([2, ['held', 8], 361]);
  });
});
