import { useState, type ReactElement } from 'react';
import { paceOf, type Leg } from '../../engine/region';
import { miles } from '../../game/core';
import { fairTime, legName, setRoute } from '../../game/marsh';
import { groundNow, underWay } from '../../game/party';
import { useSelector, useStore } from '../../store/context';
import { Button, IconButton } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { NumberField, TextBox } from '../../ui/fields';
import { readNumber } from '../../ui/numbers';
import { closeDialog } from '../frame';
import { GroundFields, RoughField } from './ground-fields';

const HEXES = { least: 0.1, most: 999, decimal: true };

type Typed = Leg & { typed: string };

export function JourneyDialog(): ReactElement {
  const store = useStore();
  const state = useSelector((all) => all);
  const { library, world, settings } = state;
  const journey = underWay(world);
  const fresh = (): Typed => ({ ...groundNow(world), hexes: 1, typed: '1' });
  const [rows, setRows] = useState<Typed[]>(
    () => journey?.legs.map((leg) => ({ ...leg, typed: `${leg.hexes}` })) ?? [fresh()],
  );
  const [goal, setGoal] = useState(journey?.goal ?? '');
  const { leg = 0, miles: made = 0 } = journey ?? {};

  const legs = rows.map(({ typed, ...row }): Leg => ({
    ...row,
    hexes: row.crossing ? 0 : (readNumber(typed, HEXES) ?? NaN),
  }));
  const hexes = legs.reduce((all, one) => all + one.hexes, 0);
  const isReady = hexes > 0 && legs.length > leg;
  const route = { legs, leg, miles: made };
  const change = (index: number, part: Partial<Typed>): void =>
    setRows(rows.map((row, at) => (at === index ? { ...row, ...part } : row)));
  const save = (): void => {
    void store.play(setRoute(legs, goal.trim() || undefined));
    closeDialog(store);
  };
  const footer = (
    <Button look="main" disabled={!isReady} onClick={save}>
      {journey ? 'Change the route' : 'Set the route'}
    </Button>
  );
  return (
    <Dialog title="Journey" size="wide" onClose={() => closeDialog(store)} footer={footer}>
      <ol className="space-y-1.5">
        {rows.map((row, index) => (
          <li key={index} className="row" aria-label={`Leg ${index + 1}`}>
            <span className="caption w-12">Leg {index + 1}</span>
            {row.crossing || index < leg ? (
              <span className="font-serif">
                {legName(row)}
                {index < leg && ', behind the party'}
              </span>
            ) : (
              <>
                <NumberField
                  label="Hexes"
                  bounds={HEXES}
                  value={row.typed}
                  onChange={(typed) => change(index, { typed })}
                />
                <GroundFields ground={row} onChange={(ground) => change(index, ground)} />
                <RoughField ground={row} onChange={(ground) => change(index, ground)} />
              </>
            )}
            {index === leg && made > 0 ? (
              <span className="hint">{miles(made)} covered</span>
            ) : (
              index >= leg && (
                <IconButton
                  icon="close"
                  label={`Remove leg ${index + 1}`}
                  onClick={() => setRows(rows.toSpliced(index, 1))}
                />
              )
            )}
          </li>
        ))}
      </ol>
      <div className="row my-3">
        <Button data-repeats onClick={() => setRows([...rows, fresh()])}>
          Add a leg
        </Button>
        <Button onClick={() => setRows([...rows, { ...fresh(), crossing: true }])}>
          Add a river crossing
        </Button>
      </div>
      <label className="row mb-3">
        Going to{' '}
        <TextBox
          label="Going to"
          placeholder="A name for the goal, if it has one"
          className="w-64"
          value={goal}
          onChange={setGoal}
        />
      </label>
      <p className="font-serif" role="status">
        {isReady
          ? `${miles(hexes * paceOf(library, settings).hexMiles)} in all. ${fairTime(state, route)}`
          : 'Add a leg, and say how many hexes long it is.'}
      </p>
      <p className="hint mt-1">
        Crossing a river takes no time, but an encounter later in that quarter of the day comes from the river
        table. Pace and hex size are under Party.
      </p>
    </Dialog>
  );
}
