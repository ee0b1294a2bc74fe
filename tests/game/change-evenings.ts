import { canBeClosed, closePlace, hasPrices, pagesOf, setPrices } from '../../src/game/binder';
import {
  acceptProposal,
  giveBack,
  proposalsOf,
  refuseProposal,
  subjectsFor,
  takePlace,
} from '../../src/game/factions';
import { setAbsence } from '../../src/game/people';
import { pick } from './pick';

// What befalls places and people while the party is elsewhere.

const pagesWhere = ({ view }, test) => pagesOf(view).filter(test);

export const BEFALLING = {
  closePlace(top, n) {
    const page = pick(pagesWhere(top, canBeClosed), n);
    return page && closePlace(page.id, pick(['shut', 'destroyed', undefined], n >> 4));
  },
  changePrices(top, n) {
    const page = pick(pagesWhere(top, hasPrices), n);
    return page && setPrices(page.id, pick([50, -25, 0], n >> 4));
  },
  takePlace(top, n) {
    const place = pick(subjectsFor(top.view, 'taken'), n);
    const faction = pick(
      pagesWhere(top, ({ kind }) => kind === 'faction'),
      n,
    );
    return place && ((n >> 4) % 3 ? takePlace(place.id, faction.id) : giveBack(place.id));
  },
  losePerson(top, n) {
    const page = pick(subjectsFor(top.view, 'gone'), n);
    return page && setAbsence(page.id, pick(['dead', 'gone', undefined], n >> 4));
  },
  decideProposal(top, n) {
    const { faction, terms } = pick(proposalsOf(top.view), n) ?? {};
    if (!faction) return undefined;
    const { id } = faction.page;
    return n % 3 ? acceptProposal(id, { ...terms, news: 'The bells rang all night.' }) : refuseProposal(id);
  },
};
