import { useMemo, useState, type ReactElement } from 'react';
import { MOST_TEXT } from '../../../game/core';
import { setRecap } from '../../../game/ledger';
import { draftRecap } from '../../../game/players';
import { useSelector, useStore } from '../../../store/context';
import { Button } from '../../../ui/button';
import { ProseBox } from '../../../ui/prose-box';

/** Renders the recap. It follows the session until the referee changes its words, which are stored on leaving the box. */
export function Recap(): ReactElement {
  const store = useStore();
  const { session, entries, view } = useSelector((all) => all);
  const [typed, setTyped] = useState<string>();
  const drafted = useMemo(() => draftRecap(view, entries), [view, entries]);
  const keep = (text: string): void => {
    void store.play(setRecap(session.id, text.trim() === drafted ? '' : text));
    setTyped(undefined);
  };
  return (
    <>
      <h3 className="subhead">
        <label htmlFor="recap">Recap</label>
      </h3>
      <ProseBox
        id="recap"
        label="Recap"
        maxLength={MOST_TEXT.note}
        className="min-h-24 font-serif text-base"
        value={typed ?? (session.recap || drafted)}
        onChange={setTyped}
        onBlur={() => typed !== undefined && keep(typed)}
      />
      <p className="row hint min-h-7">
        It opens both printed copies, and the next session.
        {session.recap && (
          <Button
            look="small plain"
            title="Replace these words with a draft that follows the session"
            onClick={() => keep('')}
          >
            Draft it again
          </Button>
        )}
      </p>
    </>
  );
}
