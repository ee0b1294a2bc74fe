import type { ReactElement } from 'react';
import { NumberField } from '../ui/fields';
import { askFor, readNumber, type Bounds } from '../ui/numbers';
import { getPref, getState, setPref, setState, useCampaign, usePref } from '../screen/store';

/** A number typed into a panel. It is kept as typed, so that a bad one can be shown with its message. */
export interface PanelNumber extends Bounds {
  id: string;
  label: string;
  start: number;
  /** It says where the party is, and so is kept for each campaign. */
  isPlace?: true;
}

const prefOf = ({ id, isPlace }: PanelNumber, campaign: string): string =>
  isPlace ? `${id} ${campaign}` : id;

export const typedIn = (field: PanelNumber): string =>
  getPref(prefOf(field, getState().campaign.id), `${field.start}`);

export const setTyped = (field: PanelNumber, typed: string): void =>
  setPref(prefOf(field, getState().campaign.id), typed);

export const useTyped = (field: PanelNumber): [string, (typed: string) => void] =>
  usePref<string>(prefOf(field, useCampaign().id), `${field.start}`);

export function numberIn(field: PanelNumber): number | undefined {
  const number = readNumber(typedIn(field), field);
  if (number === undefined) setState({ announcement: { text: `No roll. ${field.label}: ${askFor(field)}` } });
  return number;
}

/** An action that runs only while the field holds a good number. */
export const withNumber = (field: PanelNumber, run: (number: number) => unknown) => (): unknown => {
  const number = numberIn(field);
  return number && run(number);
};

export function NumberInput({ field }: { field: PanelNumber }): ReactElement {
  const [value, onChange] = useTyped(field);
  return <NumberField label={field.label} bounds={field} value={value} onChange={onChange} />;
}
