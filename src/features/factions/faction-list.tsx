import { useMemo, type ReactElement, type ReactNode } from 'react';
import {
  calledInSentence,
  factionsInPlay,
  rollGoal,
  setMarks,
  wantsWords,
  type Faction,
} from '../../game/factions';
import { useStore, useView } from '../../store/context';
import { Button } from '../../ui/button';
import { useMore } from '../../ui/more';
import { LinkedText, PageLink } from '../binder';
import { HoldUp } from './hold-up';
import { Marks } from './marks';

function Item({ faction }: { faction: Faction }): ReactElement {
  const store = useStore();
  const { page, goal, rival } = faction;
  const mark = (marks: number): void => {
    // The list may be showing only because nothing is selected, and the new row of the log would replace it.
    store.select({ kind: 'overview' });
    void store.play(setMarks(page.id, marks));
  };
  return (
    <li className="py-0.5">
      <p dir="auto" className="font-serif wrap-anywhere">
        <PageLink page={page} />{' '}
        {goal ? (
          <LinkedText text={wantsWords(goal.wants)} />
        ) : (
          <>
            <span className="text-faint">has no goal</span>{' '}
            <Button
              look="small"
              className="font-sans"
              aria-label={`Roll a goal for ${page.name}`}
              onClick={() => store.play(rollGoal(page.id))}
            >
              Roll a goal
            </Button>
          </>
        )}
      </p>
      {goal && (
        <div className="flex flex-wrap items-center gap-x-1.5">
          <Marks faction={faction} onSet={mark} />
          {rival && (
            <span className="text-faint font-serif text-sm wrap-anywhere">
              against {calledInSentence(rival.name)}
            </span>
          )}
        </div>
      )}
      <HoldUp faction={faction} onDecide={() => store.select({ kind: 'overview' })} />
    </li>
  );
}

/** Lists the factions that have a goal or have had one. */
export function FactionList(): ReactNode {
  const view = useView();
  const factions = useMemo(() => factionsInPlay(view), [view]);
  const [shown, more] = useMore(factions, 20, 'factions');
  return (
    factions.length > 0 && (
      <>
        <h2 className="subhead">Factions</h2>
        <ul aria-label="Factions">
          {shown.map((faction) => (
            <Item key={faction.page.id} faction={faction} />
          ))}
        </ul>
        {more}
      </>
    )
  );
}
