import { describe, expect, test } from 'vitest';
import { priced } from '../../src/engine/city/wares';
import { saveNeeded } from '../../src/engine/fight';
import { SAVES } from '../../src/engine/packs';
import { experienceForLevel, onWatchAt } from '../../src/engine/party';
import { hire } from '../../src/game/city/shopping';
import { changeSettings } from '../../src/game/core';
import { readAttacks, statLine } from '../../src/game/creatures';
import { beginFight, readOrderFor } from '../../src/game/fight';
import { DAYS_IN_TOWN, endSession, progressOf, setClassOrLevel, setExperience } from '../../src/game/ledger';
import { mouthsOf } from '../../src/game/marsh';
import { MARSH_ENCOUNTER } from '../../src/game/marsh/march-rolls';
import {
  addMember,
  editMember,
  hirelingFigures,
  rosterOf,
  saveFigures,
  stateWords,
} from '../../src/game/party';
import { draftRecap, playersWindowView } from '../../src/game/players';
import { setClock } from '../../src/game/weather';
import { againstGnolls, BRANN, each, fightTab, SSETH } from '../support/fighting';
import { library } from '../support/library';
import { clock } from '../support/rolls';
import { payTyped } from '../support/paying';

const lines = (tab) => rosterOf(tab.state()).lines;
const recordOf = (tab, index = 0) => lines(tab)[index].record;
const progress = (tab) => progressOf(tab.state(), recordOf(tab));
const befall = (tab, text, given?, index = 0) =>
  tab.play(readOrderFor(lines(tab)[index].members, text, tab.state()).move, given);
/** The members' lines in the newest award, which come after the line for the whole experience. */
const partsAwarded = (tab) => tab.rows().at(-1).display.lines.slice(1);

const award = (tab, points) => tab.play(endSession(tab.state().session.id, { award: points }));

async function party(...members) {
  const tab = await fightTab();
  await tab.enlist(...members);
  return tab;
}

describe('a class and a level', () => {
  test.each([
    ['Fighter', 2, 2000],
    ['fighter', 9, 240_000],
    ['Fighter', 11, 480_000],
    ['Cleric', 6, 25_000],
    ['magic user', 10, 450_000],
    ['Thief', 10, 280_000],
    ['Dwarf', 12, 660_000],
    ['Dwarf', 13, undefined],
    ['Elf', 10, 600_000],
    ['Elf', 11, undefined],
    ['Halfling', 8, 120_000],
    ['Halfling', 9, undefined],
    ['Seer', 2, 1500],
    ['Warlock', 2, 2500],
    ['Spider', 2, 1200],
    ['Gunslinger', 2, undefined],
  ])('a %s reaches level %i at %s', (name, level, experience) =>
    expect(experienceForLevel(library, name, level)).toBe(experience),
  );

  test('every class of the source’s table is offered, beside the seven classic ones', () => {
    const offered = library.rules('characters').classes.map(({ name }) => name);
    const rolled = library.table('npc-class').rows.map(({ label }) => label);
    expect([offered.length, rolled.filter((name) => !offered.includes(name))]).toEqual([27, []]);
    expect(offered.filter((name) => !experienceForLevel(library, name, 2))).toEqual([]);
  });

  test('give saves as hit dice do, and a typed one stands', async () => {
    const tab = await party({ ...BRANN, level: 3, saves: { breath: 11 } });
    const needed = SAVES.map((against) =>
      saveNeeded(library, { ...saveFigures(recordOf(tab), against), against }),
    );
    expect(needed).toEqual([13, 14, 15, 11, 17]);
  });

  test('bring the experience that the level needs, and a mistyped level leaves none behind', async () => {
    const tab = await party(BRANN);
    const set = (change) => tab.play(setClassOrLevel(recordOf(tab).id, change));
    for (const change of [{ level: 9 }, { class: 'fighter' }, { level: 3 }]) await set(change);
    expect([recordOf(tab).class, progress(tab)]).toEqual(['Fighter', { experience: 4000, next: 8000 }]);
    await award(tab, 13_000);
    await set({ level: 4 });
    expect(progress(tab)).toEqual({ experience: 17_000, next: 16_000, reached: 5 });
  });

  test('leave a typed experience alone', async () => {
    const tab = await party({ ...BRANN, class: 'Fighter' });
    const { id } = recordOf(tab);
    await award(tab, 9000);
    expect(progress(tab).reached).toBe(4);
    await tab.play(setExperience(id, 3000));
    for (const change of [{ level: 9 }, { class: 'Thief' }, { level: 1 }])
      await tab.play(setClassOrLevel(id, change));
    expect(progress(tab).experience).toBe(3000);
  });

  test('End session says who reaches a level, by the table or by a typed figure', async () => {
    const tab = await party(
      { ...BRANN, class: 'Fighter' },
      { ...SSETH, nextLevelAt: 500 },
      { name: 'Oku', class: 'Elf' },
    );
    await tab.play(setExperience(recordOf(tab).id, 1500));
    await award(tab, 1500);
    expect(partsAwarded(tab).map(({ text }) => text)).toEqual([
      '500 XP, reaches level 2',
      '500 XP, reaches level 2',
      '500 XP',
    ]);
  });

  test('a Beastial or Slayer brings the daily reroll, while able to guide', async () => {
    const tab = await party({ ...BRANN, class: 'Fighter' }, { ...SSETH, class: 'Slayer' });
    expect(tab.state().settings.party.guide).toBe(true);
    await befall(tab, 'dead', {}, 1);
    expect(tab.state().settings.party.guide).toBe(false);
  });
});

describe('outside a fight', () => {
  test('a member is hurt, healed, poisoned and saved, and the poison ends on the clock', async () => {
    const tab = await party({ ...BRANN, level: 2 });
    for (const text of ['9', 'poisoned']) await befall(tab, text);
    await befall(tab, '+1d6+1', { dice: 5 });
    await befall(tab, 'save poison -2 dead', { '1/save': 16 });
    expect(tab.headlines()).toEqual([
      '9 damage to Brann, leaving 11.',
      'Brann is poisoned for 24 hours.',
      'Brann heals 5 (1d6+1).',
      'Brann saves against death at −2 (16, needing 16).',
    ]);
    expect(playersWindowView(tab.state()).party[0].health).toBe('16/20, poisoned');
    await tab.play(setClock(clock(6, { day: 2 })));
    expect(stateWords(lines(tab)[0])).toEqual([]);
  });

  test('flight passes in a turn, as no fight will end it', async () => {
    const tab = await party(BRANN);
    await befall(tab, 'fled');
    await tab.play(setClock(370));
    expect([tab.headlines()[0], stateWords(lines(tab)[0])]).toEqual(['Brann has fled for 1 turn.', []]);
  });

  test('a death is in the log and the recap, and shows no hit points', async () => {
    const tab = await party(BRANN);
    await befall(tab, 'dead');
    expect([tab.headlines(), draftRecap(tab.state().view, tab.state().entries)]).toEqual([
      ['Brann is dead.'],
      'Brann died.',
    ]);
    expect(playersWindowView(tab.state()).party[0].health).toBe('dead');
  });

  test('a word of the referee’s own lasts until it is lifted, and is kept from the players', async () => {
    const tab = await party(BRANN);
    await befall(tab, 'cursed');
    await tab.roll(DAYS_IN_TOWN, { days: 30 });
    expect(stateWords(lines(tab)[0])).toEqual(['cursed']);
    await befall(tab, 'not cursed');
    expect(stateWords(lines(tab)[0])).toEqual([]);
    await tab.undo();
    expect(tab.copy({ players: true }) + JSON.stringify(playersWindowView(tab.state()))).not.toContain(
      'cursed',
    );
  });
});

describe('hirelings', () => {
  test('arrive from a tavern with armour and hit points', async () => {
    const tab = await fightTab();
    for (const role of ['Heavy foot', 'Porter'])
      await tab.play(
        hire(tab.state().session.id, 'The Eel', { name: `A ${role}`, role, people: 'Saan', gpAMonth: 3 }),
      );
    expect(lines(tab).map(({ record: { ac, hp, role } }) => [ac, hp, role])).toEqual([
      [4, 4, 'hireling'],
      [9, 4, 'bearer'],
    ]);
  });

  test('arrive by the name of their trade alone', async () => {
    const tab = await fightTab();
    await tab.play(addMember('Torchbearer'));
    expect(recordOf(tab)).toMatchObject({ role: 'bearer', ac: 9, hp: 4, wage: 1 });
  });

  test('typed by trade are paid what a tavern asks', () => {
    for (const { text } of library.table('hirelings').rows) {
      const { name, gp } = priced(library, text);
      expect([name, hirelingFigures(library, name).wage]).toEqual([name, gp]);
    }
  });

  test('“4 heavy foot” is one line, of four who eat, are paid and take half shares', async () => {
    const tab = await party(BRANN);
    await tab.play(addMember('4 heavy foot'));
    expect([lines(tab).map(({ name }) => name), mouthsOf(tab.state())]).toEqual([
      ['Brann', '4 heavy foot'],
      5,
    ]);
    await tab.play(payTyped('+342 gp'));
    expect((await tab.roll(DAYS_IN_TOWN, { days: 30 })).display.lines[0].text).toBe(
      '30 gp upkeep, 12 gp wages',
    );
    await award(tab, 500);
    expect(partsAwarded(tab).map(({ label, text }) => `${label}: ${text}`)).toEqual([
      'Brann: 100 XP, 100 gp',
      '4 heavy foot: 50 XP each, 200 gp',
    ]);
  });

  test('a squad’s men are hit, fall and die one by one, and strike together', async () => {
    const tab = await againstGnolls(2);
    await tab.play(addMember('4 heavy foot'));
    await tab.order('a', { '1-1/hit': 20, '1-1/damage': 6, '2-1/hit': 20, '2-1/damage': 1 });
    expect(stateWords(lines(tab)[0])).toEqual(['1 down', '1 wounded']);
    for (const text of ['foot dead', 'heavy foot 2', 'foot #4 asleep']) await tab.order(text);
    expect([lines(tab)[0].name, Object.values(tab.party())]).toEqual(['3 heavy foot', [0, 1, 4, 4]]);
    // With no hit dice, they need 15 against a gnoll's AC 5.
    const dice = { '1/hit': 14, '1/damage': 6, '2/hit': 14, '2/damage': 2 };
    expect(await tab.order('3 heavy foot attack 2 +1', dice)).toMatch(
      /^The heavy foot hit gnoll 2 twice for 8\. Gnoll 2 is down\./,
    );
    await tab.order('end');
    expect(tab.headlines()).toEqual(['Fought 2 gnolls, 1 round: 1 slain; Heavy foot #1 killed; 20 XP']);
    await tab.play(editMember(recordOf(tab).id, { name: '5 heavy foot' }));
    expect([lines(tab)[0].name, stateWords(lines(tab)[0])]).toEqual([
      '5 heavy foot',
      ['1 dead', '1 wounded', '1 asleep'],
    ]);
  });

  test('a squad keeps its dead when it is renamed or its number is typed again, and its name is its own', async () => {
    const tab = await fightTab();
    await tab.play(addMember('2 archers'));
    await befall(tab, '#2 dead');
    const seen = [];
    for (const name of ['1 archer', 'bowmen', '3 bowmen']) {
      await tab.play(editMember(recordOf(tab).id, { name }));
      seen.push([lines(tab)[0].name, ...stateWords(lines(tab)[0])]);
    }
    expect(seen).toEqual([
      ['1 archer', '1 dead'],
      ['1 bowman', '1 dead'],
      ['3 bowmen', '1 dead'],
    ]);
    await tab.play(addMember('2 Bowmen'));
    expect([tab.notice(), lines(tab).length]).toEqual([expect.stringContaining('squad of that name'), 1]);
  });

  test('a squad of more than 50 is refused', async () => {
    const tab = await fightTab();
    await tab.play(addMember('51 archers'));
    expect([tab.notice(), lines(tab)]).toEqual([expect.stringContaining('1 to 50'), []]);
  });
});

describe('watches', () => {
  test.each([
    [[1, 2, 3], '1 1 2 2 3 3'],
    [[2, 5], '2 2 2 5 5 5'],
    [[1, 2, 3, 4], '1 1 2 3 3 4'],
  ])('%j split the six hours of the night as %s', (watches, hours) => {
    const members = [...watches.map((watch) => ({ watch })), {}];
    expect(
      [0, 1, 2, 3, 4, 5].map((hour) => onWatchAt(members, hour).map(({ watch }) => watch)).join(' '),
    ).toBe(hours);
  });

  test('at night the result says who is awake, and only the others need time to arm', async () => {
    const tab = await party({ ...BRANN, watch: 1 }, { ...SSETH, watch: 2 });
    await tab.play(setClock(clock(4, { day: 2 })));
    const met = await tab.roll(MARSH_ENCOUNTER, undefined, { 'surprise/party': 6, 'surprise/opposition': 6 });
    const night = () => tab.words(met).lines.find(({ label }) => label === 'Night');
    expect(night()).toMatchObject({
      text: 'On watch: Sseth. The others are asleep, and need (10 − AC) rounds to put on armour',
      detail: 'Brann: 6 rounds',
    });
    await tab.play(changeSettings('armour', { ascendingArmour: true }));
    expect(night().text).toContain('(AC − 9) rounds');
    await tab.play(beginFight(met.id));
    expect(tab.reminders()).toEqual(['On watch, and armed: Sseth', 'Armed: Brann in 6 rounds']);
  });
});

test('ascending AC is 19 less the descending, in stat lines, on paper and in what was already said', async () => {
  const tab = await againstGnolls(1);
  await tab.order('a', { '1-1/hit': 19, ...each(1, '#-1/damage', 2) });
  const step = tab.lastStep();
  expect(tab.words(step).headline).toBe('Gnoll 1 hits AC −1 or worse for 2.');
  await tab.play(changeSettings('armour', { ascendingArmour: true }));
  expect(tab.words(step).headline).toBe('Gnoll 1 hits AC 20 or worse for 2.');
  const { band } = tab.scene().foes[0].side;
  expect(statLine(tab.state().campaign, band, band.stats)).toMatch(/^AC 14 /);
});

describe('attacks that are typed as they are printed', () => {
  test.each([
    ['4 × 1d6', ['1d6', '1d6', '1d6', '1d6']],
    ['2x1d4 / 2d6+1', ['1d4', '1d4', '2d6+1']],
    ['2 × claw (1d3), 1 × bite (1d6)', ['1d3', '1d3', '1d6']],
    ['2 × no damage / 3', ['0', '0', '3']],
    ['1d8 sword', ['1d8']],
  ])('“%s” is %j', (text, attacks) => expect(readAttacks(text)).toEqual({ attacks }));

  test('a hydra’s line is read back', () =>
    expect(readAttacks('1d6 a head')).toEqual({ attacks: ['1d6'], perHead: true }));

  test.each([
    ['1d6 × 4', /could be one attack or 4/],
    ['21 × 1d6', /up to 20/],
    ['0 × 1d6', /up to 20/],
    ['1000d1000', /up to 20/],
    ['bite', /up to 20/],
  ])('“%s” is refused', (text, reason) => expect(readAttacks(text)).toMatch(reason));
});
