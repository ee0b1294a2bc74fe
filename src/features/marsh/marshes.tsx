import type { ReactElement, ReactNode } from 'react';
import { dayOf } from '../../engine/common';
import { paceOf } from '../../engine/region';
import { sum } from '../../engine/treasure';
import { capital, dayName, figure, lowerFirst, miles, roughly } from '../../game/core';
import {
  fairTime,
  journeyStatus,
  legName,
  paceWords,
  setGround,
  travelOn,
  type MarshState,
} from '../../game/marsh';
import { groundNow, lastJourney, underWay, type Journey } from '../../game/party';
import { useSelector, useStore, useView } from '../../store/context';
import type { State } from '../../store/state';
import { Button } from '../../ui/button';
import { ActionButton, Page, TabStage } from '../frame';
import { END_JOURNEY, JOURNEY, REST_OF_DAY } from './actions';
import { RoughField } from './ground-fields';
import { Provisions } from './provisions';

/** Lists the days of a journey, newest first, each with the weather at its start and end. */
function Days({ trail }: Pick<MarshState, 'trail'>): ReactElement {
  const view = useView();
  const days = [...new Set(trail.map(({ time }) => dayOf(time)))].reverse();
  return (
    <ol aria-label="Days of the journey" className="mt-3">
      {days.map((day) => {
        const periods = trail.filter(({ time }) => dayOf(time) === day);
        const sky = new Set([periods[0], periods.at(-1)].map((period) => lowerFirst(period?.weather ?? '')));
        const met = periods.flatMap((period) => period.met ?? []).join('; ');
        return (
          <li
            key={day}
            className="border-rule/60 flex flex-wrap items-baseline gap-x-3 border-t py-0.5 font-serif"
          >
            <span className="min-w-36 font-semibold">
              {dayName(view, day)}: {miles(sum(periods.map((period) => period.miles)))}
            </span>
            <span className="hint grow">{capital([...sky].join(' → '))}</span>
            <span className={met ? 'text-accent' : 'text-faint'}>{met || 'Quiet'}</span>
          </li>
        );
      })}
    </ol>
  );
}

function Progress({ state, journey }: { state: State; journey: Journey }): ReactElement {
  const store = useStore();
  const { hexMiles } = paceOf(state.library, state.settings);
  const lengths = journey.legs.map(({ hexes }) => hexes * hexMiles);
  const whole = sum(lengths);
  const made = Math.min(whole, sum(lengths.slice(0, journey.leg)) + journey.miles);
  const leg = journey.legs[journey.leg];
  const shareOf = (index: number, length: number): number =>
    index < journey.leg ? 1 : index > journey.leg || !length ? 0 : Math.min(1, journey.miles / length);
  return (
    <section aria-label="Journey">
      <div className="row">
        <p className="grow font-serif text-xl font-semibold">
          {leg ? `Mile ${figure(roughly(made))} of ${figure(whole)}` : `Arrived, after ${miles(whole)}`}
        </p>
        {leg && (
          <Button look="main" title="Until an encounter or arrival" onClick={() => store.play(travelOn)}>
            Travel on
          </Button>
        )}
        <ActionButton action={END_JOURNEY} />
      </div>
      <div className="my-2 flex h-2.5 gap-0.5" aria-hidden>
        {lengths.map((length, index) => (
          <span key={index} className="bg-rule min-w-1" style={{ flexGrow: length }}>
            <span className="bg-accent block h-full" style={{ width: `${100 * shareOf(index, length)}%` }} />
          </span>
        ))}
      </div>
      {leg && (
        <>
          <p className="font-serif">
            Leg {journey.leg + 1} of {journey.legs.length}: {legName(leg)}. {fairTime(state, journey)}
          </p>
          <p className="hint">{paceWords(state)}</p>
        </>
      )}
      <Days trail={state.world.marsh.trail} />
    </section>
  );
}

/** Renders the marsh stage when there is no map, so travel is by legs. `children` offer to make a map. */
export function Marshes({ children }: { children: ReactNode }): ReactElement {
  const store = useStore();
  const state = useSelector((all) => all);
  const { world } = state;
  const journey = lastJourney(world);
  const rough = (
    <RoughField
      ground={groundNow(world)}
      onChange={(next) => store.play(setGround(next))}
      disabled={underWay(world) !== undefined}
    />
  );
  return (
    <TabStage
      name="The marshes"
      actions={[REST_OF_DAY, JOURNEY].map((action) => ({ ...action, prominence: 'high' }))}
      status={journeyStatus(state) ?? paceWords(state)}
      bar={rough}
    >
      <Page>
        {journey ? (
          <Progress state={state} journey={journey} />
        ) : (
          <p className="hint">
            No journey is under way. To march for six hours, click Roll in the Marsh travel panel. To plan a
            longer way, click Journey.
          </p>
        )}
        {children}
      </Page>
      <div className="row border-rule border-t px-2 py-0.5">
        <Provisions />
      </div>
    </TabStage>
  );
}
