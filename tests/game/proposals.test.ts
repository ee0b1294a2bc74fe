import { expect, test } from 'vitest';
import {
  addPage,
  closePlace,
  closureOf,
  deletePage,
  holderOf,
  pageNamed,
  priceFactorAt,
  renamePage,
} from '../../src/game/binder';
import { newSession } from '../../src/game/campaign/sessions';
import { markSeen, setTotal } from '../../src/game/core';
import {
  acceptProposal,
  editProposal,
  factionNow,
  proposalsOf,
  refuseProposal,
  setMarks,
  unearnedAfter,
} from '../../src/game/factions';
import { addNote } from '../../src/game/log';
import { fateOf, setAbsence, slayPerson } from '../../src/game/people';
import { playersRow } from '../../src/game/players/log';
import { setClock } from '../../src/game/weather';
import { looseEnds } from '../support/loose-ends';
import { clock } from '../support/rolls';
import { openTab } from '../support/tab';

const PAGES = {
  'Eel Cult': 'kind: faction\ngoal: to own the ferries\nneeds: 2\nrival: Salt Guild\n---\n',
  'Salt Guild': 'kind: faction\nresources: [barges, spies]\n---\n',
  'The Mill': 'kind: place\nat: Ward 1\n---\nIt grinds bones.',
  Hask: 'kind: person\n---\nAC 5, HD 2 (9hp), Att 1 × club (1d6)',
};

/** The cult has a goal that does `change` to the page called `name`, or else the goal that its page gives. */
async function withGoal(change?, name = 'The Mill') {
  const tab = await openTab();
  for (const [title, text] of Object.entries(PAGES))
    await tab.play((context) => void addPage(context, title, `---\n${text}`));
  const view = () => tab.state().view;
  const page = (title) => pageNamed(view(), title);
  const [cult, subject] = [page('Eel Cult').id, page(name).id];
  const goal = {
    ...{ wants: `to ruin ${name}`, needs: 2, change, gains: 'a millstone' },
    subject: { kind: name === 'Hask' ? 'person' : 'shop', id: subject, name },
    outcome: `Nobody speaks of ${name.replace('The', 'the')} now.`,
  };
  if (change)
    await tab.play(
      (context) => void context.logHidden('test', '', '', { is: 'goalSet', faction: cult, goal }),
    );
  return {
    ...{ tab, view, page, cult, subject },
    reach: () => tab.play(setMarks(cult, 2)),
    proposal: () => proposalsOf(view())[0],
    news: () => tab.world().news.items.map(({ text }) => text),
    resources: () => ['Eel Cult', 'Salt Guild'].map((title) => factionNow(view(), page(title)).resources),
  };
}

test.each([
  ['shut', 'The Mill', (view, id) => closureOf(view, id), 'shut'],
  ['destroyed', 'The Mill', (view, id) => closureOf(view, id), 'destroyed'],
  ['taken', 'The Mill', (view, id) => holderOf(view, id)?.name, 'Eel Cult'],
  ['pricesUp', 'The Mill', priceFactorAt, 1.5],
  ['pricesDown', 'The Mill', priceFactorAt, 0.75],
  ['gone', 'Hask', ({ world }, id) => fateOf(world, { id }), 'gone'],
  ['dead', 'Hask', ({ world }, id) => fateOf(world, { id }), 'dead'],
])('“%s” waits to be accepted, is then one entry, and is undone whole', async (change, name, read, after) => {
  const { tab, view, cult, subject, reach, proposal, news, resources } = await withGoal(change, name);
  const [before, pages] = [read(view(), subject), view().entities];
  await reach();
  expect(read(view(), subject)).toBe(before);
  const entries = tab.state().entries.length;
  for (let twice = 0; twice < 2; twice++) await tab.play(acceptProposal(cult));
  expect([read(view(), subject), tab.state().entries.length, proposal()]).toEqual([
    after,
    entries + 1,
    undefined,
  ]);
  expect(news()).toEqual([`Nobody speaks of ${name.replace('The', 'the')} now.`]);
  expect(resources()).toEqual([['a millstone'], ['barges']]);
  expect(view().entities).toEqual(pages);
  await tab.undo();
  expect([read(view(), subject), news(), resources()]).toEqual([before, [], [[], ['barges', 'spies']]]);
  expect(proposal().terms.change).toBe(change);
});

test('refusing changes nothing, and offers another goal', async () => {
  const { tab, view, page, cult, subject, reach, news, resources } = await withGoal('shut');
  await reach();
  await tab.play(refuseProposal(cult));
  expect([closureOf(view(), subject), news(), resources()]).toEqual([
    undefined,
    [],
    [[], ['barges', 'spies']],
  ]);
  await tab.accept(/next goal/);
  expect(factionNow(view(), page('Eel Cult'))).toMatchObject({
    marks: 0,
    goal: { signs: expect.any(Array) },
  });
});

test('a typed goal proposes only news, and its edits wait as a loose end through sessions and a reload', async () => {
  const { tab, cult, subject, reach, proposal } = await withGoal();
  await reach();
  const { terms } = proposal();
  expect(terms).toMatchObject({
    change: 'none',
    news: 'The Eel Cult has got what it wanted: to own the ferries.',
  });
  const edits = {
    change: 'pricesUp' as const,
    subject,
    percent: 200,
    news: 'Flour is dear.',
    rivalLoses: '',
  };
  await tab.play(editProposal(cult, { ...terms, ...edits }));
  for (const name of ['Two', 'Three', 'Four']) {
    await tab.play(newSession(name));
    await tab.play(addNote('Nothing much'));
  }
  const again = await openTab();
  expect(looseEnds(again.state().view)).toMatchObject([
    { label: 'Goal', text: expect.stringContaining('Eel Cult') },
  ]);
  expect(proposalsOf(again.state().view)[0].terms).toMatchObject(edits);
  await again.play(acceptProposal(cult));
  expect([priceFactorAt(again.state().view, subject), looseEnds(again.state().view)]).toEqual([3, []]);
});

test('edits that cannot be carried out are refused', async () => {
  const { tab, cult, reach, proposal } = await withGoal('shut');
  await reach();
  await tab.play(acceptProposal(cult, { ...proposal().terms, change: 'dead' }));
  expect(tab.notice()).toContain('That cannot happen to The Mill.');
  await tab.play(acceptProposal(cult, { ...proposal().terms, change: 'pricesDown', percent: 100 }));
  expect(tab.notice()).toContain('from 1 to 90');
  expect(proposal()).toBeDefined();
});

test('the news follows a subject that has been renamed', async () => {
  const { tab, subject, reach, proposal } = await withGoal('shut');
  await reach();
  await tab.play(renamePage(subject, 'The Old Wheel'));
  expect(proposal().terms.news).toBe('Nobody speaks of the Old Wheel now.');
});

test.each([
  ['shut', 'The Mill', deletePage, 'The Mill is no longer in the campaign.'],
  ['pricesUp', 'The Mill', (id) => closePlace(id, 'shut'), 'The Mill is already shut.'],
  ['gone', 'Hask', slayPerson, 'Hask is already slain.'],
  ['gone', 'Hask', (id) => setAbsence(id, 'dead'), 'Hask is already dead.'],
])(
  '“%s” lapses, with its news, when something else befalls %s first',
  async (change, name, befall, lapse) => {
    const { tab, cult, subject, reach, proposal, news, resources } = await withGoal(change, name);
    await reach();
    await tab.play(befall(subject));
    expect(proposal()).toMatchObject({ lapse, terms: { change: 'none' } });
    await tab.play(acceptProposal(cult));
    expect([news(), resources()[0]]).toEqual([[], ['a millstone']]);
  },
);

test('the players are shown only the news', async () => {
  const { tab, view, cult, reach } = await withGoal('shut');
  await reach();
  await tab.play(acceptProposal(cult));
  const entry = tab.rows().at(-1);
  expect(tab.copy({ players: true })).not.toMatch(/Mill|Eel Cult/);
  await tab.play(markSeen(entry.id, true));
  expect(playersRow(view(), entry)).toMatchObject({
    place: 'News',
    headline: 'Nobody speaks of the Mill now.',
    lines: [],
  });
});

test('what was accepted stands when the turn’s dice are changed, until the referee takes it back', async () => {
  const { tab, view, page, cult, subject, proposal } = await withGoal('shut');
  await tab.play(setMarks(cult, 1));
  await tab.play(setClock(clock(6, { day: 7 })), { 'faction-1/turn': 6 });
  const turn = tab.rows().find(({ move }) => move === 'rollFactionWeek');
  expect(proposal().reachedIn).toBe(turn.id);
  await tab.play(acceptProposal(cult));
  await tab.play(setTotal(turn.id, 'faction-1/turn', 1));
  expect(closureOf(view(), subject)).toBe('shut');
  expect(tab.notice()).toContain('no longer has the marks');
  await tab.play(unearnedAfter(view(), tab.entry(turn.id))[0].takeBack);
  expect(closureOf(view(), subject)).toBeUndefined();
  expect(factionNow(view(), page('Eel Cult'))).toMatchObject({
    marks: 1,
    resources: [],
    goal: { change: 'shut' },
  });
});
