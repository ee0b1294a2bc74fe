import { expect, test } from 'vitest';
import { blankRegion } from '../../src/engine/region/edit';
import { addPage } from '../../src/game/binder';
import { putPartyIn } from '../../src/game/marsh';
import { seenMarsh } from '../../src/game/players/marsh-map';
import { layMap, marshMapOf } from '../../src/game/region';
import { tellRumour } from '../../src/game/rumours';
import { openTab } from '../support/tab';

/** The party is in Reedham. The places that follow lie due south of it, in a line. */
async function inReedham(...others) {
  const tab = await openTab();
  const places = [{ kind: 'village', name: 'Reedham', hex: [8, 2] }, ...others].map((place, index) => ({
    id: `place ${index}`,
    ...place,
  }));
  await tab.play(layMap({ ...blankRegion({ columns: 9, rows: 20 }), city: [1, 1], places }));
  await tab.play(putPartyIn([8, 2]));
  const subjects = () => tab.state().records.get('rolls', tab.rows().at(-1).id).inputs.subjects;

  const hearOfAPlace = () => tab.play(tellRumour('Oku'));
  return { ...tab, subjects, hearOfAPlace, seen: () => seenMarsh(tab.state().view, marshMapOf(tab.state())) };
}

test('S237: a village tells of the nearest places, with the way from itself', async () => {
  const far = [12, 11, 10, 9, 8, 7, 6].map((row) => ({ kind: 'village', name: `Row ${row}`, hex: [8, row] }));
  const tab = await inReedham(...far);
  await tab.hearOfAPlace();

  expect(
    tab
      .subjects()

      .map(({ what }) => what),
  ).toEqual([6, 7, 8, 9, 10, 11].map((row) => `Row ${row}`));
  expect(tab.headlines().at(-1)).toMatch(/Row \d+,? \d+ miles south of Reedham/);
});

test('a rumour puts a far ruin on the players’ map without its name, until it is undone', async () => {
  const tab = await inReedham({ kind: 'ruin', name: 'Mordant’s Folly', hex: [8, 7] });
  await tab.hearOfAPlace();
  expect(tab.headlines().at(-1)).toContain('a ruin');
  expect(tab.seen().pins).toMatchObject([{ name: 'A ruin', hex: [8, 7], isHearsay: true }]);
  expect(JSON.stringify([tab.seen(), tab.copy({ players: true })])).not.toContain('Mordant');
  await tab.undo();
  expect(tab.seen().pins).toEqual([]);
});

test('a rumour does not give away the name of a place that the referee wrote', async () => {
  const tab = await inReedham();
  await tab.play((context) => void addPage(context, 'Cult Hideout', '---\nkind: place\nat: "0806"\n---\n'));
  await tab.hearOfAPlace();
  expect(tab.copy()).toContain('Cult Hideout, in hex 0806');
  expect(JSON.stringify([tab.seen(), tab.copy({ players: true })])).not.toContain('Hideout');
});
