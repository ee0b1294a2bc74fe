import type { ReactNode } from 'react';
import {
  canBeClosed,
  closePlace,
  closureOf,
  hasPrices,
  holderOf,
  pageWithId,
  percentWords,
  placeStateOf,
  priceChangesAt,
  setPrices,
  type Page,
} from '../../game/binder';
import { capital, type Move, type View } from '../../game/core';
import { giveBack, placesHeldBy } from '../../game/factions';
import { useStore, useView } from '../../store/context';
import { Button } from '../../ui/button';
import { openDialog, type Actions, type PageProps } from '../frame';
import { PageLink } from './open-page';
import { PageRow } from './page-row';

function PutBack({ label, move }: { label: string; move: Move }): ReactNode {
  const store = useStore();
  return (
    <Button look="small" className="ml-1.5 font-sans" onClick={() => store.play(move)}>
      {label}
    </Button>
  );
}

/** Says that a place is shut or taken, or that its prices have changed. A place that is as it was has no such rows. */
export function PlaceStateRows({ id }: { id: string }): ReactNode {
  const view = useView();
  const [closure, holder, prices] = [closureOf(view, id), holderOf(view, id), priceChangesAt(view, id)];
  const [page, faction] = [pageWithId(view, id), holder && pageWithId(view, holder.id)];
  const own = page && placeStateOf(view, page).closure;
  return (
    <>
      {closure && (
        <PageRow label="State">
          <span className="text-accent">{capital(closure)}</span>
          {own ? (
            <PutBack label={own === 'shut' ? 'Reopen' : 'Rebuild'} move={closePlace(id)} />
          ) : (
            ', with the place that it is at'
          )}
        </PageRow>
      )}
      {holder && (
        <PageRow label="Held by">
          {faction ? <PageLink page={faction} /> : holder.name}
          <PutBack label="Give back" move={giveBack(id)} />
        </PageRow>
      )}
      {page && hasPrices(page) && prices.length > 0 && (
        <PageRow label="Prices">
          {prices.map(({ place, percent }) => (
            <p key={place.id}>
              {percentWords(percent)}{' '}
              {place.id === id ? (
                <>
                  than usual
                  <PutBack label="Put back" move={setPrices(id, 0)} />
                </>
              ) : (
                <>
                  all over <PageLink page={place} />
                </>
              )}
            </p>
          ))}
        </PageRow>
      )}
    </>
  );
}

/** Lists on a faction's page the places that it has taken. */
export function HoldsRow({ page }: PageProps): ReactNode {
  const places = placesHeldBy(useView(), page.id);
  return (
    places.length > 0 && (
      <PageRow label="Holds">
        {places.map((place, index) => (
          <span key={place.id}>
            {index > 0 && ', '}
            <PageLink page={place} />
          </span>
        ))}
      </PageRow>
    )
  );
}

/** Offers, under More, the changes that can befall a place. */
export function placeStateActions(view: View, page: Page): Actions {
  if (page.kind !== 'place') return [];
  const [{ id }, { closure }] = [page, placeStateOf(view, page)];
  return [
    canBeClosed(page) &&
      !closure && {
        label: 'Mark as shut',
        group: 'change',
        run: (store) => store.play(closePlace(id, 'shut')),
      },
    canBeClosed(page) &&
      closure !== 'destroyed' && {
        label: 'Mark as destroyed',
        group: 'change',
        run: (store) => store.play(closePlace(id, 'destroyed')),
      },
    hasPrices(page) &&
      !closure && {
        label: 'Change the prices',
        group: 'change',
        run: (store) => openDialog(store, { name: 'prices', id }),
      },
    {
      label: 'Give it to a faction',
      group: 'change',
      run: (store) => openDialog(store, { name: 'taking', id }),
    },
  ];
}
