import type { ReactNode } from 'react';
import type { Page } from '../../game/binder';
import { buildingsOf } from '../../game/city';
import { counted, listed } from '../../game/core';
import { peopleOf } from '../../game/people';
import { useView } from '../../store/context';
import { PageRow } from '../binder';
import { setTyped, showTab, type Actions, type PageProps } from '../frame';
import { Happenings } from '../result';
import { WARD } from './actions';

const wardOf = ({ record, remembered }: Page): number | undefined =>
  record.is === 'ward' ? remembered?.spot?.ward : undefined;

/** Says on a ward's page what is known of it, and what has happened there. */
export function WardRows({ page }: PageProps): ReactNode {
  const [view, ward] = [useView(), wardOf(page)];
  if (ward === undefined) return undefined;
  const count = (things: readonly { ward?: number }[]): number =>
    things.filter((one) => one.ward === ward).length;
  return (
    <PageRow label="Known">
      <p>
        {listed([
          counted(count(buildingsOf(view)), 'building'),
          counted(count(peopleOf(view)), 'person', 'people'),
        ])}
        .
      </p>
      <Happenings entries={view.world.city.wards.get(ward)} />
    </PageRow>
  );
}

export function wardActions(page: Page): Actions {
  const ward = wardOf(page);
  return [
    ward && {
      label: 'Open its directory',
      prominence: 'high',
      run(store) {
        setTyped(store, WARD, `${ward}`);
        showTab(store, 'city');
      },
    },
  ];
}
