import { describe, expect, test } from 'vitest';
import { wardSheet } from '../../src/features/city/ward-sheet';
import { villageSheet } from '../../src/features/villages/village-sheet';
import {
  addPage,
  closePlace,
  holderOf,
  pageNamed,
  pageWithId,
  renamePage,
  setPrices,
} from '../../src/game/binder';
import { pinState } from '../../src/game/campaign';
import {
  askForTrade,
  BUILDING,
  buildingsOf,
  buy,
  CITY_ENCOUNTER,
  hire,
  hirelingWords,
  isOpen,
  NEW_KEEPER,
  PREMISES,
  wardPageId,
} from '../../src/game/city';
import { deleteEntry, markSeen, undoNewest } from '../../src/game/core';
import { survivorCount } from '../../src/game/creatures';
import { putInRoom, walkTo } from '../../src/game/dungeon';
import { addedIn } from '../../src/game/encounter/added';
import { giveBack, takePlace } from '../../src/game/factions';
import { beginFight, meetPerson } from '../../src/game/fight';
import { priceWords, repriced } from '../../src/game/goods';
import { buyItem, putInShop } from '../../src/game/items';
import { purseOf } from '../../src/game/ledger';
import { putPartyIn } from '../../src/game/marsh';
import { MARSH_ENCOUNTER } from '../../src/game/marsh/march-rolls';
import {
  acquaintanceInWard,
  fateOf,
  personIn,
  restorePerson,
  setAbsence,
  talkTo,
} from '../../src/game/people';
import { chronicleOf } from '../../src/game/players';
import { playersView } from '../../src/game/players/log';
import { playersWindowView } from '../../src/game/players/window';
import { tellRumour } from '../../src/game/rumours';
import { rollLair } from '../../src/game/treasure/lairs';
import { askInVillage } from '../../src/game/villages';
import { delving } from '../support/delving';
import { InMemoryGame } from '../support/in-memory-game';
import { looseEnds } from '../support/loose-ends';
import { onMap } from '../support/on-map';
import { under } from '../support/rolls';
import { openTab } from '../support/tab';
import { BEFALLING } from './change-evenings';
import { ANYTHING, evening, lawOf, playOut } from './evenings';

const ARMORER = 1;
const PLATE = { name: 'Plate', gp: 60 };
const TAM = { name: 'Tam', people: 'Saan', role: 'Archer', gpAMonth: 5 };

async function write(tab, name, fields, text = '') {
  await tab.play((context) => void addPage(context, name, `---\n${fields}\n---\n${text}`));
  return pageNamed(tab.state().view, name).id;
}

async function withShop() {
  const tab = await openTab();
  const found = await tab.roll(BUILDING, { ward: 1 }, { building: ARMORER });
  const view = () => tab.state().view;
  const shop = () => buildingsOf(view())[0];
  const { id, keeper, sign } = shop();
  const directory = (forPlayers) => JSON.stringify(wardSheet(1)(view(), forPlayers));
  return {
    tab,
    found,
    view,
    shop,
    id,
    keeper,
    sign,
    directory,
    buyPlate: () => tab.play(buy(sign, PLATE, true, id)),
  };
}

describe('a building', () => {
  test.each(['shut', 'destroyed'] as const)(
    'that is %s neither trades nor speaks until it is reopened',
    async (how) => {
      const { tab, found, view, id, keeper, sign, buyPlate } = await withShop();
      const item = await write(tab, 'Moon Helm', 'kind: item\nworth: 100 gp');
      await tab.play(putInShop(item, id));
      await tab.play(closePlace(id, how));
      const before = tab.rows().length;
      for (const move of [
        buy(sign, PLATE, true, id),
        buyItem(item, sign),
        hire(id, sign, TAM),
        talkTo({ id: keeper, entry: found.id }),
        tellRumour('The keeper', keeper, found.id),
        tellRumour(sign, id),
      ]) {
        await tab.play(move);
        expect(tab.notice()).toContain(`is ${how}`);
      }
      expect([tab.rows().length, purseOf(view())]).toEqual([before, 0]);
      await tab.play(closePlace(id));
      await buyPlate();
      expect(purseOf(view())).toBe(-60);
    },
  );

  test('that is shut leaves its keeper free to talk elsewhere, but not to speak for the trade', async () => {
    const { tab, view, id, keeper } = await withShop();
    await tab.play(closePlace(id, 'shut'));
    await tab.play(talkTo({ id: keeper }));
    expect(tab.headlines().at(-1)).toMatch(/^Talked with/);
    expect(acquaintanceInWard(view(), 1).known).toMatchObject([{ id: keeper, establishment: undefined }]);
  });

  test('that is shut is passed over by “Is there a…”', async () => {
    const { tab, view, id } = await withShop();
    await tab.play(closePlace(id, 'shut'));
    await tab.play(askForTrade(1, 1, 'armorer'), { 'hour/1/check': 6, 'hour/1/door/1': ARMORER });
    expect(buildingsOf(view()).map((one) => isOpen(view(), one))).toEqual([false, true]);
  });

  test('whose keeper is dead trades again under a new one, and stops if that is undone after a reload', async () => {
    const { tab, view, shop, id, keeper, directory, buyPlate } = await withShop();
    const theirs = directory(true);
    await tab.play(setAbsence(keeper, 'dead'));
    await buyPlate();
    expect(tab.notice()).toMatch(/is dead, so .* does not trade until it has a new keeper/);
    await tab.roll(NEW_KEEPER, { what: shop().what, ward: 1, of: id, replaces: keeper });
    expect(isOpen(view(), shop())).toBe(true);
    expect(fateOf(tab.world(), personIn(view(), keeper))).toBe('dead');
    expect(directory(true)).toBe(theirs);
    await tab.play(undoNewest());
    expect([shop().keeper, personIn(view(), keeper).building, isOpen(view(), shop())]).toEqual([
      keeper,
      id,
      false,
    ]);
  });

  test('that is a tavern no longer offers in its directory someone whom the party has hired', async () => {
    const tab = await openTab();
    await tab.roll(PREMISES, { ward: 1, what: 'Tavern' });
    const [{ id, sign, tavern }] = buildingsOf(tab.state().view);
    const offers = () =>
      [true, false].map((forPlayers) =>
        JSON.stringify(wardSheet(1)(tab.state().view, forPlayers)).includes(
          hirelingWords(tavern.hirelings[0]),
        ),
      );
    expect(offers()).toEqual([true, true]);
    await tab.play(hire(id, sign, tavern.hirelings[0]));
    expect(offers()).toEqual([false, false]);
  });

  test('has a dead keeper’s fate printed within their sentence', async () => {
    const { tab, keeper } = await withShop();
    await tab.play(setAbsence(keeper, 'dead'));
    expect(tab.copy()).toMatch(/wants .*[^.] \(dead\)/);
  });

  test('that sells the same thing twice has it counted in the players’ window', async () => {
    const { tab, view, id, shop } = await withShop();
    for (const ware of [PLATE, { name: 'Rope', gp: 1 }, PLATE])
      await tab.play(buy(shop().sign, ware, true, id));
    expect(playersWindowView(view()).carried).toContain('Plate (×2); Rope');
  });

  test('keeps its old keeper in the players’ directory through two secret changes, until they learn of each', async () => {
    const { tab, view, shop, id, keeper, directory } = await withShop();
    await tab.play(talkTo({ id: keeper, ward: 1 }));
    const [theirs, first] = [directory(true), personIn(view(), keeper).name];
    const replace = async () => {
      const replaces = shop().keeper;
      await tab.play(setAbsence(replaces, 'dead'));
      return [
        tab.rows().at(-1),
        await tab.roll(NEW_KEEPER, { what: shop().what, ward: 1, of: id, replaces }),
      ];
    };
    const [[death], [, latest]] = [await replace(), await replace()];
    expect(directory(true)).toBe(theirs);
    await tab.play(markSeen(death.id, true));
    expect(directory(true)).toContain(`Last kept by ${first}, who is dead`);
    await tab.play(markSeen(latest.id, true));
    expect(directory(true)).toContain(`Kept by ${personIn(view(), shop().keeper).name}`);
  });

  test('names no secret keeper to the players when the entry that rolled them is deleted', async () => {
    const { tab, shop, id, directory } = await withShop();
    const theirs = directory(true);
    const replace = async () => {
      const replaces = shop().keeper;
      await tab.play(setAbsence(replaces, 'dead'));
      return tab.roll(NEW_KEEPER, { what: shop().what, ward: 1, of: id, replaces });
    };
    const [second, third] = [await replace(), await replace()];
    await tab.play(deleteEntry(second.id));
    expect(tab.entry(second.id).deleted).toBeTruthy();
    expect(directory(true)).toBe(theirs);

    await tab.play(deleteEntry(third.id));
    expect(directory(true)).toBe(theirs);
  });

  test('is shut in the players’ directory only once they are shown that, and its page is untouched', async () => {
    const { tab, view, id, directory } = await withShop();
    const [before, page] = [directory(true), pageWithId(view(), id).record];
    await tab.play(setPrices(id, 100));
    await tab.play(closePlace(id, 'shut'));
    expect([directory(true), pageWithId(view(), id).record]).toEqual([before, page]);
    expect(directory(false)).toContain('Shut.');
    await tab.play(markSeen(tab.rows().at(-1).id, true));
    expect(directory(true)).toContain('Shut. Last kept by');
  });

  test('has lost its keeper in the players’ directory only while they know of that', async () => {
    const { tab, keeper, directory } = await withShop();
    const before = directory(true);
    const show = () => tab.play(markSeen(tab.rows().at(-1).id, true));
    await tab.play(setAbsence(keeper, 'gone'));
    expect(directory(true)).toEqual(before);
    await show();
    const after = directory(true);
    expect(after).toMatch(/Last kept by .*, who is gone/);
    expect(after).not.toMatch(/\d gp/);
    await tab.play(setAbsence(keeper));
    expect(directory(true)).toEqual(after);
    await show();
    expect(directory(true)).toEqual(before);
  });
});

describe('a person', () => {
  test.each(['dead', 'gone'] as const)(
    'who is %s cannot be met or talked to until they come back',
    async (how) => {
      const tab = await openTab();
      const id = await write(tab, 'Odda', 'kind: person\nat: Ward 1', 'She keeps bees.');
      await tab.play(setAbsence(id, how));
      for (const move of [meetPerson(id), talkTo({ id }), tellRumour('Odda', id)]) {
        await tab.play(move);
        expect(tab.notice()).toContain(`Odda is ${how}`);
      }
      expect(tab.headlines()).toEqual([`Odda is ${how}`]);
      expect(acquaintanceInWard(tab.state().view, 1).known).toBeUndefined();
      expect(tab.summary().Slain).toBeFalsy();
      await tab.play(restorePerson(id));
      await tab.play(talkTo({ id }));
      expect(tab.headlines().slice(1)).toEqual(['Odda is back', 'Talked with Odda']);
    },
  );

  test('who is dead is still owed, and the loose end says that she is dead', async () => {
    const tab = await openTab();
    await tab.play(setAbsence(await write(tab, 'Odda', 'kind: person', 'The party owes her 50 gp.'), 'dead'));
    expect(looseEnds(tab.state().view)).toMatchObject([{ label: 'Debt', names: [{ name: 'Odda (dead)' }] }]);
  });

  test('who is gone is not in her room when the party walks in', async () => {
    const { tab, site, play } = await delving({}, { unstocked: true });
    const id = await write(
      tab,
      'Ilsa Marl',
      'kind: person',
      '> A tall woman in grey.\n\nAC 5, HD 4 (19hp), Att 1 × hook (1d6)',
    );
    await play(putInRoom(id, site, 1));
    await play(setAbsence(id, 'gone'));
    await play(walkTo(site, 1));
    const visit = tab.rows().at(-1);
    expect(tab.held(visit, 'visit')).toMatchObject({ room: 1 });
    expect(tab.held(visit, 'visit').met).toBeUndefined();
    expect(tab.copy({ players: true }) + JSON.stringify(playersWindowView(tab.state().view))).not.toMatch(
      /Ilsa|tall woman/,
    );
  });

  test('who is gone stays gone when the group that they spoke for is fought', async () => {
    const tab = await openTab();
    let met;
    while (!met || !tab.held(met, 'person') || !tab.held(met, 'band'))
      met = await tab.roll(CITY_ENCOUNTER, { ward: 1 });
    const { id } = tab.held(met, 'person');
    await tab.play(talkTo({ id, entry: met.id }));
    await tab.play(setAbsence(id, 'gone'));
    await tab.play(beginFight(met.id));
    expect(fateOf(tab.world(), { id })).toBe('gone');
  });
});

describe('prices', () => {
  test('of a shop and of its ward are both charged, and can be put back', async () => {
    const { tab, view, id, sign, buyPlate } = await withShop();
    const item = await write(tab, 'Moon Helm', 'kind: item\nworth: 100 gp');
    await tab.play(putInShop(item, id));
    await tab.play(setPrices(id, 50));
    await tab.play(setPrices(wardPageId(view(), 1), 100));
    await buyPlate();
    await tab.play(buyItem(item, sign));
    expect(tab.headlines().slice(-2)).toEqual(['Bought: plate, 180 gp', 'Bought: Moon Helm, 300 gp']);
    await tab.play(setPrices(id, 0));
    await tab.play(setPrices(wardPageId(view(), 1), -25));
    await buyPlate();
    expect(purseOf(view())).toBe(-(180 + 300 + 45));
  });

  test.each([
    [{ gp: 15 }, 1.5, '23 gp'],
    [{ gp: 5 }, 1.5, '75 sp'],
    [{ gp: 1 }, 0.1, '1 sp'],
    [{ gp: 0.2 }, 1.5, '3 sp'],
    [{ gp: 0.02, cp: 1 }, 0.1, '1 cp'],
    [{ gp: 0 }, 2, '0 gp'],
  ])('%j times %d is %s', async (ware, factor, words) => {
    const { view } = (await openTab()).state();
    expect(priceWords(repriced(view, { name: 'Rope', ...ware }, factor))).toBe(words);
  });

  test.each([
    [50, '8 cp'],
    [100, '15 cp'],
  ])('at %d cp to the gold piece, half as much again as 1 sp is %s', async (copperPerGold, words) => {
    const { view } = (await openTab()).state();
    const switched = { ...view, campaign: { ...view.campaign, copperPerGold } };
    expect(priceWords(repriced(switched, { name: 'Ale', gp: 0.1 }, 1.5))).toBe(words);
  });

  test('of a village are charged in its shops, which can be shut and lose their keepers as a ward’s can', async () => {
    const places = [{ id: 'Eelwick', name: 'Eelwick', hex: [5, 3], kind: 'village' }];
    const { tab, play, pins } = await onMap((region) => ({ ...region, places }));
    await play(putPartyIn([5, 3]));
    const [{ id }, [inn, shop]] = [pins()[0], buildingsOf(tab.state().view)];
    await play(setPrices(id, 50));
    await play(buy(inn.sign, PLATE, true, inn.id));
    expect(purseOf(tab.state().view)).toBe(-90);
    await play(closePlace(inn.id, 'destroyed'));
    await play(askInVillage(id, 'inn'));
    expect(tab.notice()).toContain(`${inn.sign} is destroyed.`);
    await play(setAbsence(shop.keeper, 'gone'));
    expect(isOpen(tab.state().view, shop)).toBe(false);
    await tab.roll(NEW_KEEPER, {
      what: shop.what,
      village: shop.village,
      of: shop.id,
      replaces: shop.keeper,
    });
    expect(isOpen(tab.state().view, buildingsOf(tab.state().view)[1])).toBe(true);
    expect(JSON.stringify(villageSheet(id)(tab.state().view, true))).not.toMatch(
      /% higher|Destroyed|is gone/,
    );
  });

  test('cannot fall to nothing', async () => {
    const { tab, id } = await withShop();
    await tab.play(setPrices(id, -100));
    expect(tab.notice()).toContain('Prices can fall by up to 90%');
  });
});

describe('a lair that is taken', () => {
  test('loses its occupants and keeps its hoard, until it is given back', async () => {
    const { tab, play, pins } = await onMap();
    await play(putPartyIn([2, 6]));
    const saan = 'creature/humanoids/marsh-humanoids';
    const given = { creature: 60, [saan]: 51, ...under(`${saan}/saan`, { number: 12, lair: 100 }) };
    const met = await tab.roll(MARSH_ENCOUNTER, undefined, given);
    const band = tab.held(met, 'band');
    await play(rollLair(met.id, band.id, 'B'));
    const [{ id }] = pins();
    const [cult, before] = [await write(tab, 'Eel Cult', 'kind: faction'), pinState(tab.world(), pins()[0])];
    await play(takePlace(id, cult));
    await play(renamePage(cult, 'Eel Kin'));
    expect(holderOf(tab.state().view, id).name).toBe('Eel Kin');
    expect(pinState(tab.world(), pins()[0])).toEqual({
      ...before,
      words: before.words.replace(/^[^;]*/, 'its occupants were driven out'),
    });
    await play(beginFight(met.id));
    expect(tab.notice()).toBe('None of them is left.');
    await play(putPartyIn([2, 5]));
    await play(putPartyIn([2, 6]));
    expect(tab.notice()).toContain('Saan lair (held by Eel Kin)');
    await play(giveBack(id));
    expect([survivorCount(tab.world(), band), pinState(tab.world(), pins()[0])]).toEqual([
      band.hitPoints.length,
      before,
    ]);
  });

  test('no longer sends out a written creature that lived there', async () => {
    const { tab } = await onMap();
    const den = await write(tab, 'The Den', 'kind: place\nat: "0206"');
    await write(tab, 'Mud Hag', 'kind: creature\nat: "[[The Den]]"\nencounters: ["Lair, 1 in 2"]');
    const near = () => addedIn(tab.state().view, { tables: [], hexes: [[2, 6]] });
    expect(near()).toHaveLength(1);
    await tab.play(takePlace(den, await write(tab, 'Eel Cult', 'kind: faction')));
    expect(near()).toBeUndefined();
  });
});

test('no change reaches the players unshown', () =>
  lawOf(25)(evening(ANYTHING, 50), (seed, run) => {
    const top = new InMemoryGame(`${seed}`);
    playOut(top, run);
    // The players watch a fight, and see who drops out of it.
    if (top.world.fight.current) return;
    const known = () => [
      playersView(top.view, top.history).rows,
      chronicleOf(top.view, top.history, playersView(top.view, top.history)),
      playersWindowView(top.view),
      wardSheet(1)(top.view, true),
    ];
    const before = known();
    for (const [index, change] of Object.values(BEFALLING).entries()) {
      const move = change(top, Math.abs(seed) + index);
      if (move) top.play(move);
    }
    expect(known()).toEqual(before);
  }));
