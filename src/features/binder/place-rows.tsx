import { type ReactElement, type ReactNode } from 'react';
import {
  fieldOf,
  pagesAt,
  placeOf,
  placeStateOf,
  putAt,
  spotWords,
  writtenSpot,
  type Page,
  type PageKind,
} from '../../game/binder';
import { joined, type View } from '../../game/core';
import { fateOf, isDrivenOut, isInParty } from '../../game/people';
import { groundIn, marshMapOf } from '../../game/region';
import { isItemTaken } from '../../game/treasure';
import { nameIn } from '../../import/pages/links';
import { useStore, useView } from '../../store/context';
import { useMore } from '../../ui/more';
import type { PageProps } from '../frame';
import { NameBox } from './name-box';
import { PageLink } from './open-page';
import { PageRow } from './page-row';
import { HoldsRow, PlaceStateRows } from './place-state';

/** These kinds are asked where they are. A faction or a note has the row only if its file gives a place. */
const PLACED_KINDS: PageKind[] = ['person', 'place', 'creature', 'rumour'];

/** Says why a page's hex is of no use yet, if it is not. */
function hexTrouble(view: View, page: Page): string | undefined {
  const [map, hex] = [marshMapOf(view), writtenSpot(page)?.hex];
  if (!hex) return undefined;
  if (!map) return 'There is no marsh map yet.';
  return groundIn(map.region, hex) ? undefined : 'That hex is off the map.';
}

const AT_LABELS: Partial<Record<PageKind, string>> = { creature: 'Lair', rumour: 'Only at', item: 'Where' };

/** Takes the place of a page. An item can also be with a person. */
export function AtRow({ page }: PageProps): ReactElement {
  const [store, view] = [useStore(), useView()];
  const [at = '', spot] = [fieldOf(page, 'at'), writtenSpot(page)];
  const isItem = page.kind === 'item';
  const place = placeOf(view, page);
  return (
    <PageRow label={AT_LABELS[page.kind] ?? 'At'}>
      <span className="row">
        <NameBox
          label="At"
          placeholder={isItem ? 'A person, a place or a hex' : 'A place, hex 0107 or Ward 2'}
          kinds={isItem ? ['place', 'person'] : ['place']}
          except={page.id}
          value={spot ? spotWords(spot) : nameIn(at)}
          onCommit={(typed) => store.play(putAt(page.id, typed))}
        />
        {place && <PageLink page={place}>Open its page</PageLink>}
        <span className="hint font-sans">{hexTrouble(view, page)}</span>
      </span>
    </PageRow>
  );
}

function HereRow({ page }: PageProps): ReactNode {
  const view = useView();
  const isPlace = page.kind === 'place';
  // A shop lists its items among its wares.
  const here = pagesAt(view, page).filter(({ kind, id }) =>
    kind === 'item' ? page.record.is !== 'building' && !isItemTaken(view.world, id) : isPlace,
  );
  const remarkOn = (other: Page): string =>
    joined([
      fieldOf(other, 'room') && `room ${fieldOf(other, 'room')}`,
      other.kind === 'person' &&
        (isInParty(view, other) ? 'with the party' : fateOf(view.world, other.record)),
      isDrivenOut(view, other) && 'driven out',
      other.kind === 'place' && placeStateOf(view, other).closure,
    ]);
  const [shown, more] = useMore(here, 30, 'of them');
  return (
    shown.length > 0 && (
      <PageRow label={isPlace ? 'Here' : 'Has'}>
        {shown.map((other, index) => (
          <span key={other.id}>
            {index > 0 && ', '}
            <PageLink page={other} />
            {remarkOn(other) && ` (${remarkOn(other)})`}
          </span>
        ))}
        {more}
      </PageRow>
    )
  );
}

/** An item's own rows say where it is, and of what was rolled only a person can be moved. */
const asksForPlace = (page: Page): boolean =>
  page.remembered
    ? page.kind === 'person'
    : page.kind !== 'item' && (PLACED_KINDS.includes(page.kind) || !!fieldOf(page, 'at'));

/** Says where a page is, what is at a place, and what a person or a creature has. */
export const PlaceRows = ({ page }: PageProps): ReactElement => (
  <>
    {page.kind === 'place' && <PlaceStateRows id={page.id} />}
    {page.kind === 'faction' && <HoldsRow page={page} />}
    {asksForPlace(page) && <AtRow page={page} />}
    {['place', 'person', 'creature'].includes(page.kind) && <HereRow page={page} />}
  </>
);
