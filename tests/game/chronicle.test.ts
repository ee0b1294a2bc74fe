import { describe, expect, test } from 'vitest';
import { printoutOf } from '../../src/features/print/printout';
import { changeSettings } from '../../src/game/core/start-play';
import { newSession } from '../../src/game/campaign';
import { BUILDING, buy, hire, SPENDING } from '../../src/game/city';
import { markSeen, showToPlayers } from '../../src/game/core';
import { fightInRoom, force, listen, rest, search, wayOut } from '../../src/game/dungeon';
import { afflict, fightStatusOf, readOrder, recover } from '../../src/game/fight';
import { DAYS_IN_TOWN, passDaysInTown, restOn } from '../../src/game/ledger/town';
import { addEvent } from '../../src/game/calendar';
import { tellRumour } from '../../src/game/rumours';
import { setRecap } from '../../src/game/ledger';
import { sell } from '../../src/game/ledger/lots';
import { addNote } from '../../src/game/log';
import { putPartyIn, setFood, setRoute, travelOn, travelTo } from '../../src/game/marsh';
import { march } from '../../src/game/marsh/marching';
import { addMember, editMember, rosterOf } from '../../src/game/party';
import { draftRecap, playersWindowView } from '../../src/game/players';
import { thingWords } from '../../src/game/players/chronicle/words';
import { editPin, layMap } from '../../src/game/region';
import { markFound } from '../../src/game/treasure';
import { HOARD } from '../../src/game/treasure/hoards';
import { coins } from '../support/givens';
import { delving } from '../support/delving';
import { againstGnolls, BRANN, SSETH } from '../support/fighting';
import { onMap } from '../support/on-map';
import { party } from '../support/party';
import { payTyped } from '../support/paying';
import { hexes } from '../support/regions';
import { under } from '../support/rolls';
import { openTab } from '../support/tab';

const PLAYERS = { players: true };

/** Gives each passage of the chronicle as its day, its place and its paragraphs. */
const passages = (tab) =>
  printoutOf(tab.state(), PLAYERS).chronicle.flatMap(({ heading, passages }) =>
    passages.map(({ place, paragraphs }) => [heading, place, ...paragraphs]),
  );
const prose = (tab) =>
  passages(tab)
    .flatMap((passage) => passage.slice(2))
    .join(' ');
const recap = (tab) => draftRecap(tab.state().view, tab.state().entries);

describe('a town evening', () => {
  const WARD = 'Ward 1: Weapons and Armor Ward';
  const quietHour = (tab) => tab.roll(SPENDING, { ward: 1, hours: 1 }, { 'hour/1/check': 2 });

  async function shopping() {
    const { tab, findGems } = await party(1);
    const gems = await findGems();
    await quietHour(tab);
    await tab.play(newSession('Town'));
    await tab.play(sell(gems.id, 2));
    for (const name of ['Lantern', '20 arrows']) await tab.play(buy('The Eel', { name, gp: 5 }, true));
    await tab.play(hire('eel', 'The Eel', { name: 'Oddo', people: 'Saan', role: 'Porter', gpAMonth: 2 }));
    await quietHour(tab);
    await tab.play(payTyped('-3 gp a bribe'));
    return tab;
  }

  test('is told by its dealings, under the ward in which the last session ended', async () => {
    expect(passages(await shopping())).toEqual([
      [
        'Day 1',
        WARD,
        'The party sold a topaz the colour of brandy and a round white river pearl for 600 gp. ' +
          'At the Eel they bought a lantern for 5 gp and 20 arrows for 5 gp. ' +
          'They hired Oddo as a porter at 2 gp a month. They paid 3 gp (a bribe).',
      ],
    ]);
  });

  test('has a recap in both copies that names what was bought and sold', async () => {
    const tab = await shopping();
    const words =
      'On Day 1, the party went about the Weapons and Armor Ward. ' +
      'They sold a topaz the colour of brandy and a round white river pearl for 600 gp, ' +
      'bought a lantern and 20 arrows, hired Oddo, and paid 3 gp (a bribe).';
    for (const copy of [tab.copy(), tab.copy(PLAYERS)]) expect(copy).toContain(words);
  });

  test('has a recap that adds up its rests and counts its rumours', async () => {
    const { tab } = await party(1);
    await tab.roll(BUILDING, { ward: 1 });
    for (const days of [2, 5]) {
      await tab.play(tellRumour('a stranger'));
      await tab.play(passDaysInTown(days));
    }
    expect(recap(tab)).toMatch(/heard 2 rumours\. They rested for 7 days\.$/);
  });

  test('tells a rest in one piece if only secret events stopped it', async () => {
    const tab = await openTab();
    await tab.play(addMember('Brann'));
    await tab.play(addEvent('every day at 9 pm: the cult meets'));
    await tab.roll(DAYS_IN_TOWN, { days: 4 });
    for (let stop = 1; stop <= 4; stop++) await tab.play(restOn);
    expect(prose(tab).match(/rested for[^.]*/g)).toEqual(['rested for 4 days, and paid 4 gp in upkeep']);

    await tab.play(showToPlayers(tab.rows().find(({ move }) => move === 'event').id));
    expect(prose(tab)).toMatch(/rested for less than a day.*The cult meets.*rested for 4 days/);
  });

  test('has the ward’s name in the players’ window too', async () => {
    const tab = await openTab();
    await quietHour(tab);
    expect(playersWindowView(tab.state().view).facing.headline).toBe(WARD);
  });

  test('of quiet hours says only that the party was there', async () => {
    const tab = await openTab();
    for (let hour = 0; hour < 3; hour++) await quietHour(tab);
    expect(passages(tab)).toEqual([['Day 1', WARD, 'The party walked the streets of the ward.']]);
  });

  test.each([
    ['jug of wine', 'a jug of wine'],
    ['a week’s rations', 'a week’s rations'],
    ['pickled eggs', 'pickled eggs'],
    ['roast frog’s leg', 'a roast frog’s leg'],
    ['chain mail', 'chain mail'],
    ['Armor +1', 'Armor +1'],
    ['Boots of Speed', 'Boots of Speed'],
    ['Axe +1', 'an Axe +1'],
  ])('names “%s” as “%s”', (name, words) => expect(thingWords(name)).toBe(words));
});

describe('a journey', () => {
  // A day's march in the marsh is one hex of 6 miles.
  const WEATHER = 'The weather was clear, with low wind.';
  const JOURNEY = 'The party travelled 18 miles from Bhakashal to Eelmarket in 3 days, through marshland.';

  const VILLAGE = 'The party went into Eelmarket, and saw ';
  const IN_VILLAGE = ['Eelmarket', expect.stringContaining(VILLAGE)];

  async function nearEelmarket(isKnown = true) {
    const places = [{ id: 'a', hex: [5, 4], kind: 'village', name: 'Eelmarket' }];
    const marsh = await onMap((region) => ({ ...region, places }));
    await marsh.play(editPin(marsh.pins()[0], { isKnown }));
    await marsh.play(newSession('The journey'));
    return { ...marsh, setOut: (dice?) => marsh.play(travelTo(hexes('0504')), dice) };
  }

  test('is one sentence, and what follows it stands under its goal', async () => {
    const { tab, setOut } = await nearEelmarket();
    await setOut();
    await tab.play(payTyped('-1 gp'));
    expect(passages(tab)).toEqual([
      ['Days 1 to 3', 'On the way to Eelmarket', `${JOURNEY} ${WEATHER}`],
      ['Day 3', 'Eelmarket', expect.stringMatching(`^${VILLAGE}.* paid 1 gp\\.$`)],
    ]);
    expect(recap(tab)).toContain(
      'From Day 1 to Day 3, the party travelled 18 miles from Bhakashal to Eelmarket.',
    );
  });

  test('is still one sentence when a meeting interrupts it', async () => {
    const { tab, play, setOut } = await nearEelmarket();
    await setOut(under('period/1', { check: 1, hour: 2 }));
    expect(prose(tab)).toContain('half a mile from Bhakashal towards Eelmarket in an hour');
    await play(travelOn);
    expect(passages(tab)).toEqual([
      [
        'Days 1 to 3',
        'On the way to Eelmarket',
        `${JOURNEY} ${WEATHER}`,
        expect.stringMatching(/^On the morning of Day 1 they met /),
      ],
      ['Day 3', ...IN_VILLAGE],
    ]);
  });

  test('does not name a place that is hidden from the players', async () => {
    const { tab, setOut } = await nearEelmarket(false);
    await setOut();
    await tab.play(payTyped('-1 gp'));
    expect(tab.copy(PLAYERS)).toContain('from Bhakashal to hex 0504');
    expect(tab.copy(PLAYERS)).not.toContain('Eelmarket');
  });

  test('takes no names from a map that was made afterwards', async () => {
    const { tab, play, map, setOut } = await nearEelmarket();
    await setOut();
    await play(layMap({ ...map().region, places: [], city: [5, 4], cityName: 'Newtown' }));
    expect(tab.copy(PLAYERS)).not.toContain('Newtown');
    expect(printoutOf(tab.state(), PLAYERS).trail).toBeUndefined();
  });

  test('has a printed recap, in which one that follows it shares its verb', async () => {
    const { tab, play, setOut } = await nearEelmarket();
    await setOut();
    await play(travelTo(hexes('0503')));
    for (const copy of [tab.copy(), tab.copy(PLAYERS)])
      expect(copy).toContain(
        'travelled 18 miles from Bhakashal to Eelmarket, then 6 miles from Eelmarket to hex 0503.',
      );
  });

  test('with no route is only a roll, and has no printed recap', async () => {
    const tab = await openTab();
    await tab.play(march('day'));
    expect(printoutOf(tab.state(), {}).recap).toBeUndefined();
  });

  test('that misses a place with no name is told in the past tense', async () => {
    const { tab, play, pins } = await nearEelmarket();
    await play(editPin(pins()[0], { name: '' }));
    await play(changeSettings('getting lost', { getsLost: true }));
    await play(putPartyIn([5, 3]));
    await play(travelTo(hexes('0504')), { 'bearings/lost': 1, 'bearings/side': 1 });
    expect(prose(tab)).toContain('The party found no sign of a place that it knew, and learnt where it was.');
  });

  test('tells once that the food was gone', async () => {
    const { tab, play, setOut } = await nearEelmarket();
    await play(changeSettings('mouths', { mouths: 4 }));
    await play(setFood(4));
    await setOut({ 'food/forage': 6 });
    await play(travelOn, { 'food/forage': 6, ...under('period/1', { check: 1, hour: 2 }) });
    for (let day = 0; day < 2; day++) await play(travelOn, { 'food/forage': 6 });
    expect(prose(tab).match(/The food was all gone/g)).toHaveLength(1);
  });

  test('starts from where the party was put, and follows Undo', async () => {
    const { tab, play } = await nearEelmarket();
    await play(putPartyIn([5, 4]));
    await play(travelTo(hexes('0503')));
    expect(prose(tab)).toContain('6 miles from Eelmarket to hex 0503 in a day');
    await tab.undo();
    expect(passages(tab)).toEqual([['Day 1', ...IN_VILLAGE]]);
  });
});

describe('a delve', () => {
  /** What furniture a room has is rolled, so it is left out. Every room of the level is 30 ft square. */
  const bare = (text) =>
    text.replace(/another like it|square room( with .+?(?=,|\.| they))?/g, (words) =>
      words.startsWith('another') ? 'a room' : 'room',
    );

  test('tells rooms by their look, a fight by its outcome, and no turn in which nothing happened', async () => {
    const { tab, site, go, play } = await delving();
    await play(addMember());
    await play(editMember(rosterOf(tab.state()).members[0].key, SSETH));
    await go(2);
    await play(search, { 'try/3': 3 });
    await play(listen, { try: 2 });
    await play(rest);
    await go(3);
    await play(fightInRoom(site, 3));
    for (const order of ['sseth dead', '1-2 9', '3 fled', 'end'])
      await play(readOrder(order, fightStatusOf(tab.state())).move);
    await play(markFound(site, 'room/3/treasure'));
    await go(4);
    await play(force(), { try: 3 });
    await play(force(), { try: 1 });
    await play(wayOut);
    expect(passages(tab).map((passage) => passage.slice(0, 2))).toEqual([['Day 1', 'Below ground']]);
    expect(bare(prose(tab))).toBe(
      'The party went below ground. They explored a room, then a room. In a room they met 3 orcs. ' +
        'It came to a fight, which the party won: 2 were slain and one fled. Sseth died in the fight. ' +
        'They carried off 400 sp. They found the way barred by a locked door to the east. They forced it. ' +
        'They came back out.',
    );
    expect(recap(tab)).toBe(
      'On Day 1, the party went below ground. They defeated 3 orcs. They came away with 400 sp. ' +
        'Sseth died fighting 3 orcs.',
    );
  });

  test('is over once the party is out, even where there is no marsh map', async () => {
    const { tab, go, play } = await delving({});
    await go(2);
    await play(wayOut);
    await play(payTyped('-1 gp'));
    expect(passages(tab).at(-1)).toEqual(['Day 1', 'Above ground', 'The party paid 1 gp.']);
  });

  test('describes a room only when the party first sees it', async () => {
    const { tab, go, play } = await delving({});
    await go(2);
    await play(newSession('Second'));
    await go(1);
    await go(3);
    expect(bare(prose(tab))).toBe('The party explored a room.');
  });
});

test('a single gem that is found is told by its kind', async () => {
  const tab = await openTab();
  const { id } = await tab.roll(
    HOARD,
    { type: 'B' },
    { ...coins({}), gems: 1, ...under('gems', { number: 1, 1: 1, '1/step': 2, '_look/1/gem-kind-10': 1 }) },
  );
  await tab.play(markFound(id));
  expect(prose(tab)).toBe('The party carried off a banded agate.');
});

test('prisoners are named in the log, the chronicle and the recap', async () => {
  const tab = await againstGnolls(2, BRANN);
  for (const order of ['1 99', '2 surrender', '2 prisoners', 'end']) await tab.order(order);
  const [{ name }] = tab.world().fight.prisoners.values();
  expect(tab.headlines().at(-1)).toBe(`Took ${name} prisoner`);
  for (const text of [prose(tab), recap(tab)]) expect(text).toContain(`took ${name} prisoner.`);
});

test('a death that is taken back in the same session is not told, and a later return to life is', async () => {
  const { tab } = await party(1);
  const members = () => rosterOf(tab.state()).members;
  await tab.play(afflict(members(), 'slain'));
  await tab.play(recover(members(), ['slain']));
  expect(passages(tab)).toEqual([]);
  await tab.play(afflict(members(), 'slain'));
  expect(prose(tab)).toBe('Member 1 died.');
  await tab.play(newSession('Second'));
  await tab.play(recover(members(), ['slain']));
  expect(recap(tab)).toBe('Member 1 came back to life.');
});

test('a note is told word for word, in the session in which it is shown', async () => {
  const tab = await openTab();
  await tab.play(addNote('the ferry leaves at dusk'));
  const [{ id }] = tab.rows();
  await tab.play(newSession('Second'));
  await tab.play(showToPlayers(id));
  expect(prose(tab)).toBe('the ferry leaves at dusk');
  await tab.play(markSeen(id, false));
  expect(passages(tab)).toEqual([]);
});

test('a typed recap opens both copies of a session that holds nothing else', async () => {
  const tab = await openTab();
  await tab.play(setRecap(tab.state().session.id, 'We only talked.'));
  for (const copy of [tab.copy(), tab.copy(PLAYERS)]) expect(copy).toContain('\n\nWe only talked.\n');
});

test('a journey with no map is told by the goal that the referee named', async () => {
  const { tab } = await party(1);
  await tab.play(setRoute([{ terrain: 'marshland', hexes: 1 }], 'Eelmarket'));
  while (tab.state().world.party.location.kind === 'journey') await tab.play(travelOn);
  expect(prose(tab)).toContain('to Eelmarket');
});
