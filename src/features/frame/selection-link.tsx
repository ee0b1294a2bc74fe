import type { ReactElement, ReactNode } from 'react';
import type { ResultSelection } from '../../game/core';
import { useStore } from '../../store/context';

/** Renders a name as a link that opens its place or person in the result area. */
export function SelectionLink({
  to,
  className = '',
  children,
}: {
  to: ResultSelection;
  className?: string;
  children: ReactNode;
}): ReactElement {
  const store = useStore();
  return (
    <a
      href="#result"
      dir="auto"
      className={`text-accent underline underline-offset-2 ${className}`}
      onClick={(event) => {
        event.preventDefault();
        store.select(to);
      }}
    >
      {children}
    </a>
  );
}
