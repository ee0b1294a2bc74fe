import type { ReactElement } from 'react';
import { capital, figure, joined, miles, small } from '../../display/words';
import { paceOf } from '../../engine/marsh/ground';
import { hasArrived } from '../../engine/marsh/route';
import { dayOf } from '../../engine/time';
import { changeWorld } from '../../store/campaigns';
import { useLog } from '../../store/log';
import type { Journey } from '../../store/records';
import { useCampaign, useLibrary } from '../../store/state';
import { Button } from '../../ui/button';
import { travel } from './actions';
import { fairTime, legName } from './route-words';

/** A day's weather in a few words: how it began and ended, each by its last and most telling part. */
function skyOf([first = '', ...later]: string[]): string {
  const gist = (text: string): string => small(text.replace(/.*, /, ''));
  return capital(
    joined(
      [first, later.at(-1)].map((text) => text && gist(text)),
      ' → ',
    ),
  );
}

function Days({ journey }: { journey: Journey }): ReactElement {
  const trail = useLog().flatMap(({ entry, found }) =>
    found === undefined &&
    entry.effect?.before.journey?.id === journey.id &&
    !hasArrived(entry.effect.before.journey)
      ? (entry.display.trail ?? [])
      : [],
  );
  const days = [...new Set(trail.map(({ time }) => dayOf(time)))];
  return (
    <ol
      key={trail.length}
      ref={(list) => void list?.scrollTo?.(list.scrollWidth, 0)}
      tabIndex={0}
      aria-label="Days of the journey"
      className="flex min-w-0 grow basis-80 overflow-x-auto"
    >
      {days.map((day) => {
        const periods = trail.filter(({ time }) => dayOf(time) === day);
        const weather = [...new Set(periods.map((period) => period.weather))];
        const met = periods.flatMap((period) => period.met ?? []).join('; ');
        return (
          <li key={day} className="border-rule hint w-40 shrink-0 border-l px-2 *:truncate">
            <p className="text-ink font-semibold">
              Day {day}: {miles(periods.reduce((all, period) => all + period.miles, 0))}
            </p>
            <p title={weather.join(' → ')}>{skyOf(weather)}</p>
            <p title={met} className={met && 'text-accent'}>
              {met || 'Quiet'}
            </p>
          </li>
        );
      })}
    </ol>
  );
}

/** The journey so far, under the panels. */
export default function JourneyStrip({ journey }: { journey: Journey }): ReactElement {
  const library = useLibrary();
  const campaign = useCampaign();
  const { hexMiles } = paceOf(library, campaign);
  const lengths = journey.legs.map(({ hexes }) => hexes * hexMiles);
  const whole = lengths.reduce((all, length) => all + length, 0);
  const made = Math.min(
    whole,
    lengths.slice(0, journey.leg).reduce((all, length) => all + length, journey.miles),
  );
  const leg = journey.legs[journey.leg];
  return (
    <section aria-label="Journey" className="card flex flex-wrap items-center gap-x-3 gap-y-1 px-2.5 py-1">
      <div className="w-[23rem] max-w-full">
        <p className="truncate text-sm font-semibold" title={journey.legs.map(legName).join(', ')}>
          {leg
            ? `Leg ${journey.leg + 1} of ${journey.legs.length}, ${legName(leg)}: mile ${figure(made)} of ${figure(whole)}`
            : `Arrived, after ${miles(whole)}`}
        </p>
        <div className="my-1 flex h-1.5 gap-0.5" aria-hidden>
          {lengths.map((length, index) => (
            <span key={index} className="bg-rule min-w-1" style={{ flexGrow: length }}>
              <span
                className="bg-accent block h-full"
                style={{
                  width: `${index < journey.leg ? 100 : index > journey.leg || !length ? 0 : Math.min(100, (100 * journey.miles) / length)}%`,
                }}
              />
            </span>
          ))}
        </div>
        {leg && <p className="hint">{fairTime(library, journey, campaign)}</p>}
      </div>
      <Days journey={journey} />
      <div className="row">
        {leg && (
          <Button look="main" title="Until an encounter or arrival" onClick={() => travel('arrival')}>
            Travel on
          </Button>
        )}
        <Button onClick={() => changeWorld({ journey: undefined }, 'ending the journey')}>End journey</Button>
      </div>
    </section>
  );
}
