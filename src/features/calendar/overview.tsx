import type { ReactElement } from 'react';
import { Page, Slot } from '../frame';
import { ComingUp } from './coming-up';

/** Shows what is to come, and under it what later features add, such as the factions. */
export const Overview = (): ReactElement => (
  <Page>
    <ComingUp />
    <Slot name="overview" />
  </Page>
);
