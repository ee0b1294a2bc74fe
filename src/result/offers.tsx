import { useState, type ReactElement, type ReactNode } from 'react';
import { signed } from '../display/words';
import type { Modifier } from '../engine/encounter/reaction';
import { canAvoid, followerOf, useLog } from '../store/log';
import { avoid, changeSituation, followMap, openDoor } from '../store/on-demand';
import { setState, useLibrary, useStore } from '../store/state';
import { Button } from '../ui/button';
import { Complaint, TextBox } from '../ui/fields';
import { Form } from '../ui/form';
import { askFor, readNumber } from '../ui/numbers';
import type { LineProps } from './line';

const TYPED = 'the situation';
const MODIFIER = { least: -999, most: 999 };

function Situation({ entry, line }: LineProps): ReactElement {
  const { situations } = useLibrary().rules('standIns');
  const [typed, setTyped] = useState('');
  const [isBad, setBad] = useState(false);
  const applied = line.situation ?? [];
  const set = ({ label, value }: Modifier): Promise<unknown> =>
    changeSituation(entry.id, (now) => [
      ...now.filter((other) => other.label !== label),
      ...(value ? [{ label, value }] : []),
    ]);
  const send = (): void => {
    const value = readNumber(typed || '0', MODIFIER);
    setBad(value === undefined);
    if (value !== undefined) void set({ label: TYPED, value });
  };
  return (
    <Form onSend={send} className="inline-flex flex-wrap gap-1">
      {situations.map(({ label, value }) => {
        const own = label.toLowerCase();
        return (
          <Button
            key={label}
            look="small"
            title={`${signed(value)}, a stand-in`}
            aria-pressed={applied.includes(own)}
            onClick={() => set({ label: own, value: applied.includes(own) ? 0 : value })}
          >
            {label}
          </Button>
        );
      })}
      <span className="relative flex">
        <TextBox
          className="border-rule min-h-6 w-11 text-center"
          label="Reaction modifier"
          title="Any other modifier, then Enter"
          placeholder="±"
          aria-invalid={isBad}
          value={typed}
          onChange={setTyped}
        />
        {isBad && <Complaint>{askFor(MODIFIER)}</Complaint>}
      </span>
    </Form>
  );
}

function FollowMap({ entry, line }: LineProps): ReactElement {
  const followed = followerOf(useLog(), entry, line);
  return (
    <Button
      look="small"
      className="mr-1"
      onClick={() => (followed ? setState({ selected: followed.id }) : followMap(entry.id, line))}
    >
      {followed ? 'Open its hoard' : 'Follow the map'}
    </Button>
  );
}

/** M4. It leads the result, since the players must choose before the encounter is played. */
export function Avoid({ entry }: Pick<LineProps, 'entry'>): ReactNode {
  const isOffered = useStore(
    (state) => entry.display.lines.some(({ offer }) => offer === 'reroll') && canAvoid(state, entry),
  );
  return (
    isOffered && (
      <p className="row mt-1 text-sm">
        The party’s Beastial or Slayer may have this check made again, once a day.
        <Button onClick={() => avoid(entry)}>Use the day’s reroll</Button>
      </p>
    )
  );
}

export function Offer({ entry, line }: LineProps): ReactNode {
  if (line.offer === 'reaction') return <Situation entry={entry} line={line} />;
  if (line.offer === 'map') return <FollowMap entry={entry} line={line} />;
  return (
    line.offer === 'door' && (
      <Button look="small" className="mr-1" onClick={() => openDoor(entry.id, line.path)}>
        Open the door
      </Button>
    )
  );
}
