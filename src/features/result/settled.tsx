import { useState, type ReactElement, type ReactNode } from 'react';
import { closeLooseEnd, reopenLooseEnd, type LooseEnd } from '../../game/campaign';
import { useStore } from '../../store/context';
import { Button } from '../../ui/button';

export function CloseButton({ end, label }: { end: LooseEnd; label: string }): ReactElement {
  const store = useStore();
  return (
    <Button
      look="small plain"
      className="shrink-0"
      aria-label={`${label}: ${end.text}`}
      title="Take it off this list. Nothing else changes, and it can be reopened."
      onClick={() => store.play(closeLooseEnd(end))}
    >
      {label}
    </Button>
  );
}

/** Lists what was closed by hand, once the referee asks, and offers to reopen each. `label` says how it was closed. */
export function ClosedList({ ends, label }: { ends: LooseEnd[]; label: string }): ReactNode {
  const store = useStore();
  const [isOpen, setOpen] = useState(false);
  if (ends.length === 0) return undefined;
  return (
    <>
      <Button look="small plain" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen ? 'Hide' : 'Show'} {ends.length} {label}
      </Button>
      {isOpen && (
        <ul aria-label={`${ends.length} ${label}`}>
          {ends.map((end) => (
            <li key={end.closing.of} className="flex items-start gap-1">
              <bdi className="text-faint min-w-0 grow px-2 font-serif wrap-anywhere">{end.text}</bdi>
              <Button
                look="small plain"
                className="shrink-0"
                aria-label={`Reopen: ${end.text}`}
                onClick={() => store.play(reopenLooseEnd(end))}
              >
                Reopen
              </Button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
