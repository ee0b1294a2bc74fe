import { useMemo, type ReactElement, type ReactNode } from 'react';
import { allLooseEnds, isClosed, type LooseEnd } from '../../game/campaign';
import { useStore, useView } from '../../store/context';
import { useMore } from '../../ui/more';
import { closeDialog, showTab } from '../frame';
import { CloseButton, ClosedList, NameLinks } from '../result';

function Row({ end }: { end: LooseEnd }): ReactElement {
  const store = useStore();
  const { label, text, at, names = [], isInLedger } = end;
  function follow(): void {
    closeDialog(store);
    if (at) store.show(at.id, at.path);
    else if (isInLedger) showTab(store, 'party');
    else if (names[0]) store.select(names[0].to);
  }
  return (
    <li className="flex items-start gap-1">
      <div className="min-w-0 grow">
        <button type="button" className="choice w-full font-serif wrap-anywhere" onClick={follow}>
          <span className="caption">{label} </span> <bdi>{text}</bdi>
        </button>
        <div
          className="row w-fit max-w-full gap-x-4 gap-y-0 px-2 empty:hidden"
          onClick={() => closeDialog(store)}
        >
          <NameLinks names={names} />
        </div>
      </div>
      <CloseButton end={end} label="Mark settled" />
    </li>
  );
}

export function LooseEnds(): ReactNode {
  const view = useView();
  const all = useMemo(() => allLooseEnds(view), [view]);
  const [ends, more] = useMore(
    all.filter((end) => !isClosed(view, end)),
    40,
    'loose ends',
  );
  return (
    all.length > 0 && (
      <>
        <h3 className="subhead">Loose ends</h3>
        {ends.length > 0 && (
          <ul aria-label="Loose ends">
            {ends.map((end) => (
              <Row key={end.closing.of} end={end} />
            ))}
          </ul>
        )}
        {more}
        <ClosedList ends={all.filter((end) => isClosed(view, end))} label="settled" />
      </>
    )
  );
}
