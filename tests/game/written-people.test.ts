import { describe, expect, test } from 'vitest';
import { wardSheet } from '../../src/features/city/ward-sheet';
import {
  addPage,
  deletePage,
  fieldOf,
  pageNamed,
  pagesAt,
  putAt,
  renamePage,
  setFields,
} from '../../src/game/binder';
import { closeLooseEnd } from '../../src/game/campaign/loose-ends';
import { newSession } from '../../src/game/campaign/sessions';
import { wardDirectory } from '../../src/game/city/directory';
import { BUILDING } from '../../src/game/city/buildings';
import { CITY_ENCOUNTER } from '../../src/game/city/wards';
import { entitiesOfKind, rerollThrow, roll } from '../../src/game/core';
import { creaturesOf } from '../../src/game/creatures';
import { beginFight, fightPerson, meetPerson, prisonersOf, releasePrisoner } from '../../src/game/fight';
import {
  acquaintanceOutside,
  addToFaction,
  editPerson,
  fateOf,
  joinFaction,
  leadFaction,
  membersOf,
  peopleAt,
  restorePerson,
  setPersonHitPoints,
  setStanding,
  slayPerson,
  standingOf,
  stateOf,
  talkTo,
} from '../../src/game/people';
import { DAYS_IN_TOWN } from '../../src/game/ledger/town';
import { playersWindowView } from '../../src/game/players';
import { playersRow } from '../../src/game/players/log';
import { putPartyIn } from '../../src/game/marsh/journeys';
import { delving } from '../support/delving';
import { BRANN, fightTab } from '../support/fighting';
import { looseEnds } from '../support/loose-ends';
import { onMap } from '../support/on-map';
import { writePage } from '../support/write-page';

const FIGURES = 'AC 4, HD 6 (28hp), Att 1 × touch (1d8), ML 10';
const TEXT = `> A tall woman, dripping wet.\n\nShe fears the bell.\n\n${FIGURES}\n\nRumour: The weir is haunted.`;

const named = (tab, name) => pageNamed(tab.state().view, name);

async function write(tab, name, fields = {}, body = TEXT) {
  const front = Object.entries({ kind: 'person', ...fields }).map(([field, value]) => `${field}: ${value}\n`);
  await tab.play((context) => void addPage(context, name, `---\n${front.join('')}---\n${body}`));
  return named(tab, name).id;
}

async function withMarra(fields = {}, body = TEXT) {
  const tab = await fightTab();
  return { tab, id: await write(tab, 'Marra Quill', fields, body) };
}

const state = (tab, name = 'Marra Quill') => stateOf(tab.state().view, named(tab, name));
const speakerLine = (tab, entry) => tab.words(entry).lines.find(({ path }) => path.endsWith('speaker'));
const forPlayers = (tab) => tab.copy({ players: true }) + JSON.stringify(playersWindowView(tab.state().view));

async function meet(tab, id) {
  await tab.play(meetPerson(id));
  return tab.rows().at(-1);
}

/** Rolls until the dice give several citizens with no class, and returns the totals that give their like again. */
async function citizens(tab) {
  for (;;) {
    const entry = await tab.roll(CITY_ENCOUNTER, { ward: 1 });
    const { throws, result } = tab.state().records.get('rolls', entry.id);
    const group = result.encounter ?? result;
    if (group.kind !== 'people' || group.count < 2 || group.classed.length > 0 || group.city.guise) continue;
    const rolled = throws.filter(({ path }) => !path.startsWith('speaker'));
    const alike = {
      ...Object.fromEntries(rolled.map(({ path, total }) => [path, total])),
      'speaker/known': 1,
    };
    return { entry, group, again: () => tab.roll(CITY_ENCOUNTER, { ward: 1 }, alike) };
  }
}

describe('a written person', () => {
  test('is met with their quoted text, and the players learn the name only by talking', async () => {
    const { tab, id } = await withMarra({ at: 'Ward 3', faction: 'Eel Cult' });
    const entry = await meet(tab, id);
    expect(tab.words(entry).headline).toBe('Marra Quill');
    expect(speakerLine(tab, entry)).toMatchObject({
      text: 'Marra Quill speaks.',
      note: 'She fears the bell.',
    });
    await tab.play(beginFight(entry.id));
    await tab.order('1 5');
    expect(playersRow(tab.state().view, entry)).toMatchObject({
      headline: '1 stranger',
      lines: [{ text: 'A tall woman, dripping wet.' }],
    });
    expect(forPlayers(tab)).not.toMatch(/Marra|bell|Eel Cult|Ward 3/);
    await tab.order('end');
    expect(forPlayers(tab)).not.toContain('Marra');

    await tab.play(talkTo({ id, entry: entry.id }));
    await tab.play(fightPerson(id));
    expect(playersWindowView(tab.state().view).facing.lines).toEqual(['Marra Quill']);
    for (const order of ['1 flees', 'end']) await tab.order(order);
    expect(forPlayers(tab)).toContain(': Marra Quill fled.');
    expect(forPlayers(tab)).not.toMatch(/bell|Eel Cult|Ward 3/);
    expect(JSON.stringify(wardSheet(3)(tab.state().view, true))).not.toContain('Marra');
    expect(JSON.stringify(wardSheet(3)(tab.state().view, false))).toContain('She fears the bell');
  });

  test('is in the players’ directory of a ward once they have talked there', async () => {
    const { tab, id } = await withMarra({ at: 'Ward 3' });
    const sheet = () => JSON.stringify(wardSheet(3)(tab.state().view, true));
    await tab.play(meetPerson(id, 3));
    expect([tab.rows().at(-1).display.place, sheet().includes('Marra')]).toEqual(['Ward 3', false]);
    await tab.play(talkTo({ id, entry: tab.rows().at(-1).id }));
    expect(sheet()).toContain('Marra Quill');
    expect(sheet()).not.toContain('bell');
  });

  test('keeps their wounds through a reroll, a reload and later sessions, and once slain is not met', async () => {
    const made = await withMarra();
    const { id } = made;
    let { tab } = made;
    await tab.enlist(BRANN);
    const entry = await meet(tab, id);
    await tab.play(beginFight(entry.id));
    expect(await tab.order('1 10')).toBe('10 damage to Marra Quill, leaving 18.');
    for (const order of ['1 flees', 'end']) await tab.order(order);
    await tab.play(rerollThrow(entry.id, 'reaction'));
    for (const name of ['2', '3', '4']) await tab.play(newSession(name));

    tab = await fightTab();
    await tab.play(fightPerson(id));
    expect([tab.foes(), tab.scene().statsOf(tab.scene().foes[0].side.band).ac]).toEqual([[18], 4]);
    await tab.play(fightPerson(id));
    expect([tab.notice(), tab.foes()]).toEqual(['Marra Quill is in the fight already.', [18]]);
    for (const order of ['1 18', 'end']) await tab.order(order);
    expect(tab.headlines().at(-1)).toMatch(/^Fought Marra Quill, 1 round: Marra Quill slain; \d+ XP$/);
    expect(tab.summary().Slain).toBe('Marra Quill');
    await tab.play(meetPerson(id));
    expect(tab.notice()).toBe('Marra Quill is slain, and so cannot be met.');
    await tab.play(restorePerson(id));
    expect(state(tab)).toMatchObject({ hp: 28, condition: undefined });
    await tab.undo();
    expect(state(tab).condition).toBe('slain');
  });

  test('regains a hit point a day, is wounded again from there, and stays slain', async () => {
    const { tab, id } = await withMarra();
    const pass = (days) => tab.roll(DAYS_IN_TOWN, { days });
    await tab.play(fightPerson(id));
    for (const order of ['1 20', '1 flees', 'end']) await tab.order(order);
    await pass(5);
    expect(state(tab).hp).toBe(13);
    await tab.play(fightPerson(id));
    expect(await tab.order('1 10')).toBe('10 damage to Marra Quill, leaving 3.');
    await tab.order('end');
    await pass(2);
    await tab.play(setPersonHitPoints(id, 4));
    expect(state(tab).hp).toBe(4);
    await pass(30);
    expect(state(tab).hp).toBe(28);
    await tab.undo();
    expect(state(tab).hp).toBe(4);
    await tab.play(setPersonHitPoints(id, 0));
    await pass(30);
    expect(state(tab)).toMatchObject({ hp: 0, condition: 'slain' });
  });

  test('who falls with all the rest is named once in the fight’s row', async () => {
    const { tab, id } = await withMarra();
    await tab.play(fightPerson(id));
    await tab.play(fightPerson(await write(tab, 'Hask')));
    for (const order of ['all 40', 'end']) await tab.order(order);
    expect(tab.copy()).toMatch(/Fought Marra Quill and Hask, 1 round: all slain; [\d,]+ XP/);
  });

  test('who has the name of a member of the party is that member, and no longer at home', async () => {
    const { tab } = await withMarra({ at: 'Ward 1' });
    const atHome = () => peopleAt(tab.state().view, { ward: 1 }).length;
    expect(atHome()).toBe(1);
    await tab.enlist({ ...BRANN, name: 'marra quill' });
    expect(atHome()).toBe(0);
  });

  test('has average hit points if none are written, and a commoner’s figures with no stat block', async () => {
    const { tab, id } = await withMarra({}, 'Only words.');
    await tab.play(fightPerson(id));
    expect(tab.foes()).toEqual([4]);
    expect(tab.scene().foes[0].side.band.stats).toMatchObject({ ac: 9, estimated: true });
    for (const order of ['1 3', 'end']) await tab.order(order);
    await tab.play(writePage(id, 'AC 5, HD 3, Att 1d8'));
    expect(state(tab)).toMatchObject({ full: 14, hp: 11 });
    await tab.play(setPersonHitPoints(id, 5));
    await tab.play(writePage(id, 'AC 5, HD 1 (6hp), Att 1d8'));
    await tab.play(fightPerson(id));
    expect(tab.foes()).toEqual([1]);
  });

  test('is not met while a prisoner, and can be once freed', async () => {
    const { tab, id } = await withMarra();
    await tab.play(fightPerson(id));
    for (const order of ['1 4', 'all surrender', 'all prisoners', 'end']) await tab.order(order);
    await tab.play(meetPerson(id));
    expect(tab.notice()).toMatch(/is captured/);
    await tab.play(releasePrisoner(prisonersOf(tab.world())[0], 'freed'));
    await tab.play(fightPerson(id));
    expect(tab.foes()).toEqual([24]);
  });

  test('whose page is deleted stays in the entry that met them, and can still be fought there', async () => {
    const { tab, id } = await withMarra();
    const entry = await meet(tab, id);
    await tab.play(deletePage(id));
    expect(speakerLine(tab, entry).text).toBe('Marra Quill speaks.');
    await tab.play(beginFight(entry.id));
    expect(tab.foes()).toEqual([28]);
  });

  test('in a room speaks for it with their standing, and has the wounds that they took elsewhere', async () => {
    const { tab, go, last } = await delving();
    const id = await write(tab, 'Marra Quill', { at: '"[[The Sink]]"', room: 2, standing: 'hated' });
    await tab.play(setPersonHitPoints(id, 9));
    await go(2);
    const entry = tab.rows().at(-1);
    expect(last().headline).toMatch(/^Marra Quill in /);
    expect(speakerLine(tab, entry).text).toBe('Marra Quill speaks.');
    expect(tab.held(entry, 'reaction').modifiers).toContain('standing with Marra Quill');
    expect(creaturesOf(tab.world(), tab.held(entry, 'visit').met)).toMatchObject([{ hp: 9, full: 28 }]);
    expect(forPlayers(tab)).not.toContain('Marra');
  });

  test('with a debt on their page is a loose end, which an edit elsewhere does not open again', async () => {
    const { tab, id } = await withMarra({}, 'A ferrywoman.\n\nOwes **Brann** 40 gp.');
    const [debt] = looseEnds(tab.state().view);
    expect(debt.text).toBe('Marra Quill: Owes Brann 40 gp.');
    await tab.play(closeLooseEnd(debt));
    await tab.play(writePage(id, 'A ferrywoman, and a spy.\n\nOwes **Brann** 40 gp.'));
    expect(looseEnds(tab.state().view)).toEqual([]);
  });
});

describe('a person with a place', () => {
  test('speaks for citizens in their ward, and fights as one of their number with their own figures', async () => {
    const tab = await fightTab();
    const { group, again } = await citizens(tab);
    const id = await write(tab, 'Marra Quill', { at: 'Ward 2' });
    expect(tab.held(await again(), 'acquaintance')).toBeUndefined();
    await tab.play(setFields(id, { at: 'Ward 1' }));
    expect(wardDirectory(tab.state().view, 1).people[0].name).toBe('Marra Quill');
    const entry = await again();
    expect(speakerLine(tab, entry).text).toBe('Marra Quill speaks.');

    await tab.play(beginFight(entry.id));
    expect(tab.foes()).toEqual([28, ...group.hitPoints.slice(1)]);
    for (const order of ['1 20', 'end']) await tab.order(order);
    await tab.play(beginFight(entry.id));
    expect(tab.foes()).toEqual([8, ...group.hitPoints.slice(1)]);
    expect(forPlayers(tab)).not.toContain('Marra');
    for (const order of ['1 8', 'end']) await tab.order(order);
    expect(creaturesOf(tab.world(), tab.held(entry, 'band'))[0].condition).toBe('slain');
    await tab.play(beginFight(entry.id));
    expect(tab.foes()).toEqual(group.hitPoints.slice(1));
    expect(tab.held(await again(), 'acquaintance')).toBeUndefined();
  });

  test('at a shop is in its ward too, and in a village is met only in its hex', async () => {
    const { tab, play } = await onMap();
    await play(roll(BUILDING, { ward: 1 }));
    const [shop] = entitiesOfKind(tab.state().view, 'building');
    await play(renamePage(shop.id, 'The Tin Cup'));
    await write(tab, 'Odda', { at: '"[[the tin cup]]"' });
    await write(tab, 'Mossford', { kind: 'place', at: '0503' }, '');
    await write(tab, 'Wren', { at: 'Mossford' });
    const names = (where) => peopleAt(tab.state().view, where).map(({ name }) => name);
    expect(pagesAt(tab.state().view, named(tab, 'The Tin Cup'))).toMatchObject([{ name: 'Odda' }]);
    expect([{ ward: 1 }, { hex: [5, 3] }, { hex: [5, 4] }].map(names)).toEqual([['Odda'], ['Wren'], []]);
    await play(putPartyIn([5, 3]));
    expect(acquaintanceOutside(tab.state().view).known).toMatchObject([{ name: 'Wren' }]);
    expect(acquaintanceOutside(tab.state().view, true)).toEqual({});
    expect((await meet(tab, named(tab, 'Wren').id)).display.place).toBe('Mossford, hex 0503');
  });

  test('who was rolled uses a stat block and a place that are written on their page', async () => {
    const tab = await fightTab();
    const { entry } = await citizens(tab);
    const { id, name } = tab.held(entry, 'person');
    await tab.play(editPerson({ id, entry: entry.id }));
    await tab.play(beginFight(entry.id));
    const [first] = tab.foes();
    await tab.order('end');
    await tab.play(fightPerson(id));
    expect(tab.foes()).toEqual([first]);
    await tab.order('end');
    await tab.play(writePage(id, FIGURES));
    await tab.play(beginFight(entry.id));
    expect(tab.foes()[0]).toBe(28);
    await tab.play(setFields(id, { at: 'Ward 2' }));
    const isIn = (ward) => wardDirectory(tab.state().view, ward).people.some((page) => page.name === name);
    expect([isIn(1), isIn(2)]).toEqual([false, true]);
    await tab.play(putAt(id, 'The Loft'));
    expect(pagesAt(tab.state().view, named(tab, 'The Loft'))).toMatchObject([{ id }]);
    await tab.play(slayPerson(id));
    expect(fateOf(tab.world(), { id })).toBe('slain');
  });
});

test('a long note on a rolled person is printed whole', async () => {
  const tab = await fightTab();
  const { entry } = await citizens(tab);
  const { id } = tab.held(entry, 'person');
  await tab.play(talkTo({ id, entry: entry.id }));
  await tab.play(writePage(id, `${'He talks of the weather. '.repeat(12)}The key is under the step.`));
  expect(tab.copy()).toContain('The key is under the step.');
  expect(JSON.stringify(wardSheet(1)(tab.state().view, false))).toContain('The key is under the step.');
});

describe('a faction', () => {
  test('is made by joining it, has one leader, and its standing changes its members’ reactions', async () => {
    const { tab, id } = await withMarra();
    await tab.play(joinFaction(id, 'Eel Cult'));
    const cult = named(tab, 'Eel Cult').id;
    await tab.play(addToFaction(cult, 'Brother Ash'));
    await tab.play(leadFaction(id, true));
    await tab.play(leadFaction(named(tab, 'Brother Ash').id, true));
    await tab.play(setStanding(cult, -20));
    await tab.play(setStanding(id, 10));
    await tab.play(renamePage(cult, 'The Eels'));
    const members = () => membersOf(tab.state().view, named(tab, 'The Eels')).map(({ name }) => name);
    expect(members()).toEqual(['Brother Ash', 'Marra Quill']);
    const { reaction } = tab.state().records.get('rolls', (await meet(tab, id)).id).result;
    expect(reaction.modifiers).toEqual(
      expect.arrayContaining([
        { label: 'standing with Marra Quill', value: 10 },
        { label: 'standing with The Eels', value: -20 },
      ]),
    );
    await tab.play(joinFaction(named(tab, 'Brother Ash').id, ''));
    expect([members(), fieldOf(named(tab, 'The Eels'), 'leader')]).toEqual([['Marra Quill'], undefined]);
    await tab.play(joinFaction(id, 'Brother Ash'));
    expect(tab.notice()).toBe('There is a page called Brother Ash already.');
  });

  test('has creatures, and rolled people, whose reactions it changes too', async () => {
    const { tab, go } = await delving();
    await write(tab, 'Eel Cult', { kind: 'faction', standing: '"−10"' }, '');
    await write(
      tab,
      'Eel-man',
      { kind: 'creature', faction: 'eel cult', at: 'The Sink', room: 2 },
      'AC 6, HD 2',
    );
    await go(2);
    expect(tab.held(tab.rows().at(-1), 'reaction').modifiers).toContain('standing with Eel Cult');

    const { entry, again } = await citizens(tab);
    expect(tab.held(entry, 'reaction').modifiers).not.toContain('standing with Eel Cult');
    const { id } = tab.held(entry, 'person');
    await tab.play(editPerson({ id, entry: entry.id }));
    await tab.play(joinFaction(id, 'Eel Cult'));
    expect(tab.held(await again(), 'reaction').modifiers).toContain('standing with Eel Cult');
  });

  test('that is a House takes a written person, who may speak for citizens with its standing', async () => {
    const tab = await fightTab();
    const { again } = await citizens(tab);
    const id = await write(tab, 'Marra Quill', { at: 'Ward 1' });
    await tab.play(joinFaction(id, 'house xandal'));
    await tab.play(setStanding(named(tab, 'House Xandal').id, 20));
    const labels = tab.held(await again(), 'reaction').modifiers;
    expect(labels.filter((label) => label === 'standing with House Xandal')).toHaveLength(1);
    expect(membersOf(tab.state().view, named(tab, 'House Xandal')).map((page) => page.id)).toEqual([id]);
  });

  test.each([
    ['+10', 10],
    ['Distrusted', -10],
    ['"– 15 (since the fire)"', -15],
    ['9999', 100],
    ['unsure', 0],
  ])('reads a standing of %s', async (standing, value) => {
    const { tab } = await withMarra({ standing });
    expect(standingOf(named(tab, 'Marra Quill'))).toBe(value);
  });
});
