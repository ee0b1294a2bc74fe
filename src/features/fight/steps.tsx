import { useState, type ReactElement, type ReactNode } from 'react';
import { currentDisplay, factsIn, isLive, type Entry, type EntryId } from '../../game/core';
import { DICE } from '../../game/log';
import { useHistory, useSelector, useView } from '../../store/context';
import { IconButton } from '../../ui/button';
import { useMore } from '../../ui/more';
import type { EntryProps } from '../frame';
import { Throws } from '../result';

export interface FightStep {
  entry: Entry;
  round: number;
}

/** Returns a fight's steps, oldest first, starting with the fight's own entry, which holds its initiative. */
export function useSteps(fight: string): FightStep[] {
  const first = useHistory((records) => records.get('entries', fight));
  const own = useHistory((records) => first && records.session(first.session)) ?? [];
  const later =
    useSelector(({ entries, session }) => (session.id === first?.session ? undefined : entries)) ?? [];
  let round = 1;
  return [...own, ...later]
    .filter((entry) => isLive(entry) && (entry.id === fight || entry.partOf === fight))
    .map((entry) => ({ entry, round: (round = factsIn(entry, 'round')[0]?.round ?? round) }));
}

/** Returns a step's sentence. The headline of loose dice is only their total, so it gains the dice and their faces. */
function useSentence(entry: Entry): string {
  const view = useView();
  // The fight's own entry is its first initiative here, and not the row that sums the fight up.
  const { place, headline, lines } = entry.partOf ? currentDisplay(view, entry) : entry.display;
  return entry.move === DICE.name ? `${place}: ${headline} (${lines[0]?.detail})` : headline;
}

/** Shows the sentence for one step of a fight. Any die in it can be opened and overruled. */
export function StepView({ entry, prefix }: { entry: Entry; prefix?: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const [headline, [line]] = [useSentence(entry), entry.display.lines];
  return (
    <>
      <div className="flex items-baseline gap-2">
        <p className="min-w-0 grow wrap-anywhere">
          {prefix && <span className="caption mr-1.5">{prefix} </span>}
          {headline}
        </p>
        {line?.dice && (
          <IconButton
            icon="die"
            label={`Dice: ${headline.slice(0, 60)}`}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          />
        )}
      </div>
      {isOpen && line && (
        <div className="bg-wash max-h-40 overflow-y-auto rounded-sm px-2 font-sans">
          <Throws entry={entry} line={line} />
        </div>
      )}
    </>
  );
}

/** Lists a fight's steps, newest first. */
export function Steps({ steps }: { steps: FightStep[] }): ReactElement {
  const [shown, more] = useMore(steps.toReversed(), 30, 'steps');
  return (
    <>
      <ol aria-label="Earlier in the fight" className="text-faint text-sm">
        {shown.map(({ entry, round }) => (
          <li key={entry.id}>
            <StepView entry={entry} prefix={`R${round}`} />
          </li>
        ))}
      </ol>
      {more}
    </>
  );
}

const AllSteps = ({ fight }: { fight: EntryId }): ReactElement => <Steps steps={useSteps(fight)} />;

/** Lists the steps of a finished fight under its entry's headline. */
export function FightSteps({ entry }: EntryProps): ReactNode {
  const isOver = useSelector(({ world }) => world.fight.ended.has(entry.id));
  return isOver && <AllSteps fight={entry.id} />;
}
