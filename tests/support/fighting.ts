import { KEY } from '../../src/game/dungeon/keys';
import { beginFight } from '../../src/game/fight/begin';
import { readOrder } from '../../src/game/fight/orders/read-order';
import { remindersOf } from '../../src/game/fight/reminders';
import { fightStatusOf } from '../../src/game/fight/status';
import { addMember, editMember } from '../../src/game/party/members';
import { rosterOf } from '../../src/game/party/roster';
import { orcRoom } from './givens';
import { upTo } from './rolls';
import { openTab } from './tab';

/** A tab, with the fight's box to type into. */
export async function fightTab() {
  const tab = await openTab();

  const scene = () => fightStatusOf(tab.state());
  const lastStep = () => tab.state().entries.findLast(({ deleted }) => !deleted);
  return {
    ...tab,
    scene,
    lastStep,
    /** What the box says before Enter. */
    says: (text) => readOrder(text, scene()).says,
    refuses: (text) => readOrder(text, scene()).move === undefined,
    /** Types it and presses Enter. Gives the sentence that comes of it. */
    async order(text, given = {}) {
      const { says, move } = readOrder(text, scene());
      if (!move) throw new Error(says);
      await tab.play(move, given);
      return lastStep()?.display.headline;
    },
    /** Each foe's condition, or else its hit points. */
    foes: () => scene().foes.map(({ hp, condition }) => condition ?? hp),
    party: () => Object.fromEntries(rosterOf(tab.state()).members.map(({ one, hp }) => [one, hp])),
    targets: () => scene().foes.map(({ key }) => scene().targets.get(key)?.one),
    reminders: () => remindersOf(scene()),
    async enlist(...members) {
      for (const member of members) {
        await tab.play(addMember());
        await tab.play(editMember(rosterOf(tab.state()).members.at(-1).key, member));
      }
    },
  };
}

/** The same total for foes 1 to `count`. `#` in the path stands for the foe's number. */
export const each = (count, path, total) =>
  Object.fromEntries(upTo(count).map((number) => [path.replace('#', number), total]));

export const BRANN = { name: 'Brann', ac: 4, hp: 20 };
export const SSETH = { name: 'Sseth', ac: 7, hp: 9 };

/** Gnolls have 2 hit dice, one attack for 1d6, a move of 9″ and morale 8. These have 8 hit points. */
export async function againstGnolls(count, ...members) {
  const tab = await fightTab();
  await tab.enlist(...members);
  await tab.play(beginFight());
  await tab.order(`${count} gnolls`, each(count, 'foes/hp/#', 8));
  return tab;
}

/** A fight in a room of a key, with three orcs of 4 hit points. */
export async function againstOrcs() {
  const tab = await fightTab();
  const key = await tab.roll(KEY, { level: 1, rooms: 1 }, orcRoom());
  const begin = () => tab.play(beginFight(key.id, tab.held(key, 'band').id));
  await begin();
  return { tab, key, begin, fight: tab.rows().at(-1) };
}
