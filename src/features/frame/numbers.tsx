import type { ReactElement } from 'react';
import { useCampaign, usePref } from '../../store/context';
import type { Store } from '../../store/store';
import { NumberField } from '../../ui/fields';
import { askFor, readNumber, type Bounds } from '../../ui/numbers';

/** Describes a panel's number field. Its text is kept as typed, so a bad one can be shown with an error. */
export interface PanelNumber extends Bounds {
  id: string;
  label: string;
  start: number;
  /** Marks a field that says where the party is. Its value is kept separately for each campaign. */
  isPlace?: true;
}

const prefOf = ({ id, isPlace }: PanelNumber, campaign: string): string =>
  isPlace ? `${id} ${campaign}` : id;

const typedIn = (store: Store, field: PanelNumber): string =>
  store.getPref(prefOf(field, store.getState().campaign.id), `${field.start}`);

export const setTyped = (store: Store, field: PanelNumber, typed: string): void =>
  store.setPref(prefOf(field, store.getState().campaign.id), typed);

export const useTyped = (field: PanelNumber): [string, (typed: string) => void] =>
  usePref<string>(prefOf(field, useCampaign().id), `${field.start}`);

/** Returns a field's number. If it holds no valid one, this announces why and returns undefined. */
export function numberIn(store: Store, field: PanelNumber): number | undefined {
  const number = readNumber(typedIn(store, field), field);
  if (number === undefined)
    store.state.setState({ announcement: { text: `No roll. ${field.label}: ${askFor(field)}` } });
  return number;
}

/** Wraps an action so that it runs only if the field holds a valid number. */
export const withNumber =
  (field: PanelNumber, run: (store: Store, number: number) => unknown) =>
  (store: Store): unknown => {
    const number = numberIn(store, field);
    return number && run(store, number);
  };

export function NumberInput({ field }: { field: PanelNumber }): ReactElement {
  const [value, onChange] = useTyped(field);
  return <NumberField label={field.label} bounds={field} value={value} onChange={onChange} />;
}
