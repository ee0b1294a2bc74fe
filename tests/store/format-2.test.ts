import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { whereabouts } from '../../src/game/dungeon/whereabouts';
import { sessionsOf } from '../../src/game/core/sessions';
import { CONDITION_RULES } from '../../src/game/creatures';
import { ledgerOf } from '../../src/game/ledger/ledger';
import { summaryOf } from '../../src/game/ledger/summary';
import { passDaysInTown } from '../../src/game/ledger';
import { chronicleOf, playersView } from '../../src/game/players';
import { redraw } from '../../src/game/region';
import { putPartyIn } from '../../src/game/marsh/journeys';
import { migrate } from '../../src/game/migrations';
import { outdoorsOf, partyBelow } from '../../src/game/party/location';
import { rosterOf } from '../../src/game/party/roster';
import { playersWindowView } from '../../src/game/players/window';
import { layDownFormat2 } from '../support/old-data';
import { onMap } from '../support/on-map';
import { openTab } from '../support/tab';

// Commit 69a48fa wrote this campaign of four sessions, and what it showed of it. Neither file is ever edited.

const read = (name) => readFileSync(`tests/store/fixtures/${name}.json`, 'utf8');
const CAMPAIGN = read('campaign-format-2');
const SHOWN = JSON.parse(read('campaign-format-2-shown'));

const WAYS = {
  'browser data': () => layDownFormat2(JSON.parse(CAMPAIGN)).then(() => openTab()),
  async 'a backup'() {
    const tab = await openTab();
    await tab.restore(new Blob([CAMPAIGN]));
    return tab;
  },
};

describe.each(Object.entries(WAYS))('a campaign of format 2, as %s', (_, open) => {
  test('has the clock, the place, the ledger and every session as they were', async () => {
    await open();
    const tab = await openTab();
    const world = tab.world();
    const { purse, lots } = ledgerOf(world);
    const sessions = [];
    for (const { id, name } of sessionsOf(tab.state().records.list('sessions'), tab.state().campaign.id)) {
      await tab.store.viewSession(id);
      const { taken, ...summary } = summaryOf(world, tab.state().entries);
      sessions.push({
        name,
        headlines: tab.headlines(),
        ...summary,
        taken: taken.map(({ goods }) => goods.name),
      });
    }
    expect({
      time: world.clock.time,
      weather: world.weather.row,
      hex: outdoorsOf(world).hex,
      below: partyBelow(world),
      purse,
      lots: lots.map(({ goods }) => goods.name),
      experience: [...world.ledger.experience.values()],
      sessions,
    }).toEqual(SHOWN);
  });

  test('keeps every record and all its dice, and sets none aside', async () => {
    const [old, now] = [JSON.parse(CAMPAIGN), await (await open()).stored()];
    const ids = (records) => new Set(records.map(({ id }) => id));
    expect([now.aside, ids(now.entries)]).toEqual([[], ids(old.entries)]);
    for (const store of ['rolls', 'things', 'sessions'])
      expect(new Set(now[store])).toEqual(new Set(old[store]));
  });

  test('is not changed by restoring its own old backup', async () => {
    const tab = await open();
    await tab.restore(new Blob([CAMPAIGN]));
    expect(tab.notice()).toBe('The backup is merged: 0 entries added.');
  });
});

test('a party that format 2 had both in a ward and far off on the map is in its hex', async () => {
  const { tab, play } = await onMap();
  await play(putPartyIn([5, 5]));
  await play((context) =>
    context.logHidden('spendHours', 'Ward 1', 'hours', { is: 'inWard', ward: 1, isThere: true }),
  );
  expect([whereabouts(tab.state()), playersWindowView(tab.state()).facing]).toEqual(['hex 0505', undefined]);
});

test('the chronicle has such a party rest in the wild, and a party that rested before the city moved in its ward', async () => {
  const { tab, play } = await onMap();
  const places = () => {
    const { view, entries } = tab.state();
    return chronicleOf(view, entries, playersView(view, entries)).flatMap(({ passages }) =>
      passages.flatMap(({ place }) => place ?? []),
    );
  };
  const putInWard = (context) =>
    void context.logHidden('spendHours', 'Ward 1', 'hours', { is: 'inWard', ward: 1, isThere: true });
  await play(putInWard);
  await play(passDaysInTown(1));
  await play(putPartyIn([5, 5]));
  await play(redraw('moving the city', (region) => ({ ...region, city: [2, 1] })));
  await play(putInWard);
  await play(passDaysInTown(1));
  await tab.accept(/lodging/);
  expect(places()).toEqual([expect.stringMatching(/^Ward 1/), 'At safe lodging']);
});

test('a member whom format 2 left fled is back, and attacks typed as “4 × 1d6” are four', async () => {
  const data = JSON.parse(CAMPAIGN);
  const member = data.things.find(({ is, deleted }) => is === 'member' && !deleted);
  const ending = data.entries.find(
    ({ facts, deleted }) => !deleted && facts.some(({ is }) => is === 'fightEnded'),
  );
  const fled = { is: 'condition', who: member.id, condition: 'fled', one: member.name, many: member.name };
  ending.facts.unshift({ ...fled, isMember: true });
  data.creatures.push({ id: 'named/imp', name: 'imp', attacks: ['4 × 1d6'], stamps: {} });
  await layDownFormat2(data);
  const tab = await openTab();
  const { conditions } = rosterOf(tab.state()).members.find(({ key }) => key === member.id);
  expect(conditions.map(({ kind }) => kind)).not.toContain('fled');
  expect(tab.state().view.creatureNote('named/imp').attacks).toEqual(['1d6', '1d6', '1d6', '1d6']);
});

test('a fight that format 2 left open yields experience in every condition that does today', () => {
  const entry = { facts: [{ is: 'fightBegan', sides: [{}] }] };
  const [side] = migrate({ entries: [entry] }, 2, 'backup').entries[0].facts[0].sides;
  const today = [...CONDITION_RULES].filter(([, rule]) => rule.yieldsExperience).map(([kind]) => kind);
  expect(side.yieldsWhen.toSorted()).toEqual(today.toSorted());
});
