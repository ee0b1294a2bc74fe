import { haltAt, haltsOf, putPartyIn, travelTo } from '../../src/game/marsh';
import { askInVillage, openVillage, rolledVillage, villagePins } from '../../src/game/villages';
import { pick } from './pick';

// What a referee does with the villages of the map.

const withVillage = (act) => (top, n) => {
  const pin = pick(villagePins(top.view), n);
  return pin && act(pin, n >> 4, top);
};

export const VISITING = {
  travelToVillage: withVillage(({ hex }) => travelTo([hex])),
  putInVillage: withVillage(({ hex }) => putPartyIn(hex)),
  openVillage: withVillage(({ id }) => openVillage(id)),
  askInVillage: withVillage(
    ({ id }, n, { view }) => rolledVillage(view, id) && askInVillage(id, pick(['inn', 'smith'], n)),
  ),
  stopOnTheWay({ view, history }, n) {
    const halts = history.flatMap((entry) =>
      entry.deleted ? [] : haltsOf(view, entry).map((place) => haltAt(entry.id, place, true)),
    );
    return pick(halts, n);
  },
};
