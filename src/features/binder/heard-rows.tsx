import type { ReactNode } from 'react';
import { hearingWords, type Hearing } from '../../game/rumours';
import { useView } from '../../store/context';
import { SelectionLink } from '../frame';
import { PageRow } from './page-row';

/** Tells the referee what the party has heard of a page's subject or a pin, and whether it is true. */
export function HeardRows({ hearings }: { hearings: Hearing[] }): ReactNode {
  const view = useView();
  return hearings.map((hearing) => (
    <PageRow key={hearing.entry} label="Rumour">
      {hearingWords(view, hearing)}{' '}
      <SelectionLink to={{ kind: 'entry', id: hearing.entry }} className="font-sans text-sm">
        Open the rumour
      </SelectionLink>
    </PageRow>
  ));
}
