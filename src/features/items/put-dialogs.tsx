import type { ReactElement } from 'react';
import { writtenPage } from '../../game/binder';
import { buildingsOf, signOf, siteName } from '../../game/city';
import type { Move } from '../../game/core';
import { putInHoard, putInShop, unfoundHoards } from '../../game/items';
import { useSelector, useStore, useView } from '../../store/context';
import { Dialog } from '../../ui/dialog';
import { useMore } from '../../ui/more';
import { closeDialog } from '../frame';

interface Props {
  /** This is the id of the item's page. */
  page: string;
}

declare module '../frame/dialogs' {
  interface Dialogs {
    putInHoard: Props;
    putInShop: Props;
  }
}

interface ChoiceProps extends Props {
  kind: 'hoard' | 'shop';
  places: { id: string; name: string; about: string }[];
  /** This says what to do if there is no such place. */
  advice: string;
  put: (page: string, place: string) => Move;
}

/** Lists the places where an item can be put. The one in the result comes first. */
function PlaceChoice({ page, kind, places, advice, put }: ChoiceProps): ReactElement {
  const store = useStore();
  const shown = useSelector(({ selected }) => selected && 'id' in selected && selected.id);
  const sorted = places.toSorted((a, b) => Number(b.id === shown) - Number(a.id === shown));
  const [listed, more] = useMore(sorted, 30, 'of them');
  const name = writtenPage(useView(), page)?.name ?? 'it';
  return (
    <Dialog title={`Put ${name} in a ${kind}`} onClose={() => closeDialog(store)}>
      {places.length === 0 && <p>{advice}</p>}
      {listed.map(({ id, name: place, about }, index) => (
        <button
          key={id}
          type="button"
          className="choice w-full font-serif wrap-anywhere"
          data-first={index === 0 || undefined}
          onClick={() => (closeDialog(store), store.play(put(page, id)))}
        >
          <bdi>{place}</bdi>{' '}
          <span className="hint">
            {about}
            {id === shown && ' · in the result'}
          </span>
        </button>
      ))}
      {more}
    </Dialog>
  );
}

export const HoardChoice = ({ page }: Props): ReactElement => (
  <PlaceChoice
    page={page}
    kind="hoard"
    places={unfoundHoards(useView()).map(({ id, place, summary }) => ({ id, name: place, about: summary }))}
    advice="No hoard is waiting to be found. Roll one under Lair treasure first."
    put={putInHoard}
  />
);

export function ShopChoice({ page }: Props): ReactElement {
  const view = useView();
  return (
    <PlaceChoice
      page={page}
      kind="shop"
      places={buildingsOf(view)
        .toReversed()
        .map((building) => ({
          id: building.id,
          name: signOf(building),
          about: `${building.what} · ${siteName(view, building)}`,
        }))}
      advice="No building has been found yet. Ask for a trade in the City tab first."
      put={putInShop}
    />
  );
}
