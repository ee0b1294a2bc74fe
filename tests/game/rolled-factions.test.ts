import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/engine/common';
import { addPage, pageNamed, pagesOf, pageWithId, renamePage } from '../../src/game/binder';
import { BUILDING, buildingsOf, signOf } from '../../src/game/city';
import { deleteEntry, rerollLine, setTotal } from '../../src/game/core';
import {
  factionsInPlay,
  FACTIONS_ROLL,
  GOAL,
  rollFactions,
  rollGoal,
  setWants,
  takePlace,
} from '../../src/game/factions';
import { targetsIn } from '../../src/game/factions/targets';
import { MARSH_ENCOUNTER, putPartyIn } from '../../src/game/marsh';
import { setAbsence, setStanding, standingOf, talkTo } from '../../src/game/people';
import { playersRow } from '../../src/game/players/log';
import { rollLair } from '../../src/game/treasure';
import { setClock } from '../../src/game/weather';
import { onMap } from '../support/on-map';
import { under } from '../support/rolls';
import { openTab } from '../support/tab';
import { writePage } from '../support/write-page';

const CULT = 'Cult of the Last Ember';

/** The list has twelve Houses, then five temples, then the cults. */
const FIRST_OF_EACH = { number: 3, 'faction-1/name': 1, 'faction-2/name': 13, 'faction-3/name': 18 };

function about(tab) {
  const view = () => tab.state().view;
  return {
    ...tab,
    view,
    page: (name) => pageNamed(view(), name),
    factions: () => factionsInPlay(view()),
    names: () => factionsInPlay(view()).map(({ page }) => page.name),
    target: (name) => targetsIn(view()).find((one) => one.name === name),
    write: (name, fields) =>
      tab.play((context) => void addPage(context, name, `---\n${fields}\n---\nMy words.`)),
    rollThree: () => tab.roll(FACTIONS_ROLL, undefined, FIRST_OF_EACH),
  };
}

const opened = async () => about(await openTab());

async function withLair() {
  const tab = about((await onMap()).tab);
  await tab.play(putPartyIn([2, 6]));
  const saan = 'creature/humanoids/marsh-humanoids';
  const given = { creature: 60, [saan]: 51, ...under(`${saan}/saan`, { number: 12, lair: 100 }) };
  const met = await tab.roll(MARSH_ENCOUNTER, undefined, given);
  await tab.play(rollLair(met.id, tab.held(met, 'band').id, 'B'));
  return tab;
}

describe('Roll factions', () => {
  test('in a bare campaign, logs one secret entry whose goals are about wards that have pages', async () => {
    const tab = await opened();
    await tab.play(rollFactions);
    expect(tab.rows()).toHaveLength(1);
    expect(playersRow(tab.view(), tab.rows()[0])).toBeUndefined();
    expect([3, 4]).toContain(tab.factions().length);
    for (const { goal, obstacle } of tab.factions()) {
      expect(pageWithId(tab.view(), goal.subject.id).record.is).toBe('ward');
      expect(obstacle).toBeUndefined();
    }
  });

  test('a House keeps its page and its standing, and a written page is used as it is', async () => {
    const tab = await opened();
    await tab.play(setStanding(tab.page('House Xandal').id, -20));
    await tab.write(CULT, 'kind: faction');
    const { id, text } = tab.page(CULT);
    await tab.rollThree();
    expect(tab.names()).toEqual([CULT, 'House Xandal', 'Temple of Iospha (fire)']);
    const [cult, house] = tab.factions();
    expect([cult.page.id, cult.page.text, standingOf(house.page)]).toEqual([id, text, -20]);
    expect(pagesOf(tab.view()).filter(({ name }) => name === CULT)).toHaveLength(1);
  });

  test('a second click asks first, and then rolls other factions with other subjects', async () => {
    const tab = await opened();
    await tab.rollThree();
    await tab.play(rollFactions);
    expect([tab.rows().length, tab.notice()]).toEqual([1, 'This campaign has 3 rolled factions already.']);
    await tab.accept(/Roll more/);
    expect(new Set(tab.factions().map(({ goal }) => goal.subject.id)).size).toBe(tab.factions().length);
    expect([6, 7]).toContain(tab.factions().length);
  });

  test('an old roll cannot be changed to a faction that has come into play since', async () => {
    const tab = await opened();
    const { id } = await tab.rollThree();
    await tab.roll(GOAL, { faction: tab.page('House Uarnon') });
    await tab.play(setTotal(id, 'faction-1/name', 2, true));
    expect(tab.factions()).toHaveLength(4);
  });

  const WAYS = {
    undone: (tab) => tab.undo(),
    deleted: (tab, { id }) => tab.play(deleteEntry(id)),
    'picked anew': (tab, { id }) => tab.play(setTotal(id, 'faction-3/name', 19, true)),
  };

  test.each(Object.keys(WAYS))('a cult that is %s leaves no page', async (way) => {
    const tab = await opened();
    const entry = await tab.rollThree();
    expect(tab.page(CULT).kind).toBe('faction');
    await WAYS[way](tab, entry);
    expect(tab.page(CULT)).toBeUndefined();
  });

  test.each(['deleted', 'picked anew'])('a cult that is %s keeps what the referee wrote', async (way) => {
    const tab = await opened();
    const entry = await tab.rollThree();
    await tab.play(writePage(tab.page(CULT).id, 'They meet in the drains.'));
    await WAYS[way](tab, entry);
    expect(tab.page(CULT).body).toContain('They meet in the drains.');
    expect(tab.names()).not.toContain(CULT);
  });

  test('a goal that the referee typed outlasts the roll', async () => {
    const tab = await opened();
    const { id } = await tab.rollThree();
    await tab.play(setWants(tab.page(CULT).id, 'my own idea'));
    await tab.play(deleteEntry(id));
    expect(tab.factions().map(({ page, goal }) => [page.name, goal.wants])).toEqual([[CULT, 'my own idea']]);
  });

  test('a renamed cult keeps its name when another line is rerolled', async () => {
    const tab = await opened();
    const { id } = await tab.rollThree();
    await tab.play(renamePage(tab.page(CULT).id, 'Ashen Ones'));
    await tab.play(rerollLine(id, ['faction-1/goal']));
    expect(tab.names()).toEqual(['Ashen Ones', 'House Xandal', 'Temple of Iospha (fire)']);
  });
});

describe('Roll a goal', () => {
  test('keeps a faction’s resources and rival, and repeats no goal while another fits', async () => {
    const tab = await opened();
    await tab.write('Eel Cult', 'kind: faction\nresources: [punts]\nrival: House Jin');
    const rows = [];
    for (let count = 0; count < 5; count++) {
      await tab.play(rollGoal(tab.page('Eel Cult').id));
      rows.push(
        ...tab
          .rows()
          .at(-1)
          .facts.find(({ is }) => is === 'sawRows').byTable,
      );
    }
    expect(new Set(rows.map(({ table }) => table))).toEqual(new Set(['goals-of-cult']));
    expect(new Set(rows.flatMap((one) => one.rows)).size).toBe(5);
    expect(tab.factions()).toMatchObject([{ resources: ['punts'], rival: { name: 'House Jin' }, marks: 0 }]);
  });
});

test('in a bare campaign, no goal is rolled twice for the same ward', async () => {
  const tab = await opened();
  const wants = new Set();
  for (let count = 0; count < 16; count++) {
    await tab.play(rollGoal(tab.page('House Jin').id));
    wants.add(tab.factions()[0].goal.wants);
  }
  expect(wants.size).toBe(16);
});

test('a setback does not give away a cult that no news has named', async () => {
  const tab = await opened();
  await tab.rollThree();
  const setbacks = [1, 2, 3].map((one) => under(`faction-${one}`, { turn: 1, setback: 1 }));
  await tab.play(setClock(7 * DAY), Object.assign({}, ...setbacks));
  const news = tab
    .world()
    .news.items.map(({ text }) => text)
    .join(' ');
  expect(news).toContain('House Xandal');
  expect(news).not.toContain(CULT);
});

describe('the subjects of goals', () => {
  test('a shop comes before any ward, and its keeper is named only once the party has talked to them', async () => {
    const tab = await opened();
    const entry = await tab.roll(BUILDING, { ward: 1 }, { building: 1 });
    const [shop, keeper] = [signOf(buildingsOf(tab.view())[0]), tab.held(entry, 'person')];
    expect(tab.target(keeper.name).inNews).toBe(`${shop.replace('The', 'the')}’s keeper`);
    await tab.play(talkTo({ id: keeper.id }));
    expect(tab.target(keeper.name).inNews).toBe(keeper.name);
    await tab.rollThree();
    // A goal about the shop would spoil one about its keeper, so only one of them is taken.
    const subjects = tab.factions().map(({ goal }) => goal.subject.name);
    expect(subjects.filter((name) => name === shop || name === keeper.name)).toHaveLength(1);
  });

  test('the dead are left out, and so is a shop that has lost its keeper', async () => {
    const tab = await opened();
    const entry = await tab.roll(BUILDING, { ward: 1 }, { building: 1 });
    await tab.play(setAbsence(tab.held(entry, 'person').id, 'dead'));
    expect(new Set(targetsIn(tab.view()).map(({ kind }) => kind))).toEqual(new Set(['ward']));
  });

  test('the news names no lair’s creatures, no place that is unfound and no stranger', async () => {
    const tab = await withLair();
    await tab.write('Vashti’s Spire', 'kind: place\ntype: tower\nat: 0508');
    await tab.write('Hidden Hythe', 'kind: place\ntype: village\nat: 0901');
    await tab.write('Hask', 'kind: person\nat: Ward 2');
    await tab.write('Vashti', 'kind: person\nat: "[[Vashti’s Spire]]"');
    const heard = targetsIn(tab.view()).flatMap(({ kind, called, inNews }) =>
      kind === 'ward' ? [] : [[called, inNews]],
    );
    expect(Object.fromEntries(heard)).toEqual({
      'Vashti’s Spire': 'the old place south of the city',
      'Hidden Hythe': 'a village east of the city',
      Hask: 'a certain householder of Ward 2',
      'the Saan lair in hex 0206': 'the wilds south-west of the city',
    });
  });

  test('a lair that is emptied is left out, and a goal about it goes no further', async () => {
    const tab = await withLair();
    await tab.roll(GOAL, { faction: tab.page('House Jin') });
    expect(tab.factions()).toMatchObject([{ goal: { subject: { name: 'Saan lair' } }, obstacle: undefined }]);
    await tab.play(takePlace(tab.page('Saan lair').id, tab.page('House Ain').id));
    expect(tab.factions()[0].obstacle).toBe('Saan lair is empty');
    await tab.play(setWants(tab.page('House Jin').id, ''));
    expect(tab.target('Saan lair')).toBeUndefined();
  });
});
