import type { ReactElement, ReactNode } from 'react';
import { ActionBar } from './action-bar';
import type { Actions } from './spec';
import { CLOSE_TAB } from './stage-state';

interface Props {
  /** This is the accessible name of the stage's region. */
  name: string;
  title?: ReactNode;
  /** This short status follows the title. */
  status?: ReactNode;
  bar?: ReactNode;
  children: ReactNode;
}

/** Frames whatever is being run, such as a map or a fight, under a bar with its title and actions. */
export const Stage = ({ name, title = name, status, bar, children }: Props): ReactElement => (
  <section aria-label={name} className="card flex min-h-0 min-w-0 grow flex-col lg:contain-strict">
    <div className="row border-rule gap-x-2.5 border-b px-3 py-1">
      <h2 className="max-w-fit min-w-0 grow-100 basis-32 font-serif text-lg leading-tight font-semibold wrap-anywhere">
        {title}
      </h2>
      <div className="hint min-w-0 grow basis-32 text-sm wrap-anywhere">{status}</div>
      <div className="row">{bar}</div>
    </div>
    {children}
  </section>
);

/** Frames what a tab shows. Its bar has the tab's actions, and a way to close the tab. */
export const TabStage = ({ actions = [], bar, ...rest }: Props & { actions?: Actions }): ReactElement => (
  <Stage
    {...rest}
    bar={
      <>
        {bar}
        <ActionBar actions={[...actions, CLOSE_TAB]} />
      </>
    }
  />
);

/** Wraps stage content that scrolls and is read from top to bottom. */
export const Page = ({ children }: { children: ReactNode }): ReactElement => (
  <div tabIndex={0} className="relative min-h-0 grow overflow-y-auto px-4 py-3 -outline-offset-2">
    {children}
  </div>
);
