import { endSession, ledgerOf, reckon } from '../../src/game/ledger';
import { addMember, editMember } from '../../src/game/party';
import { HOARD, markFound } from '../../src/game/treasure';
import { coins } from './givens';
import { openTab } from './tab';

/** On the gem table these throws give 500, 100, 50 and 10 gp, and no gem steps up. */
const FOUR_GEMS = Object.assign(
  { gems: 1, 'gems/number': 4, 'gems/_look/1/gem-kind-500': 3, 'gems/_look/2/gem-kind-100': 5 },
  ...[16, 6, 3, 1].map((total, index) => ({ [`gems/${index + 1}`]: total, [`gems/${index + 1}/step`]: 6 })),
);

/** Opens a tab, adds members to it, and gives short ways to read the ledger and to end the session. */
export async function party(size, fields = {}) {
  const tab = await openTab();
  for (let count = 0; count < size; count++) await tab.play(addMember());
  const members = () =>
    tab
      .state()
      .records.list('things')
      .filter(({ is }) => is === 'member');
  for (const { id } of members()) await tab.play(editMember(id, fields));
  return {
    tab,
    members,
    purse: () => ledgerOf(tab.world()).purse,
    lots: () => ledgerOf(tab.world()).lots,
    hoard: (piles, more = {}) => tab.roll(HOARD, { type: 'B' }, { ...coins(piles), ...more }),
    /** Finds four gems, worth 500, 100, 50 and 10 gp. It gives the ids of their hoard and their pile. */
    async findGems() {
      const hoard = await tab.roll(HOARD, { type: 'B' }, { ...coins({}), ...FOUR_GEMS });
      await tab.play(markFound(hoard.id));
      return { hoard: hoard.id, id: tab.held(hoard, 'pile').id };
    },
    reckoning: (overruled?) =>
      reckon(tab.state(), { id: tab.state().session.id, entries: tab.state().entries }, overruled),
    end: (overruled?) => tab.play(endSession(tab.state().session.id, overruled)),
  };
}
