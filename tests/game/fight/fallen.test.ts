import { expect, test } from 'vitest';
import { beginFight } from '../../../src/game/fight/begin';
import { mouthsOf } from '../../../src/game/marsh/trekking';
import { draftRecap } from '../../../src/game/players/recap';
import { playersWindowView } from '../../../src/game/players/window';
import { againstGnolls, BRANN, SSETH } from '../../support/fighting';

test('a member falls in one fight only, and the dead eat nothing', async () => {
  const tab = await againstGnolls(2, BRANN, SSETH);
  const outcome = () => tab.words(tab.rows().at(-1)).headline;
  for (const order of ['brann 20', 'sseth dead', 'end']) await tab.order(order);
  expect(outcome()).toBe('Fought 2 gnolls, 1 round: Sseth killed; Brann down; 0 XP');
  expect(mouthsOf(tab.state())).toBe(1);

  await tab.play(beginFight());
  for (const order of ['3 orcs', '1-3 fled', 'end']) await tab.order(order);
  expect(outcome()).toBe('Fought 3 orcs, 1 round: all fled; 0 XP');
  expect(draftRecap(tab.state().view, tab.state().entries)).toBe(
    'On Day 1, the party fought 2 gnolls and defeated 3 orcs. Sseth died fighting 2 gnolls.',
  );
});

test('the players see foes who look alike on one line, with who is down', async () => {
  const tab = await againstGnolls(3);
  for (const order of ['2 orcs', '1 gnoll', '1 99', '6 99', '2 asleep']) await tab.order(order);
  expect(playersWindowView(tab.state()).facing.lines).toEqual(['4 gnolls: 2 slain, 1 asleep', '2 orcs']);
});
