import { useMemo, type ReactNode } from 'react';
import { looseEnds } from '../../game/campaign';
import { useStore, useView } from '../../store/context';
import { useMore } from '../../ui/more';
import { closeDialog } from '../frame';

export function LooseEnds(): ReactNode {
  const store = useStore();
  const view = useView();
  const all = useMemo(() => looseEnds(view), [view]);
  const [ends, more] = useMore(all, 40, 'loose ends');
  return (
    ends.length > 0 && (
      <>
        <h3 className="subhead">Loose ends</h3>
        <ul aria-label="Loose ends">
          {ends.map(({ label, text, at }, index) => (
            <li key={index}>
              <button
                type="button"
                disabled={!at}
                className="choice font-serif wrap-anywhere disabled:cursor-auto"
                onClick={() => (closeDialog(store), at && store.show(at.id, at.path))}
              >
                <span className="caption">{label} </span> <bdi>{text}</bdi>
              </button>
            </li>
          ))}
        </ul>
        {more}
      </>
    )
  );
}
