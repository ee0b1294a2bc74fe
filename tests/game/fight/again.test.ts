import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { deleteSession, newSession } from '../../../src/game/campaign/sessions';
import { bringBack, deleteEntry } from '../../../src/game/core/remove';
import { rerollLine, setTotal } from '../../../src/game/core/revise';
import { heldIn } from '../../../src/game/core/rolled-entities';
import { TURN } from '../../../src/game/dungeon/keys';
import { beginFight } from '../../../src/game/fight/begin';
import { summaryOf } from '../../../src/game/ledger/summary';
import { editMember } from '../../../src/game/party/members';
import { againstGnolls, againstOrcs, BRANN, each, fightTab, SSETH } from '../../support/fighting';
import { ORC } from '../../support/givens';
import { newBrowser } from '../../support/tab';

// What a fight does the second time. An orc is worth 10 XP.

const standing = (tab) => ({
  foes: tab.foes(),
  party: tab.party(),
  targets: tab.targets(),
  fight: tab.scene().fight,
  reminders: tab.reminders(),
  time: tab.world().clock.time,
});

const experience = (tab) => summaryOf(tab.world(), tab.state().entries).experience;

const STEPS = [
  '1 5',
  'a',
  '',
  '2 slain',
  'm',
  '3 on sseth',
  'web 3r',
  '2 orcs',
  'save spells 2',
  '4 asleep',
  '',
];

test('a fight survives a reload, and Undo still takes back its last step', async () => {
  const tab = await againstGnolls(4, BRANN, { ...SSETH, hp: 99 });
  for (const text of STEPS) await tab.order(text);
  const reloaded = await fightTab();
  expect(standing(reloaded)).toEqual(standing(tab));
  await reloaded.undo();
  expect([reloaded.scene().fight.round, reloaded.world().clock.time]).toEqual([2, 361]);
});

test('each step undoes by itself, and is redone with the same dice', async () => {
  const tab = await againstGnolls(4, BRANN, { ...SSETH, hp: 99 });
  const states = [standing(tab)];
  for (const text of STEPS) states.push((await tab.order(text), standing(tab)));
  await tab.order('end');
  for (const state of states.toReversed()) expect((await tab.undo(), standing(tab))).toEqual(state);
  for (const state of states.slice(1)) expect((await tab.redo(), standing(tab))).toEqual(state);
});

describe('survivors met again', () => {
  test('keep their wounds; the fled are back, and the dead have no number', async () => {
    const { tab, begin } = await againstOrcs();
    for (const text of ['1 4', '2 3', '2 fled', '3 1', 'end']) await tab.order(text);
    await tab.play(newSession('Second'));
    await begin();
    expect((await fightTab()).foes()).toEqual([1, 3]);
    for (const text of ['all 3', 'end']) await tab.order(text);
    expect(tab.headlines()).toEqual(['Fought 2 orcs, 1 round: all slain; 20 XP']);
    await begin();
    expect([tab.notice(), tab.world().fight.current]).toEqual(['They are all slain.', undefined]);
  });

  test('a sleeper that is slain later gives no more experience', async () => {
    const { tab, begin } = await againstOrcs();
    for (const text of ['all asleep', 'end']) await tab.order(text);
    await begin();
    for (const text of ['all slain', 'end']) await tab.order(text);
    expect([experience(tab), tab.summary().Slain]).toEqual([30, expect.stringContaining('3 orcs')]);
  });
});

describe('when its encounter changes', () => {
  test('a reroll leaves who is being fought, and the new monster unhurt', async () => {
    const { tab, key, begin } = await againstOrcs();
    await tab.order('1 3');
    await tab.play(rerollLine(key.id, ['room/1/monster']));
    expect(tab.foes()).toEqual([1, 4, 4]);
    await tab.order('end');
    await begin();
    expect(tab.foes()).toEqual(tab.held(key, 'band').hitPoints);
  });

  test('corrected hit points are followed, and wounds stay', async () => {
    const { tab, key } = await againstOrcs();
    await tab.order('1 3');
    await tab.play(setTotal(key.id, `room/1/${ORC}/hp/1`, 6));
    expect(tab.foes()).toEqual([3, 4, 4]);
  });

  test('a lower number leaves the fight, its numbers and its experience, and says so', async () => {
    const { tab, key } = await againstOrcs();
    for (const text of ['3 slain', '1 gnoll']) await tab.order(text, { 'foes/hp/1': 8 });
    await tab.play(setTotal(key.id, `room/1/${ORC}/number`, 1));
    expect([tab.foes(), tab.notice()]).toEqual([[4, 4, 'slain', 8], expect.stringMatching(/fight stands/)]);
    await tab.play(setTotal(key.id, `room/1/${ORC}/number`, 3));
    await tab.play(setTotal(key.id, `room/1/${ORC}/hp/2`, 1));
    expect(tab.foes()).toEqual([4, 4, 'slain', 8]);
    await tab.order('end');
    await tab.play(setTotal(key.id, `room/1/${ORC}/number`, 2));
    expect(tab.headlines().at(-1)).toBe('Fought 3 orcs and 1 gnoll, 1 round: 1 slain; 10 XP');
  });

  test('a higher number brings the new ones in after the rest, and one Undo takes them away', async () => {
    const { tab, key } = await againstOrcs();
    await tab.order('1 gnoll');
    await tab.play(setTotal(key.id, `room/1/${ORC}/number`, 5));
    const names = () => tab.scene().foes.map(({ one }) => one);
    expect(names()).toEqual(['orc', 'orc', 'orc', 'gnoll', 'orc', 'orc']);
    await tab.undo();
    expect(names()).toHaveLength(4);
  });

  test('deleting it leaves the fight, and what it earned', async () => {
    const { tab, key } = await againstOrcs();
    await tab.order('1 4');
    await tab.play(deleteEntry(key.id));
    for (const text of ['2 4', 'end']) await tab.order(text);
    expect(tab.headlines()).toEqual(['Fought 3 orcs, 1 round: 2 slain; 20 XP']);
  });
});

describe('overruling a save', () => {
  const save = async (die) => {
    const tab = await againstGnolls(1);
    await tab.order('1 save spells 6', { '1/save': die });
    const { id } = tab.lastStep();
    await tab.order('1 3');
    return { tab, id };
  };

  test('gives back hit points, but one that was called slain stays so until it is told to get up', async () => {
    const { tab, id } = await save(1);
    await tab.play(setTotal(id, '1/save', 20));
    expect(tab.foes()).toEqual(['slain']);
    await tab.order('1 up');
    expect(tab.foes()).toEqual([2]);
  });

  test('kills one that later blows would then have killed', async () => {
    const { tab, id } = await save(20);
    await tab.play(setTotal(id, '1/save', 1));
    await tab.order('end');
    expect(tab.headlines()).toEqual(['Fought 1 gnoll, 1 round: 1 slain; 20 XP']);
    expect(tab.summary().Slain).toBe('1 gnoll');
  });
});

describe('deleting a fight', () => {
  async function fought() {
    const { tab, fight, begin } = await againstOrcs();
    await tab.enlist(BRANN);
    for (const text of ['1 4', '', 'brann 5', '', 'end']) await tab.order(text);
    return { tab, fight, begin };
  }

  test('takes back its wounds and its minutes, and bringing it back restores them', async () => {
    const { tab, fight } = await fought();
    const now = () => [tab.party().Brann, tab.world().clock.time, experience(tab)];
    await tab.play(deleteEntry(fight.id));
    expect(now()).toEqual([20, 360, 0]);
    await tab.play(bringBack(fight.id));
    expect(now()).toEqual([15, 362, 10]);
  });

  test('says so where a later turn stands in the way', async () => {
    const { tab, fight } = await fought();
    await tab.roll(TURN, { level: 1 });
    await tab.play(deleteEntry(fight.id));
    expect([tab.notice(), tab.party().Brann]).toEqual([expect.stringMatching(/in the way/), 15]);
  });
});

test('taking back an earlier turn leaves a fight whole, less its minutes', async () => {
  const tab = await fightTab();
  const turn = await tab.roll(TURN, { level: 1 });
  await tab.play(beginFight());
  await tab.order('2 gnolls', each(2, 'foes/hp/#', 8));
  for (const text of ['', '1 3', '']) await tab.order(text);
  await tab.play(deleteEntry(turn.id));
  await tab.accept(/Take them back/);
  expect([tab.foes(), tab.scene().fight.round, tab.world().clock.time]).toEqual([[5, 8], 3, 360]);
});

test('a member who is removed is struck no more', async () => {
  const tab = await againstGnolls(2, BRANN, SSETH);
  await tab.order('all on sseth');
  await tab.play(editMember(tab.scene().members[1].key, { deleted: true }));
  expect(tab.targets()).toEqual(['Brann', 'Brann']);
});

describe('a fight that is left for next session', () => {
  async function resumed() {
    const { tab, fight } = await againstOrcs();
    for (const text of ['1 4', '2 1', '']) await tab.order(text);
    await tab.play(newSession('Second'));
    return { tab: await fightTab(), fight };
  }

  test('goes on where it stood, and its one row tells the whole of it', async () => {
    const { tab, fight } = await resumed();
    expect([tab.foes(), tab.scene().fight.round]).toEqual([['slain', 3, 4], 2]);
    for (const text of ['2 3', '', 'end']) await tab.order(text);
    expect([tab.notice(), tab.summary().Slain]).toEqual([undefined, expect.stringContaining('1 orc')]);
    await tab.store.viewSession(fight.session);
    expect(tab.headlines().at(-1)).toBe('Fought 3 orcs, 3 rounds: 2 slain; 20 XP');
  });

  test.each([true, false])('goes with its session unless the world is left as it is: %s', async (keeps) => {
    const { tab, fight } = await resumed();
    await tab.play(deleteSession(fight.session, keeps));
    expect((await fightTab()).world().fight.current?.round).toBe(keeps ? 2 : undefined);
  });
});

describe('backups', () => {
  async function elsewhere(tab) {
    const [file] = await tab.backUp();
    newBrowser();
    const other = await fightTab();
    await other.restore(file);
    return other;
  }

  test('a fight begun on one machine is finished on another, and merges back once', async () => {
    const { tab } = await againstOrcs();
    for (const text of ['1 4', '2 1', '']) await tab.order(text);
    const other = await elsewhere(tab);
    expect(standing(other)).toEqual(standing(tab));
    for (const text of ['2 3', 'end']) await other.order(text);
    for (let swap = 0; swap < 2; swap++) await tab.restore((await other.backUp())[0]);
    expect(tab.headlines().slice(1)).toEqual(['Fought 3 orcs, 2 rounds: 2 slain; 20 XP']);
  });

  test('foes that were fought on two machines give each line of play its own experience', async () => {
    const { tab, key } = await againstOrcs();
    await tab.undo();
    const other = await elsewhere(tab);
    for (const [machine, blow] of [
      [tab, '1-2 4'],
      [other, 'all 4'],
    ]) {
      await machine.play(beginFight(key.id, machine.held(key, 'band').id));
      for (const text of [blow, 'end']) await machine.order(text);
    }
    await tab.restore((await other.backUp())[0]);
    const first = experience(tab);
    await tab.accept(/played differently/);
    expect([first, experience(tab)].sort()).toEqual([20, 30]);
  });
});

test('every living band of a format 1 evening can be fought, with its own hit points and a stat line', async () => {
  const tab = await fightTab();
  await tab.restore(new Blob([readFileSync('tests/store/fixtures/evening-format-1.json')]));
  // With nobody to knock down, every foe has someone to strike.
  for (const { id, is } of tab.state().records.list('things'))
    if (is === 'member') await tab.play(editMember(id, { deleted: true }));
  const { entries } = await tab.stored();
  const bands = entries
    .filter(({ campaign, deleted }) => campaign === tab.state().campaign.id && !deleted)
    .flatMap((entry) => heldIn(entry, 'band').map((band) => ({ entry, band })));
  let fought = 0;
  for (const { entry, band } of bands.filter((one) => one.band.hitPoints.length > 0)) {
    await tab.play(beginFight(entry.id, band.id));
    if (tab.notice() === 'They are all slain.') continue;
    const { foes, statsOf } = tab.scene();
    expect(band.hitPoints).toEqual(expect.arrayContaining(foes.map(({ full }) => full)));
    expect(statsOf(foes[0].side.band).attacks.length).toBeGreaterThan(0);
    await tab.order('all up');
    expect(await tab.order('a')).toMatch(/hit|miss/);
    await tab.order('end');
    expect(tab.entry(entry.id).display).toEqual(entry.display);
    fought++;
  }
  expect(fought).toBeGreaterThan(5);
});
