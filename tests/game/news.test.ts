import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/common';
import { addPage, pageNamed } from '../../src/game/binder';
import { BUILDING } from '../../src/game/city/buildings';
import { buildingsOf } from '../../src/game/city/directory';
import { markSeen } from '../../src/game/core';
import { passDaysInTown } from '../../src/game/ledger';
import { personIn, setAbsence, talkTo } from '../../src/game/people';
import { tellRumour } from '../../src/game/rumours';
import { setClock } from '../../src/game/weather';
import { library } from '../support/library';
import { roll } from '../support/rolls';
import { openTab } from '../support/tab';

async function inTown() {
  const tab = await openTab();
  return {
    ...tab,
    last: () => tab.rows().at(-1),
    happens: (text) =>
      tab.play((context) => void context.logHidden('test', 'Factions', 'a turn', { is: 'news', text })),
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
  expect(tab.copy({ players: true })).toContain('The ferry is sold.');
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
