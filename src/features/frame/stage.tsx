import type { ReactElement, ReactNode } from 'react';

interface Props {
  name: string;
  title: ReactNode;
  /** This short status follows the title. */
  status?: ReactNode;
  bar: ReactNode;
  children: ReactNode;
}

/** Frames whatever is being run, such as a map or a fight, under a bar with its title and actions. */
export const Stage = ({ name, title, status, bar, children }: Props): ReactElement => (
  <section
    aria-label={name}
    className="card flex min-h-0 min-w-0 flex-col [grid-area:stage] lg:contain-strict"
  >
    <div className="row border-rule border-b px-3 py-1">
      <h2 className="min-w-0 font-serif text-lg leading-tight font-semibold wrap-anywhere">{title}</h2>
      <p className="hint min-w-0 grow basis-24 text-sm">{status}</p>
      <div className="row">{bar}</div>
    </div>
    {children}
  </section>
);
