import { expect } from '@playwright/test';
import { addNote } from '../../src/game/log/notes';
import { ORCS, Scene } from '../browser/scenes';
import { test } from './fixtures';
import { button, byCss, byRole, region } from './tab';

/** The level's name, a note, the room's treasure and secret door, and the orcs' figures. */
const SECRETS = [/The Sink/, /doppelganger/, /400 sp/, /secret door/i, /AC 6/, /Morale 6/, /4 hp/];

/** Runs in the page. It keeps the text and the markup after every change, so that a brief leak is caught too. */
function recordChanges() {
  const shown: string[] = [];
  const record = () => shown.push(document.body.textContent, document.body.innerHTML);
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  new MutationObserver(record).observe(document.body, everything);
  record();
  Object.assign(window, { shown });
}

test('the players’ window follows a whole fight, and never holds a secret', async ({ tab, openScene }) => {
  const scene = new Scene();
  scene.enlist('Brannoc', 'Ysolde');
  const site = scene.dungeon('The Sink', ORCS(2));
  scene.walk(site, 1);
  scene.walk(site, 2);
  scene.play(addNote('The vizier is a doppelganger'));
  await openScene(scene);
  await tab.click(byRole('tab', 'Dungeon'));
  await tab.click(button(/^Room 2,/, region('Map')));
  await tab.driver.run(`(${recordChanges})()`);

  const players = await tab.openPlayersWindow();
  const [fight, facing] = [region('Fight'), region('What they face')];
  await players.expectText(facing).toMatch(/room 2.*4 orcs/);
  await players.driver.run(`(${recordChanges})()`);
  const order = (text: string) => tab.enter(byRole('textbox', 'Orders', fight), text);

  await tab.press(button('Fight', region('Result')));
  await players.expectText(facing).toMatch(/Round 1.*4 orcs/);
  await order('1 99');
  await players.expectText(facing).toContain('4 orcs: 1 slain');
  // The wound is slight, so that no dice can bring her down in the next round.
  await order('Ysolde 1');
  await players.expectText(byRole('list', 'The party')).toMatch(/Brannoc 20\/20.*Ysolde 19\/20/);

  await tab.driver.type('.');
  await players.expectText(byCss('main')).toBe('');
  await tab.driver.type('.');
  await tab.press(button('Next round', fight));
  await players.expectText(facing).toContain('Round 2');
  await tab.press(button('Foes attack', fight));
  await tab.expectText(fight).toMatch(/The orcs (hit|all miss)/);
  const health = (await tab.texts(region('The party'))).join().match(/(Brannoc|Ysolde) \d+\/20/g);
  expect(health).toHaveLength(2);
  await players
    .expectText(byRole('listitem', undefined, byRole('list', 'The party')))
    .toBe(health.join('\n'));

  await order('2 99');
  await players.expectText(facing).toContain('4 orcs: 2 slain');
  await tab.press(button(/^Undo/, byRole('banner')));
  await players.expectText(facing).toContain('4 orcs: 1 slain');
  await order('end');
  await players.expectText(facing).toMatch(/room 2.*3 orcs/);
  await players.expectText(byCss('svg text')).toBe('1\n2');

  const secretsShown = `[${SECRETS}].filter((secret) => shown.some((text) => secret.test(text))).map(String)`;
  expect(await tab.driver.run(secretsShown)).toEqual(SECRETS.map(String));
  expect(await players.driver.run(secretsShown)).toEqual([]);
  await players.expectNoErrors();
});
