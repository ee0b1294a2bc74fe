import { describe, expect, test } from 'vitest';
import { PATROL } from '../../../src/game/city/wards';
import { setTotal } from '../../../src/game/core/revise';
import { changeSettings } from '../../../src/game/core/start-play';
import { correctFigures } from '../../../src/game/creatures/figures';
import { KEY, openDoor } from '../../../src/game/dungeon/keys';
import { beginFight, fleeFrom } from '../../../src/game/fight/begin';
import { MARSH_ENCOUNTER } from '../../../src/game/marsh/march-rolls';
import { strikeOut } from '../../../src/game/party/wounds';
import { TABLE } from '../../../src/game/tables/rolling';
import { HOARD } from '../../../src/game/treasure/hoards';
import { followMap } from '../../../src/game/treasure/maps';
import { setClock } from '../../../src/game/weather/moves';
import { againstGnolls, againstOrcs, BRANN, each, fightTab, SSETH } from '../../support/fighting';
import { MAP, orcRoom } from '../../support/givens';
import { clock } from '../../support/rolls';

const NO_SURPRISE = { 'surprise/party': 6, 'surprise/opposition': 6 };

describe('Foes attack', () => {
  // Two hit dice need a 14 against Brann's AC 4, and an 11 against Sseth's AC 7.
  const DICE = {
    '1-1/hit': 14,
    '1-1/damage': 6,
    '2-1/hit': 11,
    '2-1/damage': 4,
    '3-1/hit': 13,
    '4-1/hit': 10,
  };

  test('rolls each foe against its target’s armour, says it in a sentence, and takes the hit points', async () => {
    const tab = await againstGnolls(4, BRANN, SSETH);
    expect(await tab.order('a', DICE)).toBe('The gnolls hit Brann for 6 and Sseth for 4. Two miss.');
    expect(tab.party()).toEqual({ Brann: 14, Sseth: 5 });
  });

  test('a die can be overruled, even a round later, and hit points follow', async () => {
    const tab = await againstGnolls(4, BRANN, SSETH);
    await tab.order('a', DICE);
    const { id } = tab.lastStep();
    for (const text of ['', 'sseth 1']) await tab.order(text);
    await tab.play(setTotal(id, '1-1/hit', 13));
    await tab.play(setTotal(id, '2-1/damage', 1));
    expect(tab.party()).toEqual({ Brann: 20, Sseth: 7 });
    expect([tab.entry(id).display.headline, tab.scene().fight.round]).toEqual([
      'The gnolls hit Sseth for 1. Three miss.',
      2,
    ]);
  });

  test('targets spread over the front rank, three to each, and a death moves no other', async () => {
    const tab = await againstGnolls(7, BRANN, SSETH, { name: 'Mage', behind: true });
    expect(tab.targets()).toEqual(['Brann', 'Sseth', 'Brann', 'Sseth', 'Brann', 'Sseth', undefined]);
    expect(tab.says('a')).toBe('6 foes attack.');
    await tab.order('2 slain');
    expect(tab.targets()).toEqual(['Brann', undefined, 'Brann', 'Sseth', 'Brann', 'Sseth', 'Sseth']);
  });

  test('targets can be changed, and the rear is reached when the front is down', async () => {
    const tab = await againstGnolls(3, BRANN, SSETH);
    await tab.order('sseth behind');
    await tab.order('2 each');
    expect(tab.targets()).toEqual(['Brann', 'Brann', undefined]);
    await tab.order('1 on sseth');
    expect(tab.targets()).toEqual(['Sseth', 'Brann', 'Brann']);
    await tab.order('brann 20');
    expect(tab.targets()).toEqual(['Sseth', 'Sseth', undefined]);
    await tab.order('sseth 9');
    expect([tab.says('a'), tab.refuses('a')]).toEqual(['No foe can strike.', true]);
  });

  test('a hit names its power and the save that is due, and never applies it', async () => {
    const tab = await fightTab();
    await tab.enlist(BRANN);
    await tab.play(beginFight());
    await tab.order('carrion crawler');
    expect(await tab.order('a', { ...each(8, '1-#/hit', 1), '1-1/hit': 20, '1-8/hit': 20 })).toBe(
      'The carrion crawler hits Brann twice. Six miss. Brann: paralysis, 2 saves against wands, needing 16 at level 1.',
    );
    expect(tab.scene().members).toMatchObject([{ hp: 20, condition: undefined }]);
  });

  test('with no party it says which armour classes were hit, and only those standing strike', async () => {
    const tab = await againstGnolls(5);
    for (const text of ['4 asleep', '5 surrendered']) await tab.order(text);
    const dice = { '1-1/hit': 14, '1-1/damage': 2, '2-1/hit': 20, '2-1/damage': 5, '3-1/hit': 8 };
    expect(await tab.order('a', dice)).toBe(
      'Gnoll 1 hits AC 4 or worse for 2. Gnoll 2 hits any AC for 5. One misses.',
    );
  });

  test('with no party, a crowd’s hits are added up against each armour', async () => {
    const tab = await againstGnolls(20);
    const dice = { ...each(20, '#-1/hit', 10), ...each(2, '#-1/hit', 16), ...each(20, '#-1/damage', 3) };
    expect(await tab.order('a', dice)).toMatch(
      /^The gnolls attack\. Against AC 9, 20 hits for 60; against AC 8, 20 hits for 60; against AC 7, 2 hits for 6;/,
    );
  });

  test('takes a modifier, for all or for some', async () => {
    const tab = await againstGnolls(2, BRANN);
    const dice = { '1-1/hit': 15, '2-1/hit': 16, '1-1/damage': 1, '2-1/damage': 2 };
    expect(await tab.order('a -2', dice)).toBe(
      'The gnolls hit Brann for 2. One misses. Each attack was at −2.',
    );
    expect(await tab.order('1 attack +4', { ...dice, '1-1/hit': 10 })).toMatch(
      /^The gnoll hits Brann for 1\./,
    );
  });

  test('a hydra bites once for each head', async () => {
    const tab = await fightTab();
    await tab.play(beginFight());
    await tab.order('hydra', { 'foes/hit-dice': 7 });
    expect(await tab.order('a', { ...each(7, '1-#/hit', 1), '1-7/hit': 20 })).toMatch(/Six miss/);
  });

  test('a corrected figure holds at once, for that creature of that table', async () => {
    const tab = await againstGnolls(1, BRANN);
    const { sort } = tab.scene().foes[0].side.band;
    await tab.play(correctFigures(sort, 'Gnoll', { attacks: ['7', '2'], morale: 5 }));
    await tab.order('a', { '1-1/hit': 20, '1-2/hit': 20 });
    expect([tab.party().Brann, tab.scene().morale.score]).toEqual([11, 5]);
  });
});

describe('Next round', () => {
  test('is Enter alone: it moves the clock a minute and rolls initiative', async () => {
    const tab = await againstGnolls(1);
    const { time } = tab.world().clock;
    expect(await tab.order('', { party: 2, opposition: 5 })).toBe('Initiative 2 to 5: the foes first');
    expect([tab.world().clock.time, tab.scene().fight.round]).toEqual([time + 1, 2]);
    await tab.play(setTotal(tab.lastStep().id, 'party', 6));
    expect([tab.world().clock.time, tab.scene().fight.initiative]).toEqual([
      time + 1,
      { party: 6, opposition: 5 },
    ]);
  });

  test('surprise at a door gives a free attack, takes no round’s number, and holds only the first time', async () => {
    const tab = await fightTab();
    const key = await tab.roll(KEY, { level: 1, rooms: 1 }, orcRoom());
    const band = tab.held(key, 'band').id;
    await tab.play(openDoor(key.id, band), { ...NO_SURPRISE, 'surprise/opposition': 2 });
    await tab.play(beginFight(key.id, band));
    expect([tab.scene().fight.round, ...tab.reminders()]).toEqual([1, expect.stringMatching(/free attack/)]);
    expect(tab.refuses('a')).toBe(false);
    await tab.order('');
    expect(tab.reminders()).toEqual([]);
    await tab.order('end');
    await tab.play(beginFight(key.id, band));
    expect(tab.reminders()).toEqual([]);
  });

  test('at night, each sleeper is armed after 10 − AC rounds', async () => {
    const tab = await fightTab();
    await tab.enlist(BRANN, SSETH);
    await tab.play(setClock(clock(2, { day: 2 })));
    await tab.play(beginFight((await tab.roll(MARSH_ENCOUNTER, undefined, NO_SURPRISE)).id));
    expect(tab.reminders()).toEqual(['Armed, unless on watch: Brann in 6 rounds and Sseth in 3 rounds']);
    for (let round = 0; round < 3; round++) await tab.order('');
    expect(tab.reminders()).toEqual(['Armed now: Sseth', 'Armed, unless on watch: Brann in 3 rounds']);
  });

  test('a patrol that was called is counted down, and joins once', async () => {
    const tab = await againstGnolls(2);
    const patrol = await tab.roll(PATROL, { ward: 2 }, { response: 2, 'encounter/patrol': 1 });
    expect(tab.reminders()).toEqual(['The patrol comes in 2 rounds']);
    for (const text of ['', '']) await tab.order(text);
    expect(tab.reminders()).toEqual(['The patrol is here']);
    for (let click = 0; click < 2; click++) await tab.play(beginFight(patrol.id));
    const { foes, statsOf } = tab.scene();
    expect(foes.slice(2).map(({ side }) => statsOf(side.band).ac)).toEqual([6, 6, 6, 6, 6, 6, 9, 9, 5]);
    expect(tab.reminders()).toEqual([]);
  });

  test('a second patrol has its own countdown beside the first’s', async () => {
    const tab = await againstGnolls(2);
    await tab.roll(PATROL, { ward: 2 }, { response: 2 });
    await tab.order('');
    await tab.roll(PATROL, { ward: 2 }, { response: 5 });
    await tab.order('');
    expect(tab.reminders()).toEqual(['Patrol 1 is here', 'Patrol 2 comes in 4 rounds']);
  });

  test('an effect has a length in rounds or turns, and says when it ends', async () => {
    const tab = await againstGnolls(3);
    for (const text of ['web 2 rounds', 'bless for 6t', '1-2 held 1r']) await tab.order(text);
    await tab.order('');
    expect(tab.reminders()).toEqual([
      'Web: 1 round left',
      'Bless: 5 turns left',
      'Gnolls 1 and 2 held: ended',
    ]);
    await tab.order('');
    expect(tab.reminders()).toEqual(['Web: ended', 'Bless: 5 turns left']);
  });
});

describe('morale', () => {
  test('is due at the first death and when half are down, and no more after two passes', async () => {
    const tab = await againstGnolls(6);
    const dueAfter = async (text, given?) => (await tab.order(text, given), tab.scene().morale.due);
    expect(await dueAfter('1 asleep')).toEqual([]);
    expect(await dueAfter('2 8')).toEqual(['death']);
    expect(await dueAfter('m', { morale: 8 })).toEqual([]);
    expect(await dueAfter('3 fled')).toEqual(['half']);
    expect(await dueAfter('m', { morale: 2 })).toEqual([]);
    expect(await dueAfter('6 gnolls')).toEqual([]);
    expect(await dueAfter('4-9 slain')).toEqual([]);
  });

  test('breaks over the score, and leaves the referee to say what they do', async () => {
    const tab = await againstGnolls(2);
    expect(await tab.order('m', { morale: 9 })).toBe('Morale breaks (9 against 8).');
    expect([tab.scene().fight.morale.isBroken, tab.foes()]).toEqual([true, [8, 8]]);
    await tab.play(setTotal(tab.lastStep().id, 'morale', 8));
    expect(tab.scene().fight.morale.isBroken).toBe(false);
  });

  test('is due when the leader falls', async () => {
    const tab = await fightTab();
    await tab.play(beginFight((await tab.roll(PATROL, { ward: 1 }, { 'encounter/patrol': 1 })).id));
    expect(await tab.order('9 asleep')).toBe('Sergeant 9 is asleep for 10 turns.');
    expect(tab.scene().morale.due).toEqual(['leader']);
  });

  test('is that of the most numerous sort, however many bands it came in', async () => {
    const tab = await fightTab();
    await tab.play(beginFight());
    for (const text of ['6 guards', '4 guards', '7 skeletons', '8 gnolls', '1 99']) await tab.order(text);
    expect([tab.says('m'), tab.scene().morale.due]).toEqual([
      'A morale check against 7, as for the guards.',
      ['death'],
    ]);
    expect(tab.scene().morale.standing.map(({ one }) => one)).not.toContain('skeleton');
  });

  test('is never asked of those with a score of 12', async () => {
    const tab = await fightTab();
    await tab.play(beginFight());
    for (const text of ['4 skeletons', '1-2 slain']) await tab.order(text);
    expect(tab.scene().morale.due).toEqual([]);
  });
});

describe('flight', () => {
  test('in the open is a percent chance, and an escape ends the fight', async () => {
    const tab = await againstGnolls(4, BRANN, SSETH);
    expect(await tab.order('flee', { escape: 61 })).toBe(
      'They catch the party (60% to escape, at 12″ against 9″).',
    );
    await tab.order('flee', { escape: 60 });
    expect(tab.world().fight.current).toBeUndefined();
    expect(tab.headlines()).toEqual(['Fought 4 gnolls, 1 round: the party fled; 0 XP']);
    await tab.play(setTotal(tab.lastStep().id, 'escape', 99));
    expect(tab.foes()).toEqual([8, 8, 8, 8]);
  });

  test('the landscape multiplies both sides’ rates, in the encounter and in its chase', async () => {
    const tab = await fightTab();
    const met = await tab.roll(MARSH_ENCOUNTER, undefined, NO_SURPRISE);

    for (const band of tab.entry(met.id).holds)
      if (band.is === 'band') await tab.play(correctFigures(band.sort, band.one, { move: 6 }));
    expect(tab.words(met).lines.find(({ label }) => label === 'Fleeing').text).toBe(
      'The party can flee at 24″, and they can chase at 12″ (both ×2 for the terrain)',
    );
    await tab.play(fleeFrom(met.id), { escape: 75 });
    expect(tab.headlines().at(-1)).toBe('The party gets away (75% to escape, at 24″ against 12″)');
  });

  test('below ground, a thinker stops for treasure and not for food', async () => {
    const { tab } = await againstOrcs();
    const dice = { distraction: 3, pursuit: 2 };
    expect(await tab.order('flee drop food', dice)).toBe('They follow past the corner.');
    expect(await tab.order('flee drop treasure', dice)).toMatch(/stop for the treasure/);
    expect(tab.world().fight.current).toBeUndefined();
  });

  test('without a fight, counts only those on either side who can run', async () => {
    const tab = await againstGnolls(1, BRANN, SSETH);
    for (const text of ['sseth 9', 'end']) await tab.order(text);
    const gnolls = await tab.roll(TABLE, { table: 'dungeon-monsters-2' }, { row: 6 });
    await tab.play(fleeFrom(gnolls.id), { escape: 1 });
    expect(tab.headlines().at(-1)).toBe('The party gets away (50% to escape, at 12″ against 9″)');
    await tab.play(strikeOut({ entry: gnolls.id, band: tab.held(gnolls, 'band').id, index: 0 }));
    await tab.play(fleeFrom(gnolls.id), { escape: 100 });
    expect(tab.headlines().at(-1)).toBe('The party gets away');
  });
});

describe('the record', () => {
  test('is one row, and prints as a line: rounds, who fell, and experience for all but the fled', async () => {
    const tab = await againstGnolls(6, BRANN, SSETH);
    for (const text of ['1-2 9', '', '3 asleep', '4 surrendered', '', '5 fled', 'sseth 9', 'end'])
      await tab.order(text);
    const line = 'Fought 6 gnolls, 3 rounds: 2 slain, 1 asleep, 1 surrendered, 1 fled; Sseth down; 80 XP';
    expect(tab.headlines()).toEqual([line]);
    expect(tab.copy()).toContain(line);
    expect(tab.copy({ players: true })).toContain(
      'The party fought 6 gnolls: 2 were slain, one fell asleep, one surrendered and one fled. Sseth went down.',
    );
  });

  test('1974’s switch gives 100 a hit die', async () => {
    const tab = await fightTab();
    await tab.play(changeSettings('experience', { flatExperience: true }));
    await tab.play(beginFight());
    for (const text of ['3 gnolls', 'all slain', 'end']) await tab.order(text);
    expect(tab.headlines()).toEqual(['Fought 3 gnolls, 1 round: all slain; 600 XP']);
  });

  test('tells the players no hit points, and no true shape', async () => {
    const tab = await fightTab();
    await tab.play(beginFight());
    await tab.order('1 werewolf', { 'foes/hp/1': 23 });
    await tab.order('1 6');
    const during = tab.copy({ players: true });
    for (const text of ['1 slain', 'end']) await tab.order(text);
    expect(during).toContain('began a fight with a stranger');
    expect((during + tab.copy({ players: true })).replace(/.*20\d\d.*/g, '')).not.toMatch(
      /\b(23|17)\b|werewolf/i,
    );
  });

  test('a fight with a room’s monster meets it, once', async () => {
    const { tab, begin } = await againstOrcs();
    await tab.order('end');
    await begin();
    expect(tab.summary().Encounters).toMatch(/^1\b/);
  });

  test('a map’s guardian is fought at the map’s end, and not where the map is found', async () => {
    const tab = await fightTab();
    const hoard = await tab.roll(HOARD, { type: 'I' }, MAP);
    await tab.play(followMap(hoard.id, tab.held(hoard, 'pile').id));
    await tab.play(beginFight(tab.rows().at(-1).id));
    expect(tab.foes()).toEqual(tab.held(hoard, 'band').hitPoints);
  });

  test('300 foes take a save, an attack and a round, each as one step', async () => {
    const tab = await againstGnolls(300);
    const before = tab.state().entries.length;
    await tab.order('all save breath 9', { ...each(300, '#/save', 20), ...each(100, '#/save', 1) });
    expect((await tab.order('a')).length).toBeLessThan(600);
    await tab.order('');
    expect(tab.foes()).toEqual([...Array(100).fill('slain'), ...Array(200).fill(4)]);
    expect(tab.state().entries.length - before).toBe(3);
  });
});
