import { expect, test } from 'vitest';
import { addPage } from '../../src/game/binder';
import { allFinds, closeLooseEnd, reopenLooseEnd } from '../../src/game/campaign';
import { stashCoins, takeWhatWeCan } from '../../src/game/ledger';
import { tellRumour } from '../../src/game/rumours';
import { HOARD, markFound } from '../../src/game/treasure';
import { delving } from '../support/delving';
import { MAP, orcRoom } from '../support/givens';
import { looseEnds, stillToBeFound } from '../support/loose-ends';
import { party } from '../support/party';
import { payTyped } from '../support/paying';
import { openTab } from '../support/tab';

const write = (tab, name, kind, text = '') =>
  tab.play((context) => void addPage(context, name, `---\nkind: ${kind}\n---\n${text}`));

test('every kind of loose end is closed by hand, stays closed after a reload, and is reopened', async () => {
  const { tab, hoard } = await party(1);
  await tab.play(markFound((await tab.roll(HOARD, { type: 'I' }, MAP)).id));
  await tab.play(takeWhatWeCan((await hoard({ copper: 8000 })).id, '', 3));
  await tab.play(stashCoins('a well'));
  await hoard({ gold: 3000 });
  await tab.play(tellRumour('Oku'));
  await tab.play(payTyped('-500 gp bribe'));
  await write(tab, 'Hask', 'person', 'Owed 5 gp.');
  const ends = looseEnds(tab.state().view);
  expect(ends.map(({ label }) => label)).toEqual(['Map', 'Left', 'Stash', 'Rumour', 'Debt', 'Debt']);
  for (const end of ends) {
    await tab.play(closeLooseEnd(end));
    expect(looseEnds((await openTab()).state().view)).toEqual(ends.filter((other) => other !== end));
    await tab.play(reopenLooseEnd(end));
    expect(looseEnds(tab.state().view)).toEqual(ends);
  }
  await tab.undo();
  expect(looseEnds(tab.state().view)).toEqual(ends.slice(0, -1));
});

test('a hoard is struck off what is still to be found, and Undo lists it again', async () => {
  const { tab, hoard } = await party(0);
  const { id } = await hoard({ gold: 3000 });
  await tab.play(closeLooseEnd(allFinds(tab.state().view)[0]));
  expect(stillToBeFound(tab.state().view)).toEqual([]);
  await tab.undo();
  expect(stillToBeFound(tab.state().view)).toMatchObject([{ id }]);
});

test('a debt links to its person, its links and the known names in it', async () => {
  const tab = await openTab();
  for (const name of ['Orla', 'Orla Venn', 'Tom', 'Mirehorn']) await write(tab, name, 'person');
  await write(tab, 'The Bent Nock', 'place');
  await write(tab, 'Hask', 'person', 'Owed for [[Mirehorn|a horn]] by tomorrow, at orla venn’s BENT NOCK.');
  const [{ names }] = looseEnds(tab.state().view);
  expect(names.map(({ name }) => name).sort()).toEqual(['Hask', 'Mirehorn', 'Orla Venn', 'The Bent Nock']);
});

test('a debt links a first name that only one person has, but not a title', async () => {
  const tab = await openTab();
  for (const name of ['Captain Orla Venn', 'Tam Reed', 'Tam Sallow', 'Old Wick', 'Mother of Pearl'])
    await write(tab, name, 'person');
  await write(tab, 'Hask', 'person', 'Owes orla an old debt, and Tam’s mother 5 gp.');
  const [{ names }] = looseEnds(tab.state().view);
  expect(names.map(({ name }) => name)).toEqual(['Hask', 'Captain Orla Venn']);
});

test('a level that the party has begun on says what is left of it, and stays struck off as that changes', async () => {
  const { tab, go } = await delving({ ...orcRoom(2), ...orcRoom(3), ...orcRoom(4) });
  const find = () => allFinds(tab.state().view)[0];
  expect(find().text).toMatch(/^The Sink, level 1: 5 rooms: 9 monsters/);
  await tab.play(closeLooseEnd(find()));
  await go(2);
  // Each room has 3 orcs and 400 sp. The party has met the first three, and taken nothing.
  expect(find().text).toMatch(/^The Sink, level 1: 6 monsters, 120 gp left$/);
  expect(stillToBeFound(tab.state().view)).toEqual([]);
});
