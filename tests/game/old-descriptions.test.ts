import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rerun, revise } from '../../src/engine/revise';
import { restock } from '../../src/game/dungeon';
import { library } from '../support/library';
import { openTab } from '../support/tab';

const CAMPAIGN = readFileSync('tests/store/fixtures/campaign-format-2.json', 'utf8');
const { rolls } = JSON.parse(CAMPAIGN);

test('no roll of format 2 gains a look, a scene or rules from being run again', () => {
  for (const roll of rolls) {
    const again = rerun(library, roll, roll.inputs, { seed: 'a' });
    expect(JSON.stringify(again.result)).not.toMatch(/"(lookTable|where|doing|rules|invented)":/);
  }
});

test('an encounter of format 2 is described once it is wholly rerolled', () => {
  const roll = rolls.find(({ roller }) => roller === 'rollMarshEncounter');
  const words = expect.any(String);
  const { result } = revise(library, roll, { path: '', seed: 'a' });
  expect(result).toMatchObject({ look: words, where: words, doing: words });
});

test('a level of format 2 is restocked without asking to change an earlier session', async () => {
  const tab = await openTab();
  await tab.restore(new Blob([CAMPAIGN]));
  for (const site of [...tab.world().dungeon.levels.keys()]) {
    await tab.play(restock(site));
    expect(tab.notice()).toBeUndefined();
    expect(tab.headlines().at(-1)).toMatch(/^Restocked/);
  }
});
