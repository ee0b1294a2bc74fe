import type { ReactNode } from 'react';
import { counted, dateOf, joined } from '../../game/core';
import { nounsOfPage } from '../../game/creatures';
import { useView } from '../../store/context';
import { useMore } from '../../ui/more';
import { PageRow } from '../binder';
import { SelectionLink, type PageProps } from '../frame';

/** Lists when and where the party met a page's creature, the latest first. */
export function SightingsRow({ page }: PageProps): ReactNode {
  const view = useView();
  const sightings = view.world.bestiary.sightings.get(page.id) ?? [];
  const [shown, more] = useMore(sightings.toReversed(), 5, 'meetings');
  const { one, many } = nounsOfPage(page);
  return (
    shown.length > 0 && (
      <PageRow label="Met">
        {shown.map(({ entry, band, time, place, count }) => (
          <p key={band}>
            <SelectionLink to={{ kind: 'entry', id: entry }}>{dateOf(view, time)}</SelectionLink>
            {`, ${joined([place ?? 'in a fight', counted(count, one, many)], ': ')}`}
          </p>
        ))}
        {more}
      </PageRow>
    )
  );
}
