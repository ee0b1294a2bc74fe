import { useState, type ReactElement, type ReactNode } from 'react';
import { holderOf, pagesByName, pageWithId, placeStateOf, PRICE_CHANGE, setPrices } from '../../game/binder';
import type { Move } from '../../game/core';
import { factionsInPlay, takePlace } from '../../game/factions';
import { useStore, useView } from '../../store/context';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { NumberField, Select } from '../../ui/fields';
import { Form } from '../../ui/form';
import { readNumber } from '../../ui/numbers';
import { closeDialog } from '../frame';

declare module '../frame/dialogs' {
  interface Dialogs {
    prices: { id: string };
    taking: { id: string };
  }
}

interface ChangeProps {
  title: string;
  button: string;
  /** This is undefined while what is typed cannot be used. */
  move?: Move;
  hint: string;
  children: ReactNode;
}

function ChangeDialog({ title, button, move, hint, children }: ChangeProps): ReactElement {
  const store = useStore();
  const send = (): void => {
    if (!move) return;
    closeDialog(store);
    void store.play(move);
  };
  return (
    <Dialog title={title} onClose={() => closeDialog(store)}>
      <Form onSend={send} className="row">
        {children}
        <Button type="submit" disabled={!move}>
          {button}
        </Button>
      </Form>
      <p className="hint mt-8">{hint}</p>
    </Dialog>
  );
}

const DIRECTIONS = [
  [1, 'Higher'],
  [-1, 'Lower'],
] as const;

export function PricesDialog({ id }: { id: string }): ReactElement {
  const view = useView();
  const page = pageWithId(view, id);
  const now = (page && placeStateOf(view, page).percent) || 25;
  const [sign, setSign] = useState(Math.sign(now));
  const [typed, setTyped] = useState(`${Math.abs(now)}`);
  const bounds = { least: 0, most: sign > 0 ? PRICE_CHANGE.most : -PRICE_CHANGE.least };
  const amount = readNumber(typed, bounds);
  return (
    <ChangeDialog
      title={`Prices at ${page?.name ?? 'this place'}`}
      button="Set the prices"
      move={amount === undefined ? undefined : setPrices(id, sign * amount || 0)}
      hint="This is measured from the usual prices, so 0 puts them back. It covers wares, beds and items, but not wages."
    >
      <Select bare label="Higher or lower" value={sign} options={DIRECTIONS} onChange={setSign} />
      <NumberField label="By per cent" bounds={bounds} value={typed} onChange={setTyped} />
    </ChangeDialog>
  );
}

export function TakingDialog({ id }: { id: string }): ReactElement {
  const view = useView();
  // The factions that have goals are the likeliest, so they come first.
  const factions = new Map(
    [...factionsInPlay(view).map(({ page }) => page), ...pagesByName(view)]
      .filter((page) => page.kind === 'faction' && page.id !== holderOf(view, id)?.id)
      .map((page) => [page.id, page.name]),
  );
  const [chosen, choose] = useState([...factions.keys()][0] ?? '');
  return (
    <ChangeDialog
      title={`Who takes ${pageWithId(view, id)?.name ?? 'this place'}?`}
      button="They take it"
      move={chosen ? takePlace(id, chosen) : undefined}
      hint="The occupants of a lair or a camp are driven out, and any hoard stays. The players are not told."
    >
      <Select label="Faction" className="max-w-72" value={chosen} options={[...factions]} onChange={choose} />
    </ChangeDialog>
  );
}
