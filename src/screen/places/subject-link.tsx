import type { ReactElement, ReactNode } from 'react';
import { showSubject, type SubjectKind } from './show';

export interface Named {
  kind: SubjectKind;
  id: string;
}

/** A name that opens its place or person. */
export const SubjectLink = ({
  kind,
  id,
  className = '',
  children,
}: Named & { className?: string; children: ReactNode }): ReactElement => (
  <a
    href="#result"
    dir="auto"
    className={`text-accent underline underline-offset-2 ${className}`}
    onClick={(event) => {
      event.preventDefault();
      showSubject(kind, id);
    }}
  >
    {children}
  </a>
);
