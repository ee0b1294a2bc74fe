import type { ReactNode } from 'react';
import { looseEnds } from '../../game/ledger/loose-ends';
import { closeDialog } from '../dialogs';
import { select, useWorkedOut } from '../store';

export function LooseEnds(): ReactNode {
  const ends = useWorkedOut(looseEnds) ?? [];
  return (
    ends.length > 0 && (
      <>
        <h3 className="subhead">Loose ends</h3>
        <ul aria-label="Loose ends">
          {ends.map(({ label, text, entry }, index) => (
            <li key={index}>
              <button
                type="button"
                disabled={!entry}
                className="choice font-serif wrap-anywhere disabled:cursor-auto"
                onClick={() => (closeDialog(), select(entry ?? ''))}
              >
                <span className="caption">{label} </span> <bdi>{text}</bdi>
              </button>
            </li>
          ))}
        </ul>
      </>
    )
  );
}
