import type { ReactNode } from 'react';
import type { PageProps, ScreenFeature } from '../frame';
import { creatureActions } from './actions';
import { EncountersRow } from './encounters-row';
import { NumberRow } from './number-row';
import { SightingsRow } from './sightings-row';

const CreatureRows = ({ page }: PageProps): ReactNode =>
  page.kind === 'creature' && (
    <>
      <NumberRow page={page} />
      <EncountersRow key={page.id} page={page} />
      <SightingsRow page={page} />
    </>
  );

export const bestiaryScreen: ScreenFeature = {
  pageActions: creatureActions,
  slots: { pageRows: CreatureRows },
};
