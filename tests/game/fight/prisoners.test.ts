import { describe, expect, test } from 'vitest';
import { newSession } from '../../../src/game/campaign';
import { PATROL } from '../../../src/game/city/wards';
import { deleteEntry, entitiesOfKind } from '../../../src/game/core';
import { KEY, openDoor } from '../../../src/game/dungeon/keys';
import {
  beginFight,
  helplessIn,
  prisonersOf,
  releasePrisoner,
  renamePrisoner,
  speakerName,
  takePrisoners,
} from '../../../src/game/fight';
import { purseOf, ransom } from '../../../src/game/ledger';
import { mouthsOf } from '../../../src/game/marsh';
import { editPerson, fateOf, isAtLarge } from '../../../src/game/people';
import { playersWindowView } from '../../../src/game/players';
import { againstGnolls, againstOrcs, BRANN, fightTab } from '../../support/fighting';
import { orcRoom } from '../../support/givens';

const held = (tab) => prisonersOf(tab.world());

describe('prisoners', () => {
  test('have a name and something to tell, and stay until freed, ransomed or killed', async () => {
    let tab = await againstGnolls(4, BRANN);
    for (const text of ['1 8', 'all surrender', 'all prisoners', 'end'])
      await tab.order(text, { '1/tells': 3 });
    expect(tab.headlines()).toEqual([
      'Fought 4 gnolls, 1 round: 1 slain, 3 captured; 80 XP',
      expect.stringMatching(/^Took .+, .+ and .+ prisoner$/),
    ]);
    expect(held(tab)[0]).toMatchObject({
      name: expect.stringMatching(/^\p{Lu}/u),
      tells: expect.stringContaining('40 gp'),
    });
    expect(tab.copy({ players: true })).not.toContain('40 gp');
    for (const name of ['2', '3', '4', '5']) await tab.play(newSession(name));

    tab = await fightTab();
    await tab.play(renamePrisoner(held(tab)[0], 'Snag'));
    const [first, second, third] = held(tab);
    expect([first.name, first.tells, mouthsOf(tab.state())]).toEqual([
      'Snag',
      expect.stringContaining('40 gp'),
      4,
    ]);
    for (let click = 0; click < 2; click++) await tab.play(ransom(first, 50));
    await tab.play(releasePrisoner(second, 'freed'));
    await tab.play(releasePrisoner(third, 'slain'));
    expect([held(tab), purseOf(tab.state()), tab.headlines()]).toEqual([
      [],
      50,
      ['Ransomed Snag for 50 gp', `Freed ${second.name}`, `Killed ${third.name}`],
    ]);
  });

  test('can be taken after the fight, are not in their room again, and go with a deleted fight', async () => {
    const { tab, fight, begin } = await againstOrcs();
    for (const text of ['1-2 asleep', 'end']) await tab.order(text);
    await tab.play(takePrisoners(fight.id, helplessIn(tab.world(), fight.id)));
    await tab.play(releasePrisoner(held(tab)[0], 'freed'));
    await begin();
    expect([tab.foes(), held(tab).length]).toEqual([[4], 1]);
    await tab.undo();
    await tab.play(deleteEntry(fight.id));
    expect(held(tab)).toEqual([]);
  });

  test('are at most 50', async () => {
    const tab = await againstGnolls(51);
    for (const text of ['all surrender', 'all prisoners']) await tab.order(text);
    expect([tab.notice(), held(tab)]).toEqual([expect.stringContaining('50 prisoners'), []]);
  });
});

test('a prisoner’s face survives a new name, and a captured speaker has the face that they were met with', async () => {
  const tab = await fightTab();
  const key = await tab.roll(KEY, { level: 1, rooms: 1 }, orcRoom());
  const band = tab.held(key, 'band').id;
  await tab.play(openDoor(key.id, band));
  const speaker = tab.held(tab.rows()[1], 'person');
  await tab.play(beginFight(key.id, band));
  for (const text of ['all surrender', 'all prisoners', 'end']) await tab.order(text);
  const faces = held(tab).map(({ face }) => face);
  expect(faces).toEqual([speaker.face, expect.any(String), expect.any(String)]);
  await tab.play(renamePrisoner(held(tab)[1], 'Snag'));
  expect(held(tab).map(({ face }) => face)).toEqual(faces);
});

describe('the speaker', () => {
  async function met() {
    const tab = await fightTab();
    const key = await tab.roll(KEY, { level: 1, rooms: 1 }, orcRoom());
    const band = tab.held(key, 'band').id;
    await tab.play(openDoor(key.id, band));
    const door = tab.rows()[1];
    const begin = () => tab.play(beginFight(key.id, band));
    await begin();
    const names = () => tab.scene().foes.map((foe) => speakerName(tab.state(), foe));
    return { tab, door, begin, names, speaker: tab.held(door, 'person') };
  }

  test('is one of the foes, whose death is remembered although the others live', async () => {
    const { tab, door, begin, names, speaker } = await met();
    expect(names()).toEqual([speaker.name, undefined, undefined]);
    for (const text of ['1 slain', 'end']) await tab.order(text);
    expect(tab.headlines().at(-1)).toContain(`1 slain; their speaker ${speaker.name} slain`);
    expect(tab.words(door).lines.find(({ path }) => path === speaker.path).fate).toBe('slain');
    expect(tab.copy({ players: true })).not.toContain(speaker.name);

    await tab.play(editPerson({ id: speaker.id, entry: door.id }));
    const [person] = entitiesOfKind(tab.state(), 'person');
    expect([fateOf(tab.world(), person), isAtLarge(tab.world(), person)]).toEqual(['slain', false]);
    await begin();
    expect(names()).toEqual([undefined, undefined]);
  });

  test('keeps their name as a prisoner, and is at large again when freed', async () => {
    const { tab, speaker } = await met();
    for (const text of ['1 surrender', '1 prisoner']) await tab.order(text);
    expect([held(tab)[0].name, fateOf(tab.world(), speaker)]).toEqual([speaker.name, 'captured']);
    await tab.play(releasePrisoner(held(tab)[0], 'freed'));
    expect([fateOf(tab.world(), speaker), isAtLarge(tab.world(), speaker)]).toEqual(['freed', true]);
  });

  test('of a patrol is its leader', async () => {
    const tab = await fightTab();
    const patrol = await tab.roll(PATROL, { ward: 1 }, { 'encounter/patrol': 1 });
    await tab.play(beginFight(patrol.id));
    expect(tab.scene().foes.flatMap(({ one, speaker }) => (speaker ? [one, speaker.name] : []))).toEqual([
      'sergeant',
      tab.held(patrol, 'person').name,
    ]);
  });
});

test('the players’ window has a line for each of 20 sorts of foe, and counts any more', async () => {
  const tab = await againstGnolls(1);
  for (const letter of 'abcdefghijklmnopqrstuv') await tab.order(`1 bog ${letter}t 1hd`);
  const { lines } = playersWindowView(tab.state()).facing;
  expect([lines.length, lines.at(-1)]).toEqual([20, '4 others']);
});
