import { expect, test } from 'vitest';
import { allLines } from '../../src/game/core/display';
import { rerollThrow } from '../../src/game/core/revise';
import { KEY } from '../../src/game/dungeon/keys';
import { takePart } from '../../src/game/ledger/carrying';
import { ledgerOf } from '../../src/game/ledger/ledger';
import { sell } from '../../src/game/ledger/lots';
import { playersWindowView } from '../../src/game/players';
import { fetchPile, identify, markFound } from '../../src/game/treasure/finds';
import { HOARD } from '../../src/game/treasure/hoards';
import { followMap } from '../../src/game/treasure/maps';
import { coins, MAP, orcRoom } from '../support/givens';
import { under } from '../support/rolls';
import { openTab } from '../support/tab';

const PLAYERS = { players: true };
const [PEARL, AMBER, AMETHYST] = [
  'a black pearl from the outer reef',
  'an amber with a mosquito in it',
  'an amethyst like a plum stone',
];

/** Gems of 100, 500, 100 and 10 gp. */
const GEMS = {
  gems: 1,
  ...under('gems', {
    number: 4,
    1: 6,
    2: 16,
    3: 6,
    4: 1,
    '1/step': 2,
    '2/step': 2,
    '3/step': 2,
    '4/step': 2,
  }),
  ...under('gems/_look', { '2/gem-kind-500': 1, '1/gem-kind-100': 1, '3/gem-kind-100': 2 }),
};

const lots = (tab) => ledgerOf(tab.world()).lots.map(({ goods }) => goods.detail?.replaceAll('\u00a0', ' '));
const carried = (tab) => playersWindowView(tab.state().view).carried.join(' ');

async function withGems() {
  const tab = await openTab();
  const hoard = await tab.roll(HOARD, { type: 'B' }, { ...coins({}), ...GEMS });
  return { tab, hoard, pile: tab.held(hoard, 'pile').id };
}

test('the players learn what stones look like once they are found, and their worth once appraised', async () => {
  const { tab, hoard, pile } = await withGems();
  expect(tab.copy()).toContain(PEARL);
  expect(tab.copy(PLAYERS)).not.toContain(PEARL);
  await tab.play(markFound(hoard.id));
  expect(tab.copy(PLAYERS)).toContain(`4 gems (among them ${PEARL}, ${AMBER} and ${AMETHYST})`);
  expect(carried(tab)).toBe(`4 gems not appraised, including ${PEARL}`);
  expect(tab.copy(PLAYERS)).not.toMatch(/500|710/);
  await tab.play(identify(pile, true));
  expect(tab.copy(PLAYERS)).toContain(`4 gems worth 710 gp (among them ${PEARL}`);
  expect(playersWindowView(tab.state().view, { lot: pile }).facing.headline).toContain(
    `${PEARL} (500\u00a0gp)`,
  );
});

test('the stone that is sold is the one that goes, also after a reload', async () => {
  const { tab, hoard, pile } = await withGems();
  await tab.play(markFound(hoard.id));
  await tab.play(sell(pile, 2));
  expect(tab.headlines().at(-1)).toBe(`Sold ${PEARL} and ${AMBER} for 600 gp`);
  expect(lots(await openTab())).toEqual([`${AMETHYST} (100 gp), 10 gp`]);
  await tab.play(sell(pile, 1));
  await tab.play(sell(pile, 1));
  expect(tab.headlines().slice(-2)).toEqual([`Sold ${AMETHYST} for 100 gp`, 'Sold 1 gem for 10 gp']);
});

test('each stone of a pile that is taken in parts is in one part', async () => {
  const { tab, hoard, pile } = await withGems();
  await tab.play(takePart(hoard.id, pile, 2));
  await tab.play(fetchPile(hoard.id, pile));
  expect(lots(tab)).toEqual([`${PEARL} (500 gp), ${AMBER} (100 gp)`, `${AMETHYST} (100 gp), 10 gp`]);
});

test('rerolling only a look changes it in the ledger, and leaves nothing to be found again', async () => {
  const { tab, hoard, pile } = await withGems();
  await tab.play(markFound(hoard.id));
  do await tab.play(rerollThrow(hoard.id, 'gems/_look/2/gem-kind-500'));
  while (tab.held(hoard, 'pile').goods.detail.includes(PEARL));
  expect(tab.held(hoard, 'pile').id).toBe(pile);
  expect(lots(tab)[0]).toContain(tab.held(hoard, 'pile').goods.best[0].appearance);
});

test('a campaign’s potions all look different, and the players’ window describes the latest six', async () => {
  const tab = await openTab();
  const looks = new Set();
  for (let n = 0; n < 30; n++) {
    const given = { gems: 100, jewellery: 100, magic: 1, 'magic/1': 1, 'magic/1/item': 9 };
    const hoard = await tab.roll(HOARD, { type: 'I' }, given);
    looks.add(tab.held(hoard, 'pile').goods.appearance);
    await tab.play(markFound(hoard.id));
  }
  expect(looks.size).toBe(30);
  expect(carried(tab)).toBe(['A potion (×24)', ...[...looks].slice(-6)].join('; '));
});

test('a room’s key names its container and one stone, and its find the rest', async () => {
  const tab = await openTab();
  const given = {
    ...orcRoom(),
    ...under('room/1/treasure', { ...GEMS, '_container/container-room-medium': 11 }),
  };
  const key = await tab.roll(KEY, { level: 1, rooms: 1 }, given);
  expect(tab.copy()).toMatch(new RegExp(`in a flour bin[^]*${PEARL}`));
  expect(tab.copy()).not.toContain(AMBER);
  await tab.play(markFound(key.id, 'room/1/treasure'));
  expect(tab.copy()).toContain(AMBER);
});

test('the hoard at the end of a map has a container to read aloud', async () => {
  const tab = await openTab();
  const given = { ...MAP, 'magic/1/map/map/treasure/_container/container-lair-large': 29 };
  const hoard = await tab.roll(HOARD, { type: 'I' }, given);
  await tab.play(followMap(hoard.id, tab.held(hoard, 'pile').id));
  expect(allLines(tab.rows().at(-1).display.lines).find(({ label }) => label === 'Kept')).toMatchObject({
    text: 'Three eel barrels stand in a row, and their hoops are straining.',
    aloud: true,
    standIn: true,
  });
});
