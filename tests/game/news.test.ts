import { describe, expect, test } from 'vitest';
import { DAY, dayOf } from '../../src/engine/common';
import { addPage, changeDisplay, pageNamed } from '../../src/game/binder';
import { BUILDING } from '../../src/game/city/buildings';
import { buildingsOf } from '../../src/game/city/directory';
import { markSeen } from '../../src/game/core';
import { conditionFact } from '../../src/game/creatures';
import { acceptProposal } from '../../src/game/factions';
import { passDaysInTown } from '../../src/game/ledger';
import { putPartyIn } from '../../src/game/marsh';
import { newsFrom, newsToPassOn } from '../../src/game/news';
import { addMember } from '../../src/game/party';
import { arrivalFacts, personIn, setAbsence, stateOf, talkTo } from '../../src/game/people';
import { tellRumour } from '../../src/game/rumours';
import { setClock } from '../../src/game/weather';
import { delving } from '../support/delving';
import { library } from '../support/library';
import { onMap } from '../support/on-map';
import { roll } from '../support/rolls';
import { openTab } from '../support/tab';

async function inTown() {
  const tab = await openTab();
  return {
    ...tab,
    last: () => tab.rows().at(-1),
    happens: (text) =>
      tab.play((context) => void context.logHidden('test', 'Factions', 'a turn', { is: 'news', text })),
    makes: (news) =>
      tab.play(
        (context) =>
          void context.log({
            move: 'test',
            hidden: true,
            display: changeDisplay('News', news.text),
            facts: [{ is: 'news', ...news }],
          }),
      ),
    async findKeeper() {
      await tab.roll(BUILDING, { ward: 1 });
      return personIn(tab.state().view, buildingsOf(tab.state().view).at(-1).keeper);
    },
  };
}

const textsOf = ({ display }, label) =>
  display.lines.filter((line) => line.label === label).map(({ text }) => text);

test('each speaker tells the newest unheard news, once a day, and the players hear only that', async () => {
  const tab = await inTown();
  await tab.happens('The ferry is sold.');
  await tab.happens('The bridge is down.');
  await tab.play((context) => void addPage(context, 'Hob', 'Rumour: The well is salt.'));
  await tab.play(tellRumour('Oku'));
  await tab.play(tellRumour('Oku'));
  expect(tab.copy({ players: true })).not.toContain('ferry');
  await tab.play(tellRumour('Isk'));
  expect(tab.headlines()).toEqual(['The bridge is down.', 'The well is salt.', 'The ferry is sold.']);
  expect(tab.copy({ players: true })).toContain('The ferry is sold.');
  await tab.undo();
  await tab.play(tellRumour('Brann'));
  expect(tab.last().display).toMatchObject({ place: 'News from Brann', headline: 'The ferry is sold.' });
});

test.each([
  [28, true],
  [29, false],
])('news that is %i days old is told: %s', async (days, isTold) => {
  const tab = await inTown();
  await tab.happens('The ferry is sold.');
  await tab.play(setClock(tab.world().clock.time + days * DAY));
  await tab.play(tellRumour('Oku'));
  expect(tab.headlines().includes('The ferry is sold.')).toBe(isTold);
});

test('a party that knows nobody gets only its rest', async () => {
  const tab = await inTown();
  await tab.play(passDaysInTown(14));
  expect(tab.headlines()).toEqual(['14 days of rest']);
});

test('a fortnight brings news of those whom the party knows, which the players get once it is shown', async () => {
  const tab = await inTown();
  const [keeper, dead] = [await tab.findKeeper(), await tab.findKeeper()];
  await tab.play(setAbsence(dead.id, 'dead'));
  await tab.happens('The ferry is sold.');
  await tab.play(passDaysInTown(14));
  const news = tab.last();
  expect(tab.state().selected).toMatchObject({ id: news.id });
  expect(textsOf(news, 'News')).toEqual(['The ferry is sold.']);
  expect(textsOf(news, 'Gossip')).toEqual([expect.stringContaining(keeper.name)]);
  expect(tab.copy({ players: true })).not.toContain('ferry is sold');
  await tab.play(markSeen(news.id, true));
  expect(tab.copy({ players: true })).toContain('“The ferry is sold.” “');
  await tab.play(passDaysInTown(7));
  expect(textsOf(tab.last(), 'News')).toEqual([]);
});

test('a written person may call once the party has talked to them, and is never gossiped about', async () => {
  const tab = await inTown();
  await tab.play(
    (context) => void addPage(context, 'Odda', '---\nkind: person\nat: Ward 2\n---\nThe reeve.'),
  );
  await tab.play(passDaysInTown(14), { visitor: 1 });
  expect(tab.headlines()).toEqual(['14 days of rest']);
  await tab.play(talkTo({ id: pageNamed(tab.state().view, 'Odda').id }));
  await tab.play(passDaysInTown(14), { visitor: 1 });
  expect(textsOf(tab.last(), 'Gossip')).toEqual([]);
  expect(textsOf(tab.last(), 'Visitor')).toEqual([expect.stringMatching(/^Odda /)]);
  expect(tab.last().display.players).toBeUndefined();
});

const neighbours = ['Ana', 'Bo', 'Cy', 'Di', 'Ed'].map((name) => ({ id: name, name, standing: 0 }));

test.each([
  [3, { gossip: 4 }, 0],
  [3, { gossip: 3 }, 1],
  [4, {}, 1],
  [5, {}, 2],
  [14, {}, 4],
  [365, {}, 4],
])('%i days with the dice %j bring %i lines, each about another person (S240)', (days, given, lines) => {
  const { gossip } = roll('rollTownNews', { days, neighbours }, given).result;
  expect(new Set(gossip.map(({ neighbour }) => neighbour)).size).toBe(lines);
  expect(new Set(gossip.map(({ text }) => text.replace(/Ana|Bo|Cy|Di|Ed/g, ''))).size).toBe(lines);
});

test.each([
  [7, 7, true],
  [7, 8, false],
  [365, 15, true],
  [365, 16, false],
])('in %i days, a %i on the d20 brings a visitor: %s (S240)', (days, visitor, comes) => {
  expect('visitor' in roll('rollTownNews', { days, neighbours }, { visitor }).result).toBe(comes);
});

test.each(['town-gossip', 'town-visitor'])('every row of %s asks for what it fills in', (id) => {
  for (const { text } of library.table(id).rows) {
    expect(text).toContain('WHO');
    if (text.includes('WANT')) expect(text).toMatch(/^want:/);
    if (text.includes('SHOP')) expect(text).toMatch(/^(keeper|tavern):/);
  }
});

describe('the story of a goal', () => {
  const sign = (text, faction = 'a') => ({ text, faction, stage: 'sign' });

  test('is never told backwards, by a speaker or in town', async () => {
    const tab = await inTown();
    await tab.makes(sign('A line is painted.'));
    await tab.makes(sign('The neighbours sell up.'));
    await tab.play(tellRumour('Oku'));
    expect(tab.headlines()).toEqual(['The neighbours sell up.']);
    await tab.makes(sign('A crack is found.'));
    await tab.makes({ text: 'It is pulled down.', faction: 'a', stage: 'outcome' });
    await tab.play(passDaysInTown(1));
    expect(textsOf(tab.last(), 'News')).toEqual(['It is pulled down.']);
  });

  test('comes before newer news that is only general, and is told in its order', async () => {
    const tab = await inTown();
    await tab.makes({ text: 'Done.', faction: 'a', stage: 'outcome' });
    await tab.makes(sign('First.', 'b'));
    await tab.makes(sign('Second.', 'b'));
    for (const text of ['One.', 'Two.', 'Three.']) await tab.happens(text);
    await tab.play(passDaysInTown(1));
    expect(textsOf(tab.last(), 'News')).toEqual(['Done.', 'First.', 'Second.', 'Three.']);
  });

  test('leaves room for the other factions’ stories', async () => {
    const tab = await inTown();
    await tab.makes(sign('Theirs.', 'b'));
    for (const text of ['One.', 'Two.', 'Three.', 'Four.']) await tab.makes(sign(text));
    await tab.play(passDaysInTown(1));
    expect(textsOf(tab.last(), 'News')).toEqual(['Theirs.', 'Two.', 'Three.', 'Four.']);
  });

  test('is not told again once the players have been shown its accepted row', async () => {
    const tab = await inTown();
    await tab.play(
      (context) => void addPage(context, 'Guild', '---\nkind: faction\ngoal: the mill\nmarks: 3/3\n---\n'),
    );
    await tab.play(acceptProposal(pageNamed(tab.state().view, 'Guild').id));
    expect(newsToPassOn(tab.world())).toHaveLength(1);
    await tab.play(markSeen(tab.last().id, true));
    expect(newsToPassOn(tab.world())).toEqual([]);
  });
});

test('a prisoner has no news', async () => {
  const tab = await inTown();
  await tab.play((context) => void addPage(context, 'Odda', '---\nkind: person\nhd: 1\nhp: 4\n---\n'));
  await tab.happens('The ferry is sold.');
  const odda = pageNamed(tab.state().view, 'Odda');
  expect(newsFrom(tab.state().view, 'Odda', odda.id)).toBeDefined();
  await tab.play((context) => {
    const body = stateOf(context, odda);
    context.logHidden(
      'test',
      '',
      '',
      ...arrivalFacts(context, { page: odda.id, full: body.full }),
      conditionFact(body, 'captured'),
    );
  });
  expect(newsFrom(tab.state().view, 'Odda', odda.id)).toBeUndefined();
});

test('news reaches people in the marsh too', async () => {
  const { tab } = await onMap();
  await tab.play(
    (context) => void context.logHidden('test', '', '', { is: 'news', text: 'The ferry is sold.' }),
  );
  expect(newsFrom(tab.state().view, 'Oku')?.text).toBe('The ferry is sold.');
  await tab.play(putPartyIn([2, 6]));
  expect(newsFrom(tab.state().view, 'Oku')?.text).toBe('The ferry is sold.');
});

test('nobody below ground has news', async () => {
  const { tab, go } = await delving();
  await tab.play(
    (context) => void context.logHidden('test', '', '', { is: 'news', text: 'The ferry is sold.' }),
  );
  expect(newsFrom(tab.state().view, 'Oku')).toBeDefined();
  await go(2);
  expect(newsFrom(tab.state().view, 'Oku')).toBeUndefined();
});

test('gossip says where a keeper is from, until the party has learnt their name', () => {
  const neighbour = { id: 'a', name: 'Ana', standing: 0 };
  const about = (more) =>
    roll('rollTownNews', { days: 4, neighbours: [{ ...neighbour, ...more }] }).result.gossip[0].text;
  expect(about({ knownBy: 'the Dry Boot' })).toContain('Ana of the Dry Boot');
  expect(about({})).not.toContain('Dry Boot');
});

test('when the news takes the result, a notice says what the rest cost', async () => {
  const tab = await inTown();
  await tab.play(addMember());
  await tab.happens('The ferry is sold.');
  await tab.play(passDaysInTown(14));
  expect(tab.notice()).toMatch(/^14 days of rest\. Paid: 14 gp upkeep\./);
});

test('a rest that an event stops logs the turn, the talk and the event in the order of their times', async () => {
  const tab = await inTown();
  await tab.findKeeper();
  await tab.play(
    (context) => void addPage(context, 'Guild', '---\nkind: faction\ngoal: the mill\n---\nDay 9: the flood'),
  );
  await tab.play(passDaysInTown(14));
  const rows = tab.rows().slice(-4);
  expect(rows.map(({ time }) => dayOf(time))).toEqual([1, 7, 9, 9]);
  expect(rows[3].display.headline).toBe('the flood');
  expect(tab.state().selected).toMatchObject({ id: rows[3].id });
});
