import { DAY } from '../../src/engine/common';
import { addPage, pageNamed } from '../../src/game/binder';
import {
  factionsInPlay,
  rollFactions,
  rollGoal,
  setMarks,
  setNeeds,
  setResources,
  setRival,
  setWants,
} from '../../src/game/factions';
import { setClock } from '../../src/game/weather';
import { pick } from './pick';

// What a referee does with factions. Their names may be in the news, but their goals and resources are secret.

const NAMES = ['Reed Cutters', 'Lamp Guild', 'House Orrow'];

export const SCHEMING = {
  writeFaction(top, n) {
    const name = pick(NAMES, n);
    const page = pageNamed(top.view, name);
    const text = `---\nkind: faction\ngoal: Secret note ${n}\nneeds: 5\nresources: Secret note spies\n---\n`;
    return page ? setWants(page.id, `Secret note ${n}`) : (context) => void addPage(context, name, text);
  },
  changeFaction(top, n) {
    const faction = pick(
      factionsInPlay(top.view).filter(({ goal }) => goal),
      n,
    );
    if (!faction) return undefined;
    const { page, goal } = faction;
    const rival = NAMES.find((name) => name !== page.name);
    return pick(
      [
        setMarks(page.id, n % (goal.needs + 1)),
        setNeeds(page.id, 2 + (n % 4)),
        setResources(page.id, 'Secret note gold, Secret note boats'),
        setRival(page.id, rival),
        setWants(page.id, ''),
      ],
      n >> 4,
    );
  },
  rollFactions: () => rollFactions,
  rollGoal({ view }, n) {
    const faction = pick(factionsInPlay(view), n);
    return faction && rollGoal(faction.page.id);
  },
  weekForFactions: ({ view }) =>
    factionsInPlay(view).length > 0 ? setClock(view.world.clock.time + 7 * DAY) : undefined,
};
