import { describe, expect, test } from 'vitest';
import { beginFight } from '../../../src/game/fight/begin';
import { againstGnolls, againstOrcs, BRANN, each, fightTab, SSETH } from '../../support/fighting';
import { upTo } from '../../support/rolls';
import { newBrowser } from '../../support/tab';

describe('an order for foes', () => {
  test.each([
    ['3 5', [8, 8, 3, 8]],
    ['3 -5', [8, 8, 3, 8]],
    ['3 - 5', [8, 8, 3, 8]],
    ['  3   takes 5 damage ', [8, 8, 3, 8]],
    ['3 8', [8, 8, 'slain', 8]],
    ['1-3 14', ['slain', 'slain', 'slain', 8]],
    ['3–1 2', [6, 6, 6, 8]],
    ['1 to 2 2', [6, 6, 8, 8]],
    ['1,3-4 2', [6, 8, 6, 6]],
    ['1 and 4 2', [6, 8, 8, 6]],
    ['1,1,1 2', [6, 8, 8, 8]],
    ['ALL 1', [7, 7, 7, 7]],
    ['2-3 asleep', [8, 'asleep', 'asleep', 8]],
    ['sleep 2-3', [8, 'asleep', 'asleep', 8]],
    ['2 sla', [8, 'slain', 8, 8]],
    ['kill 2', [8, 'slain', 8, 8]],
    ['4 fled', [8, 8, 8, 'fled']],
    ['1,2 surrender', ['surrendered', 'surrendered', 8, 8]],
  ])('“%s” leaves %j', async (text, foes) => {
    const tab = await againstGnolls(4);
    await tab.order(text);
    expect(tab.foes()).toEqual(foes);
  });

  test('says what it will do, and does nothing before Enter', async () => {
    const tab = await againstGnolls(12);
    expect(['7 5', '7 8', '1-6 14', '2-5 asleep'].map(tab.says)).toEqual([
      '5 damage to gnoll 7, leaving 3.',
      '8 damage to gnoll 7, which dies. Morale is next.',
      '14 damage to gnolls 1–6: all fall. Morale is next.',
      'Gnolls 2–5 are asleep for 10 turns.',
    ]);
    expect(tab.foes()).toEqual(Array(12).fill(8));
  });

  test('heals from nothing, and to no more than full', async () => {
    const tab = await againstGnolls(2);
    for (const text of ['1 30', '1 +3', '2 1', '2 heal 9']) await tab.order(text);
    expect(tab.foes()).toEqual([3, 8]);
  });

  test('“up” wakes a sleeper as it was, and gives the dead one hit point', async () => {
    const tab = await againstGnolls(3);
    for (const text of ['1 2', '1 asleep', '2 8', '3 slain', '1 up', '2 up', '3 up']) await tab.order(text);
    expect(tab.foes()).toEqual([6, 1, 8]);
  });

  test('a range passes over the fallen, and its sleepers do not run', async () => {
    const tab = await againstGnolls(4);
    for (const text of ['1 8', '2 asleep', '3 fled', '1-4 3', 'all fled']) await tab.order(text);
    expect(tab.foes()).toEqual(['slain', 'asleep', 'fled', 'fled']);
    expect(tab.scene().foes.map(({ hp }) => hp)).toEqual([0, 5, 8, 5]);
  });
});

describe('an order for a member', () => {
  test('hurts and heals, by the name or its beginning', async () => {
    const tab = await againstGnolls(1, BRANN, SSETH);
    for (const text of ['brann 4', 'brann +3', 'SS 2', 'ss-1']) await tab.order(text);
    expect(tab.party()).toEqual({ Brann: 19, Sseth: 6 });
  });

  test('at 0 a member is down, and only the referee says dead', async () => {
    const tab = await againstGnolls(1, SSETH);
    expect(await tab.order('sseth 30')).toBe('30 damage to Sseth, who goes down.');
    expect(tab.scene().members).toMatchObject([{ hp: 0, isDown: true, condition: undefined }]);
    await tab.order('sseth +2');
    expect(tab.scene().members).toMatchObject([{ hp: 2, isDown: false }]);
    await tab.order('sseth dead');
    expect(tab.scene().members).toMatchObject([{ isDown: true, condition: 'slain' }]);
  });

  test.each([
    ['Member 2', 'member 2 3'],
    ['Søren', 'soren 3'],
    ['Zoë', 'zoe 3'],
    ['Dunwall the Daring', 'daring 3'],
    ['O’Hara', "o'hara 3"],
    ['Ran', 'ran 3'],
    ['Troll', 'troll 3'],
    ['Al', 'al 3'],
    ['A', 'a 3'],
    ['李', '李 3'],
  ])('finds %s from “%s”', async (name, text) => {
    const tab = await againstGnolls(4, BRANN, { name, hp: 10 });
    await tab.order(text);
    expect([tab.party(), tab.foes()]).toEqual([{ Brann: 20, [name]: 7 }, [8, 8, 8, 8]]);
  });

  test('asks which, where two fit, unless one is the whole name', async () => {
    const tab = await againstGnolls(1, BRANN, { name: 'Bran', hp: 5 });
    expect([tab.says('bra 2'), tab.refuses('bra 2')]).toEqual(['Brann or Bran?', true]);
    await tab.order('bran 2');
    expect(tab.party()).toEqual({ Brann: 20, Bran: 3 });
  });

  test.each([
    ['Allan', 'all 3'],
    ['Sleepy', 'sleep 1-4'],
    ['2', '1-4 3'],
  ])('a member called %s does not take “%s” from the foes', async (name, text) => {
    const tab = await againstGnolls(4, { name, hp: 10 });
    await tab.order(text);
    expect(tab.party()).toEqual({ [name]: 10 });
    expect(tab.foes()).not.toContain(8);
  });
});

describe('adding foes', () => {
  test('“6 bandits” opens a fight that had none, and reinforcements take the next numbers', async () => {
    const tab = await fightTab();
    await tab.play(beginFight());
    expect(await tab.order('6 bandits')).toBe('6 bandits join the fight.');
    await tab.order('an ogre');
    const { foes, statsOf } = tab.scene();
    expect(foes.map(({ one, number }) => `${one} ${number}`).slice(5)).toEqual(['bandit 6', 'ogre 7']);
    expect(statsOf(foes[6].side.band)).toMatchObject({ ac: 5, attacks: ['1d6+2'], morale: 10 });
    expect(tab.headlines()).toEqual(['Fighting 6 bandits and 1 ogre: round 1']);
  });

  test.each([
    ['2 wererats', 'wererat', 2],
    ['add 3 giant rat', 'giant rat', 3],
    ['+2 hobg', 'hobgoblin', 2],
    ['2 werewolves', 'werewolf', 2],
    ['troll', 'troll', 1],
    ['4 cultists 2hd', 'cultist', 4],
    ['2 imps hd 1/2', 'imp', 2],
    ['3 thugs 1+1 hd', 'thug', 3],
  ])('“%s” adds a %s, or %i', async (text, one, count) => {
    const tab = await againstGnolls(4);
    await tab.order(text);
    expect(
      tab
        .scene()
        .foes.map((foe) => foe.one)
        .slice(4),
    ).toEqual(Array(count).fill(one));
  });

  test('a patrol’s ranks come in their printed armour', async () => {
    const tab = await againstGnolls(1);
    expect(await tab.order('2 guards')).toBe('2 guards join the fight.');
    for (const text of ['2 heavy cavalry', 'captain']) await tab.order(text);
    const { foes, statsOf } = tab.scene();
    expect(foes.slice(2).map(({ side: { band } }) => [band.many, statsOf(band).ac, band.hd])).toEqual([
      ['guards', 6, undefined],
      ['heavy cavalry', 3, undefined],
      ['heavy cavalry', 3, undefined],
      ['captains', 4, 5],
    ]);
  });

  test('the marsh’s dragon is meant outdoors, and the dungeon’s below', async () => {
    const [above, below] = [await againstGnolls(1), (newBrowser(), (await againstOrcs()).tab)];
    expect(below.says('black dragon')).not.toBe(above.says('black dragon'));
    for (const tab of [above, below]) await tab.order('black dragon');
    const armour = ({ foes, statsOf }) => statsOf(foes.at(-1).side.band).ac;
    expect([armour(above.scene()), armour(below.scene())]).toEqual([3, 2]);
  });

  test('a creature of the referee’s own is estimated from its hit dice', async () => {
    const tab = await againstGnolls(1);
    await tab.order('1 bog horror 6hd');
    const { foes, statsOf } = tab.scene();
    expect(statsOf(foes[1].side.band)).toEqual({
      ac: 4,
      move: 12,
      attacks: ['1d6', '2d6'],
      morale: 9,
      estimated: true,
    });
  });
});

describe('a group’s save', () => {
  // Two hit dice need an 18 against spells, and a 17 against breath.
  test('is one action, with half damage, rounded down, for those who make it', async () => {
    const tab = await againstGnolls(4);
    const dice = { '1/save': 18, '2/save': 17, '3/save': 20 };
    expect(await tab.order('1-3 save spells 9', dice)).toBe(
      'Gnolls 1 and 3 save against spells: 4 damage. Gnoll 2 fails: 9 damage. Gnoll 2 dies.',
    );
    expect(tab.foes()).toEqual([4, 'slain', 4, 8]);
    await tab.undo();
    expect(tab.foes()).toEqual([8, 8, 8, 8]);
  });

  test.each(['save breath 6', 'all 6 save breath', '1-2 save against breath, 6 damage'])(
    'can be put as “%s”',
    async (text) => {
      const tab = await againstGnolls(2);
      await tab.order(text, { '1/save': 17, '2/save': 16 });
      expect(tab.foes()).toEqual([5, 2]);
    },
  );

  test('of hundreds is told by counts', async () => {
    const tab = await againstGnolls(300);
    const dice = Object.fromEntries(upTo(300).map((number) => [`${number}/save`, number % 3 ? 1 : 20]));
    expect(await tab.order('save spells 9', dice)).toBe(
      '100 gnolls save against spells: 4 damage. 200 gnolls fail: 9 damage. 200 gnolls die.',
    );
  });

  test('gives a state, and its length, to those who fail', async () => {
    const tab = await againstGnolls(3);
    await tab.order('all save spells asleep 3 turns', { ...each(3, '#/save', 2), '3/save': 19 });
    expect(tab.foes()).toEqual(['asleep', 'asleep', 8]);
    expect(tab.reminders()).toEqual(['Gnolls 1 and 2 asleep: 3 turns left']);
  });

  test.each([
    ['poison', 'death'],
    ['paralysis', 'wands'],
    ['petrification', 'stone'],
    ['magic', 'spells'],
    ['wand', 'wands'],
  ])('against %s is against %s', async (word, against) => {
    const tab = await againstGnolls(1);
    expect(tab.says(`1 save ${word}`)).toBe(`A save against ${against} for gnoll 1.`);
  });
});

test('dice are thrown, and leave the fight as it is', async () => {
  const tab = await againstGnolls(2);
  await tab.order('2d1+1');
  expect(tab.headlines()).toEqual(['Fighting 2 gnolls: round 1', '3']);
  expect(tab.foes()).toEqual([8, 8]);
});

test('what cannot be done says why, and has nothing for Enter to do', async () => {
  const tab = await againstGnolls(4, BRANN, SSETH);
  for (const text of ['4 8', 'sseth 9']) await tab.order(text);
  const refusals = {
    '9 5': /no foe 9/,
    '0 5': /no foe 0/,
    '1-99999999999 5': /no foe/,
    '2': /Gnoll 2: now damage/,
    '2 0': /no damage/,
    '2 1.5': /Gnoll 2: now damage/,
    '2 99999': /Gnoll 2: now damage/,
    '4 3': /Gnoll 4 is slain/,
    '2 save': /against what/,
    '2 save spells 6 9': /“9” has no place/,
    '2 save spells +1 -2': /“-2” has no place/,
    '2 save spells -21': /at most 20/,
    '2 save spells 3r': /What lasts for 3 rounds/,
    '2 asleep 4d4 turns': /Throw 4d4 first/,
    '2 prisoner': /surrendered, or is helpless/,
    'brann attack': /player rolls/,
    'brann turn': /No undead/,
    '4 save spells': /None of them/,
    '2 on zed': /No member is called “zed”/,
    '2 on sseth': /Sseth is down/,
    '4 gaurds': /“gaurds” is no creature/,
    brann: /Brann: now damage/,
    'zed 4': /No member is called “zed”/,
    '6 zorks': /6 zorks 2hd/,
    '0 orcs': /1 to 2,000/,
    '1997 orcs': /1 to 2,000/,
    '9 web 2 rounds': /no foe 9/,
    '???': /^Try/,
  };
  for (const [text, reason] of Object.entries(refusals))
    expect
      .soft([text, tab.says(text), tab.refuses(text)])
      .toEqual([text, expect.stringMatching(reason), true]);
});
