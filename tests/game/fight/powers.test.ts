import { expect, test } from 'vitest';
import { printedLines } from '../../../src/game/campaign';
import { allLines } from '../../../src/game/core';
import { correctFigures, powersNow } from '../../../src/game/creatures';
import { KEY } from '../../../src/game/dungeon/keys';
import { beginFight, powerReminders, rulesOfStep } from '../../../src/game/fight';
import { BRANN, fightTab } from '../../support/fighting';
import { orcRoom } from '../../support/givens';

async function against(...foes) {
  const tab = await fightTab();
  await tab.enlist(BRANN);
  await tab.play(beginFight());
  for (const words of foes) await tab.order(words);
  return {
    ...tab,
    band: () => tab.scene().foes[0].side.band,
    broughtUp: () => rulesOfStep(tab.lastStep().display),
  };
}

test('a hit shows the rule of the power that it brings, once, and a miss does not', async () => {
  const tab = await against('2 stirges');
  await tab.order('a', { '1-1/hit': 20, '2-1/hit': 20 });
  expect(tab.broughtUp()).toEqual([expect.stringMatching(/^Drains blood: .*1d3 a round/)]);
  await tab.order('a', { '1-1/hit': 1, '2-1/hit': 1 });
  expect(tab.broughtUp()).toEqual([]);
});

test('a member’s save shows the rules that call for it, and a foe’s save shows none', async () => {
  const tab = await against('1 dracolisk');
  await tab.order('Brann save stone');
  expect(tab.broughtUp()).toEqual([expect.stringMatching(/^Petrifying gaze: .*30 ft/)]);
  await tab.order('1 save stone');
  expect(tab.broughtUp()).toEqual([]);
});

test('the reminders give three powers at most, and leave out those that come with a hit', async () => {
  const tab = await against('1 vampire');
  const names = () => powerReminders(tab.scene()).map((rule) => rule.split(':')[0]);
  expect(names()).toEqual(['Charm', 'Magic to hit', 'Regeneration']);
  await tab.order('1 gorgon');
  expect(names()).toEqual(['Vampire, charm', 'Gorgon, petrifying breath']);
  await tab.order('1 slain');
  expect(names()).toEqual(['Gorgon, petrifying breath']);
});

test('corrected powers keep their own rules, and a typed one takes the general rule', async () => {
  const tab = await against('1 medusa');
  const { sort, one } = tab.band();
  await tab.play(correctFigures(sort, one, { powers: ['sings', 'poison', 'Magic to hit'] }));
  expect(powersNow(tab.state().view, tab.band()).map(({ rule }) => rule)).toEqual([
    '',
    expect.stringMatching(/snakes/),
    expect.stringMatching(/^Only magic/),
  ]);
});

test('a band that was stored without rules is explained from today’s tables', async () => {
  const tab = await against('1 wight');
  const old = { ...tab.band(), stats: { ...tab.band().stats, rules: undefined } };
  expect(powersNow(tab.state().view, old)[1]).toMatchObject({
    name: 'drains levels',
    rule: expect.stringMatching(/1 level/),
  });
});

test('casters bring their spells into a fight', async () => {
  const tab = await against('1 couatl', '1 warlock', '1 wizard');
  expect(tab.scene().foes.map(({ side }) => side.band.spells)).toEqual([
    expect.stringContaining('Lightning Bolt'),
    expect.stringContaining('Mirror Image'),
    expect.stringMatching(/^knows ([^,]+, ){10}[^,]+$/),
  ]);
});

test('a printed key explains each sort of monster once', async () => {
  const tab = await fightTab();
  const key = await tab.roll(KEY, { level: 1, rooms: 2 }, { ...orcRoom(1), ...orcRoom(2) });
  const printed = allLines(printedLines(tab.state().view, key, key.display.lines));
  expect(printed.filter(({ text }) => /\borcs?$/.test(text))).toHaveLength(2);
  expect(printed.filter(({ label }) => label === 'Powers').map(({ text }) => text)).toEqual([
    expect.stringContaining('−1 to hit'),
  ]);
});
