import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { HOUR } from '../../src/engine/common';
import { createDice } from '../../src/engine/dice';

import { rollVillage } from '../../src/engine/villages/village';
import { villageSheet } from '../../src/features/villages/village-sheet';
import { addPage, closePlace, pagesAt, pageWithId, setPrices } from '../../src/game/binder';
import { newSession } from '../../src/game/campaign';
import { buildingsOf, buy, editBuilding, hire, NEW_KEEPER } from '../../src/game/city';
import {
  changeSettings,
  deleteEntry,
  entitiesOfKind,
  heldIn,
  rerollLine,
  setTotal,
  undoNewest,
} from '../../src/game/core';
import { passDaysInTown } from '../../src/game/ledger';
import { addNote } from '../../src/game/log';
import { quietWords } from '../../src/game/log/quiet';
import { MARSH_ENCOUNTER, putPartyIn, travelOn, travelTo } from '../../src/game/marsh';
import { outdoorsOf, underWay } from '../../src/game/party';
import { editPerson, personIn, talkTo } from '../../src/game/people';
import { chronicleOf, playersView, playersWindowView } from '../../src/game/players';
import { editPin } from '../../src/game/region';
import { tellRumour } from '../../src/game/rumours';
import { earshotOf } from '../../src/game/rumours/earshot';
import { leadsIn } from '../../src/game/rumours/leads';
import { neighboursOf } from '../../src/game/town/neighbours';
import { askInVillage, atThisHour, keptWords, openVillage, rolledVillage } from '../../src/game/villages';
import { setClock } from '../../src/game/weather';
import { clock, under } from '../support/rolls';
import { library } from '../support/library';
import { onMap } from '../support/on-map';
import { openTab } from '../support/tab';

const place = (name, hex, kind = 'village', more = {}) => ({ id: name, name, hex, kind, ...more });

/** The city is at 0501, and a march south makes a hex a day, from 6 am to 6 pm. */
async function withPlaces(...places) {
  const scene = await onMap((region) => ({ ...region, places }));
  const { tab } = scene;
  const view = () => tab.state().view;
  const pin = (name) => scene.pins().find((one) => one.name === name);
  const players = () => playersView(view(), tab.state().entries);
  return {
    ...scene,
    view,
    pin,
    villages: () => tab.rows().filter(({ move }) => move === 'rollVillage'),
    line: (entry, label) => tab.words(entry).lines.find((one) => one.label === label),
    theirs: () => JSON.stringify([players().rows, playersWindowView(view()).facing]),
    chronicle: () => JSON.stringify(chronicleOf(view(), tab.state().entries, players())),
    write: (name, text) => tab.play((context) => void addPage(context, name, text)),
  };
}

const SAAN = 'creature/humanoids/marsh-humanoids';
const EELWICK = place('Eelwick', [5, 3]);

describe('the dice of a village', () => {
  const many = (inputs) =>
    Array.from({ length: 150 }, (_, seed) =>
      rollVillage(library, createDice(`${seed}`), { kind: 'village', ground: ['marsh'], ...inputs }),
    );

  test('give an inn and one or two different trades, all kept by its own people, and all with wares', () => {
    for (const { people, buildings } of many({ ground: ['water', 'fields'] })) {
      const trades = buildings.map(({ text }) => text);
      expect(trades[0]).toBe('Inn');
      expect([2, 3]).toContain(new Set(trades).size);
      expect(new Set(trades).size).toBe(trades.length);
      expect(buildings[0].premises.tavern.beds.length).toBeGreaterThan(0);
      for (const { premises } of buildings) {
        expect(premises.keeper.people).toBe(people);
        expect(premises.wares.length).toBeGreaterThan(0);
      }
    }
  });

  test.each([
    ['Togmu', 'farm'],
    ['Jugyi', 'fish'],
    ['Saan', 'farm, fish and hunt'],
  ])('have the %s %s', (people, living) => expect(many({ people })[0].living).toBe(living));

  test('fit the ground and the work, and point only at what is near', () => {
    const words = (inputs) =>
      many(inputs)
        .map(({ look, trouble }) => `${look} ${trouble.text}`)
        .join();
    expect(words({ people: 'Togmu', ground: ['fields'] })).not.toMatch(
      /\bnets?\b|mangrove|cypress|in the wild|next village|[A-Z]{4}/,
    );
    expect(words({ nearby: { lair: 'the troll lair (6 miles east)' } })).toContain(
      'the troll lair (6 miles east)',
    );
  });

  test('have at least 24 looks and 36 troubles', () => {
    expect(library.table('village-look').rows.length).toBeGreaterThanOrEqual(24);
    expect(library.table('village-trouble').rows.length).toBeGreaterThanOrEqual(36);
  });
});

describe('a village of the map', () => {
  test('is rolled on first arrival, and shown as it now stands on the next', async () => {
    const { tab, play, villages, view, line, pin } = await withPlaces(EELWICK);
    await play(travelTo([[5, 3]]));
    const [entry] = villages();
    expect(tab.state().selected).toMatchObject({ kind: 'entry', id: entry.id });
    expect(tab.words(entry).lines[0].aloud).toBe(true);
    const [inn] = buildingsOf(view());
    await play(editBuilding(inn.id, { name: 'The Wet Dog' }));
    await play(editPin(pin('Eelwick'), { name: 'Pikewick' }));
    await play(putPartyIn([5, 1]));
    for (const name of ['Two', 'Three', 'Four']) await play(newSession(name));
    await play(putPartyIn([5, 3]));
    expect(tab.state().selected).toMatchObject({ kind: 'entry', id: entry.id });
    expect(buildingsOf(view()).filter(({ what }) => what === 'Inn')).toHaveLength(1);
    expect(tab.words(entry).headline).toBe('Pikewick');
    expect(line(entry, 'Inn').text).toMatch(/^The Wet Dog, kept by /);
    expect(pageWithId(view(), inn.id).remembered.about).toBe('Inn · Pikewick');
  });

  test('tells the players its look and its signs, and not its trouble or what its people want', async () => {
    const { tab, play, villages, theirs, chronicle, view, pin } = await withPlaces(EELWICK);
    await play(travelTo([[5, 3]]));
    const { look, trouble, elder } = rolledVillage(view(), pin('Eelwick').id);
    const [{ sign }] = buildingsOf(view());
    const sheet = (forPlayers) => JSON.stringify(villageSheet(pin('Eelwick').id)(view(), forPlayers));
    expect(theirs()).toContain(look);
    expect(chronicle()).toContain('went into Eelwick');
    for (const text of [theirs(), sheet(true), chronicle()]) {
      expect(text.toLowerCase()).toContain(sign.toLowerCase());
      for (const secret of [trouble, personIn(view(), elder).want]) expect(text).not.toContain(secret);
    }
    expect(sheet(false)).toContain(trouble);
    expect(tab.words(villages()[0]).lines.map(({ label }) => label)).toEqual(
      expect.arrayContaining(['People', 'Elder', 'Trouble', 'Inn', 'Trade']),
    );
  });

  test('can be prepared in secret, and the players learn of it when they come', async () => {
    const { tab, play, villages, theirs, chronicle, view, pin } = await withPlaces(EELWICK);
    await play(openVillage(pin('Eelwick').id));
    const { look } = rolledVillage(view(), pin('Eelwick').id);
    expect(theirs()).not.toContain('Eelwick');
    await play(travelTo([[5, 3]]));
    expect(villages()).toHaveLength(1);
    expect(theirs()).toContain(look);
    expect(chronicle()).toMatch(/travelled.*went into Eelwick/);
    await tab.undo();
    expect(theirs()).not.toContain(look);
  });

  test('shows nobody at work after dark, on a first visit or a later one, and its row keeps what was first seen', async () => {
    const { tab, play, villages, view, pin } = await withPlaces(EELWICK);
    const isNight = (text) =>
      library.table('village-night').rows.some((row) => text.endsWith(row.text.split('FOLK').at(-1)));
    const row = () => tab.words(villages()[0]).lines[0].text;
    const seen = () => [
      atThisHour(view(), villages()[0], row()),
      playersWindowView(view()).facing.lines[0],
      playersWindowView(view(), { entry: villages()[0] }).facing.lines[0],
    ];
    await play(setClock(clock(19)));
    await play(putPartyIn([5, 3]));
    expect([row(), ...seen()].map(isNight)).toEqual([true, true, true, true]);
    for (const [hour, isDark] of [
      [5, true],
      [6, false],
      [18, false],
      [23, true],
    ]) {
      await play(setClock(clock(hour, { day: 2 })));
      expect([row(), ...seen()].map(isNight)).toEqual([true, isDark, isDark, isDark]);
    }
    const { look, lookByNight } = rolledVillage(view(), pin('Eelwick').id);
    expect(lookByNight.split('. ')[0]).toBe(look.split('. ')[0]);
  });

  test('that was prepared by day is told as it is by night to a party that comes then', async () => {
    const { play, theirs, view, pin } = await withPlaces(EELWICK);
    await play(openVillage(pin('Eelwick').id));
    await play(setClock(clock(22)));
    await play(putPartyIn([5, 3]));
    const { look, lookByNight } = rolledVillage(view(), pin('Eelwick').id);
    expect(theirs()).toContain(lookByNight);
    expect(theirs()).not.toContain(look);
  });

  test('that is hidden stays secret even when the party is put there', async () => {
    const { play, villages, theirs } = await withPlaces({ ...EELWICK, isKnown: false });
    await play(putPartyIn([5, 3]));
    expect(villages()).toHaveLength(1);
    expect(theirs()).not.toContain('Eelwick');
  });

  test('has parts that are rerolled alone, and its records follow', async () => {
    const { tab, play, villages, view, line } = await withPlaces(EELWICK);
    await play(putPartyIn([5, 3]), { 'trade-count': 2 });
    const [entry] = villages();
    const before = buildingsOf(view());
    await play(rerollLine(entry.id, ['trouble']));
    expect(buildingsOf(view())).toEqual(before);
    await play(rerollLine(entry.id, ['trades/1']));
    await play(rerollLine(entry.id, ['elder']));
    expect(buildingsOf(view())).toHaveLength(3);
    expect(buildingsOf(view())).toEqual(expect.arrayContaining([before[0], before[2]]));
    await play(setTotal(entry.id, 'trade-count', 1, true));
    expect(buildingsOf(view())).toHaveLength(2);
    await play(setTotal(entry.id, 'people/village-people-marsh', 19, true));
    expect(line(entry, 'People').text).toMatch(/Jugyi \(turtle folk\), who fish$/);
    expect(entitiesOfKind(view(), 'person').map(({ people }) => people)).toEqual(['Jugyi', 'Jugyi', 'Jugyi']);
    expect(buildingsOf(view()).map(({ village }) => village.people)).toEqual(['Jugyi', 'Jugyi']);
    await play(undoNewest());
    expect([...buildingsOf(view()), ...entitiesOfKind(view(), 'person')]).toEqual([]);
    expect(tab.world().villages.entries.size).toBe(0);
  });

  test('outlives its row, and goes with the march that reached it', async () => {
    const { tab, play, villages, view, pin } = await withPlaces(EELWICK);
    await play(travelTo([[5, 3]]));
    await play(deleteEntry(villages()[0].id));
    expect(rolledVillage(view(), pin('Eelwick').id)).toBeDefined();
    await play(deleteEntry(tab.rows().at(-1).id));
    expect(rolledVillage(view(), pin('Eelwick').id)).toBeUndefined();
    expect(buildingsOf(view())).toEqual([]);
  });

  test('tells rumours of what is near, measured from itself, with nothing else rolled', async () => {
    const { tab, play, view, pin } = await withPlaces(EELWICK, place('Reedford', [5, 5]));
    await play(openVillage(pin('Eelwick').id));
    const [{ elder }, [inn]] = [rolledVillage(view(), pin('Eelwick').id), buildingsOf(view())];
    for (const teller of [elder, inn.keeper]) {
      await play(tellRumour('Somebody', teller));
      expect(tab.headlines().at(-1)).toMatch(/Reedford,? 12 miles south of /);
    }
  });

  test('speaks of its own people only if there is nothing else, and never gives away a hidden village', async () => {
    const { play, view, pin } = await withPlaces(
      EELWICK,
      place('Reedford', [5, 5], 'village', { isKnown: false }),
    );
    await play(openVillage(pin('Reedford').id));
    await play(putPartyIn([5, 3]));
    const { elder } = rolledVillage(view(), pin('Eelwick').id);
    const kinds = async () => {
      let leads;
      await play((context) => void (leads = leadsIn(context, earshotOf(context, elder), elder)));
      return [...new Set(leads.map(({ kind, where }) => `${kind} ${where}`))];
    };
    expect(await kinds()).toEqual(['place 12 miles south of Eelwick']);
    await play(editPin(pin('Reedford'), { isKnown: true }));
    expect(await kinds()).toContain('person 12 miles south of Eelwick');
    await play(editPin(pin('Reedford'), { isGone: true }));
    expect(await kinds()).toEqual(['person at Eelwick']);
  });

  test('takes its people with it when its pin is moved and renamed', async () => {
    const { tab, play, view, pin, villages } = await withPlaces(EELWICK);
    await play(putPartyIn([5, 3]), { 'trade-count': 1 });
    await play(editPin(pin('Eelwick'), { hex: [2, 2], name: 'Pikewick' }));
    expect(tab.words(villages()[0]).place).toBe('Village, hex 0202');
    expect([neighboursOf(view(), [2, 2]).length, neighboursOf(view(), [5, 3]).length]).toEqual([2, 0]);
    const { about, spot } = pageWithId(view(), rolledVillage(view(), pin('Pikewick').id).elder).remembered;
    expect([about.split(' · ').at(-1), spot.hex]).toEqual(['Pikewick', [2, 2]]);
  });

  test('leaves an event that falls on arrival in the result', async () => {
    const { tab, play, write, villages } = await withPlaces(EELWICK);
    await write('Flood', 'day 2, 6 pm: the flood');
    await play(travelTo([[5, 3]]));
    expect(villages()).toHaveLength(1);
    expect(tab.words(tab.state().selected).headline).toMatch(/the flood/i);
    await tab.accept(/Go into Eelwick/);
    expect(tab.state().selected.id).toBe(villages()[0].id);
  });

  test('shows a shut inn, and prices that have risen in the whole village', async () => {
    const { tab, play, view, pin, theirs } = await withPlaces(EELWICK);
    await play(putPartyIn([5, 3]));
    await play(setPrices(pin('Eelwick').id, 50));
    await play(closePlace(buildingsOf(view())[0].id, 'shut'));
    const [inn, trade] = buildingsOf(view()).map((building) => keptWords(view(), building));
    expect(inn).toBe('shut');
    expect(trade).toMatch(/, prices 50% higher$/);
    expect(theirs()).not.toContain('50%');
    await play(askInVillage(pin('Eelwick').id, 'inn'));
    expect(tab.notice()).toMatch(/ is shut\.$/);
  });

  test('sells, hires, talks, rests and answers “Is there a…”', async () => {
    const { tab, play, view, pin, theirs } = await withPlaces(EELWICK, place('Reedford', [5, 5]));
    await play(putPartyIn([5, 3]));
    const [{ id }, [inn]] = [pin('Eelwick'), buildingsOf(view())];
    await play(askInVillage(id, 'Is there a good pub?'));
    expect(tab.state().selected).toEqual({ kind: 'page', id: inn.id });
    await play(buy(inn.sign, inn.tavern.beds[0], false, inn.id));
    expect(tab.headlines().at(-1)).toMatch(/^Bought: mat in the common room/);
    const hireling = { name: 'Bub', people: 'Togmu', role: 'Porter', gpAMonth: 1 };
    await play(hire(inn.id, inn.sign, hireling));
    expect(entitiesOfKind(view(), 'member')).toHaveLength(1);
    await play(talkTo({ id: rolledVillage(view(), id).elder }));
    expect(tab.headlines().at(-1)).toMatch(/^Talked with /);
    await play(passDaysInTown(2));
    expect(tab.headlines()).toContain('2 days of rest');

    await play(askInVillage(id, 'jeweler'));
    expect(tab.notice()).toBe('Eelwick has no jeweler.');
    await tab.accept(/Put one here/);
    const shop = buildingsOf(view()).at(-1);
    expect(personIn(view(), shop.keeper).people).toBe(inn.village.people);
    expect(theirs()).toContain(shop.sign);
    await play(putPartyIn([5, 5]));
    await play(askInVillage(pin('Reedford').id, 'jeweller'));
    expect(tab.notice()).toBe('Reedford has no jeweller. There is one in Eelwick, 12 miles north.');

    await play(editPerson({ id: inn.keeper }, { deleted: true }));
    await tab.roll(NEW_KEEPER, { what: inn.what, village: inn.village, of: inn.id });
    expect(personIn(view(), buildingsOf(view())[0].keeper).people).toBe(inn.village.people);
  });
});

test('a village of a campaign that an earlier release stored is rolled on arrival', async () => {
  const tab = await openTab();
  await tab.restore(new Blob([readFileSync('tests/store/fixtures/campaign-format-2.json', 'utf8')]));
  await tab.play(putPartyIn([2, 4]));
  expect(tab.words(tab.state().selected).headline).toBe('Snipeholm');
  expect(buildingsOf(tab.state().view).filter(({ village }) => village)[0].what).toBe('Inn');
});

describe('a village that the referee wrote', () => {
  const FIELDS = '---\nkind: place\ntype: village\nat: "0503"\n---\n';

  test('is rolled unasked only while its page is empty', async () => {
    const { tab, play, write, villages } = await withPlaces();
    await write('Pike Landing', FIELDS);
    await play(putPartyIn([5, 3]));
    expect(tab.state().selected).toMatchObject({ kind: 'entry', id: villages()[0].id });
  });

  test('opens its page and offers the roll, which adds only what is not written', async () => {
    const { tab, play, write, villages, view, pin, line } = await withPlaces();
    const text = `${FIELDS}> Nine huts on a sandbar.\n\nThe turtle folk here hate the Saan.\n`;
    await write('Pike Landing', text);
    await write('Odda', '---\nkind: person\nat: "[[Pike Landing]]"\n---\nThe headwoman.');
    await write('The Leaky Punt', '---\nkind: place\nat: "[[Pike Landing]]"\n---\nA tavern.');
    await play(putPartyIn([5, 3]));
    const { page } = pin('Pike Landing');
    expect([villages(), tab.state().selected]).toEqual([[], { kind: 'page', id: page }]);
    await tab.accept(/Roll the rest of Pike Landing/);
    const [entry] = villages();
    expect(['Scene', 'People', 'Elder', 'Inn'].map((label) => line(entry, label)?.text)).toEqual([
      'Nine huts on a sandbar.',
      'Jugyi (turtle folk), who fish',
      'Odda',
      undefined,
    ]);
    expect(pageWithId(view(), page).text).toBe(text);
    expect(pagesAt(view(), pageWithId(view(), buildingsOf(view())[0].id))).toEqual([]);
  });
});

describe('a village that an encounter pinned', () => {
  async function found() {
    const scene = await withPlaces();
    await scene.play(putPartyIn([2, 5]));
    const given = {
      creature: 60,
      [SAAN]: 51,
      ...under(`${SAAN}/saan`, { number: 12, lair: 1, 'lair/size': 3 }),
    };
    const met = await scene.tab.roll(MARSH_ENCOUNTER, {}, given);
    return { ...scene, met };
  }

  test('keeps the people and the numbers that were met, and still offers the encounter', async () => {
    const { tab, play, met, villages, line } = await found();
    const count = heldIn(met, 'band').flatMap(({ hitPoints }) => hitPoints).length;
    await play(putPartyIn([2, 5]));
    expect(line(villages()[0], 'People').text).toBe(`${count} Saan (lizard folk), who farm, fish and hunt`);
    expect(tab.state().notice.offers.map(({ label }) => label)).toEqual(['Open the village']);
  });

  test('goes when its encounter is rerolled out of its lair', async () => {
    const { play, met, villages, view } = await found();
    await play(putPartyIn([2, 5]));
    await play(setTotal(met.id, `${SAAN}/saan/lair`, 100));
    expect([villages(), buildingsOf(view())]).toEqual([[], []]);
  });
});

describe('a journey', () => {
  const PLACES = [
    EELWICK,
    place('Reedford', [6, 4]),
    place('The Sunk Tower', [5, 4], 'ruin', { isKnown: false }),
    place('Far End', [5, 6]),
  ];

  test('names what it passes and sees, but nothing hidden, and takes one click', async () => {
    const { tab, play, marches, theirs, chronicle } = await withPlaces(...PLACES);
    await play(travelTo([[5, 6]]));
    expect(outdoorsOf(tab.world()).hex).toEqual([5, 6]);
    const ways = marches().map(({ lines }) => lines.find(({ label }) => label === 'Way')?.text);
    expect(ways).toEqual([undefined, 'Past Eelwick', 'In sight of Reedford', undefined, undefined]);
    expect(
      quietWords(
        tab.rows().filter(({ quiet }) => quiet),
        10,
      ),
    ).toMatch(/past Eelwick$/);
    expect(chronicle()).toContain('past Eelwick, and in sight of Reedford');
    expect(theirs() + tab.notice()).not.toContain('Sunk');
  });

  test('names nothing while the party is lost', async () => {
    const { tab, play, marches, theirs } = await withPlaces(
      place('Reedford', [6, 3]),
      place('Eelwick', [7, 4]),
    );
    await play(changeSettings('getting lost', { getsLost: true }));
    await play(travelTo([[5, 3]]), { 'bearings/lost': 1, 'bearings/side': 1 });
    expect(outdoorsOf(tab.world()).believed).toBeDefined();
    expect(JSON.stringify(marches()) + theirs()).not.toMatch(/Reedford|Eelwick/);
  });

  test('stops at a village that it passed with no day lost, and goes on afterwards', async () => {
    const { tab, play, villages, theirs, view } = await withPlaces(...PLACES);
    await play(travelTo([[5, 6]]));
    expect(tab.notice()).toBe('The party passed Eelwick on the way.');
    await tab.accept(/Stop at Eelwick/);
    expect([outdoorsOf(tab.world()).hex, tab.world().clock.time]).toEqual([[5, 3], (24 + 18) * HOUR]);
    expect(tab.headlines().slice(-2)).toEqual(['Stopped at Eelwick: 6 miles today', 'Eelwick']);
    expect(theirs()).not.toContain('Far End');
    expect(new Set(buildingsOf(view()).map(({ village }) => village.name))).toEqual(new Set(['Eelwick']));
    await play(passDaysInTown(1));
    expect(underWay(tab.world())).toBeDefined();
    await play(travelOn);
    expect(outdoorsOf(tab.world()).hex).toEqual([5, 6]);
    expect(villages().map(({ display }) => display.headline)).toEqual(['Eelwick', 'Far End']);
  });

  test('says that a stop has taken back an event, which then comes again', async () => {
    const { tab, play, write } = await withPlaces(...PLACES);
    await write('Flood', 'day 4, 9 am: the flood');
    await play(travelTo([[5, 6]]));
    await play(tab.state().notice.offers[0].move);
    expect(tab.notice()).toContain('takes back 1 entry that time had brought since. It is due again.');
    expect(tab.headlines()).not.toContain('the flood');
    await play(travelOn);
    expect(tab.headlines().filter((headline) => headline === 'the flood')).toHaveLength(1);
  });

  test('keeps the village at its end as a secret if a stop follows a purchase there', async () => {
    const { tab, play, view, pin, theirs } = await withPlaces(...PLACES);
    await play(travelTo([[5, 6]]));
    const [[inn], { move }] = [buildingsOf(view()), tab.state().notice.offers[0]];
    const { look } = rolledVillage(view(), pin('Far End').id);
    await play(buy(inn.sign, inn.tavern.beds[0], false, inn.id));
    await play(move);
    await tab.accept(/all the same/);
    expect(buildingsOf(view())).toContainEqual(inn);
    expect(theirs()).not.toContain(look);
    await play(travelOn);
    expect(theirs()).toContain(look);
  });

  test('is as it was once a stop is undone, and asks before it takes back other play', async () => {
    const { tab, play } = await withPlaces(...PLACES);
    await play(travelTo([[5, 6]]));
    const [before, { move }] = [tab.headlines(), tab.state().notice.offers[0]];
    await play(move);
    await tab.undo();
    expect(tab.headlines()).toEqual(before);
    await play(addNote('They eat'));
    await play(move);
    expect(outdoorsOf(tab.world()).hex).toEqual([5, 6]);
    await tab.accept(/all the same/);
    expect(outdoorsOf(tab.world()).hex).toEqual([5, 3]);
  });
});
