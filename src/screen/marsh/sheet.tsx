import { capital, joined } from '../../display/words';
import { keyOf, labelOf, type Hex } from '../../engine/region';
import { marshMapOf } from '../../game/marsh/map';
import { cityName, pinsOf } from '../../game/marsh/pins';
import { seenMarsh } from '../../game/marsh/seen';
import type { Sheet, Totals } from '../print/form';
import { PlayersMarsh, RefereesMarsh } from './marsh-map';
import { stateOf } from './pin-words';

interface Listed {
  hex: Hex;
  kind: string;
  name: string;
  about?: string;
}

const gazetteer = (places: Listed[]): Totals =>
  places
    .toSorted((a, b) => keyOf(a.hex) - keyOf(b.hex))
    .map(({ hex, kind, name, about }) => [
      joined([labelOf(hex), name], ' '),
      joined(
        [
          !name.toLowerCase().endsWith(kind) && capital(kind === 'other' ? 'place' : kind),
          about && capital(about),
        ],
        '. ',
      ),
    ]);

/** The map, with a gazetteer under it. */
export const marshSheet: Sheet = (state, forPlayers) => {
  const { records, world, view } = state;
  const map = marshMapOf(state);
  const title = 'The marshes';
  if (!map) return { title, sections: [] };
  const city = map.region.city ? [{ hex: map.region.city, kind: 'city', name: cityName(map) }] : [];
  if (forPlayers) {
    const seen = seenMarsh(view, map);
    const figure = <PlayersMarsh seen={seen} look="paper" legend />;
    return {
      title,
      figure,
      sections: [
        [
          'Places',
          gazetteer([
            ...city,
            ...seen.region.places,
            ...seen.pins.map((pin) => ({ ...pin, about: pin.isHearsay ? 'by hearsay' : undefined })),
          ]),
        ],
      ],
    };
  }
  const places = pinsOf(view, map).map((pin) => ({
    ...pin,
    about: joined([stateOf(records, world, pin).words, pin.note], '. '),
  }));
  return {
    title,
    figure: <RefereesMarsh map={map} look="paper" legend />,
    sections: [['Gazetteer', gazetteer([...city, ...places])]],
  };
};
