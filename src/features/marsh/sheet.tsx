import { keyOf, labelOf, type Hex } from '../../engine/region';
import { placeRemarks, plainTextOf, summaryOf } from '../../game/binder';
import { pinState } from '../../game/campaign';
import { capital, joined } from '../../game/core';
import { seenMarsh } from '../../game/players';
import { cityName, marshMapOf, pinsOf } from '../../game/region';
import type { Sheet, Totals } from '../frame';
import { oneLine, PlayersMarsh, RefereesMarsh } from '../region';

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
      joined([labelOf(hex), oneLine(name)], ' '),
      joined(
        [
          !name.toLowerCase().endsWith(kind) && capital(kind === 'other' ? 'place' : kind),
          about && capital(about),
        ],
        '. ',
      ),
    ]);

/** Makes the printed page for the marshes: the map, with a list of its places under it. */
export const marshSheet: Sheet = (view, forPlayers) => {
  const map = marshMapOf(view);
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
    about: joined(
      [
        ...placeRemarks(view, pin.page ?? pin.id),
        pinState(view.world, pin).words,
        pin.page ? summaryOf(pin.note) : plainTextOf(pin.note),
      ],
      '. ',
    ),
  }));
  return {
    title,
    figure: <RefereesMarsh map={map} look="paper" legend />,
    sections: [['Gazetteer', gazetteer([...city, ...places])]],
  };
};
