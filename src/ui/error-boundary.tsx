import type { ReactElement, ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';

/** Keeps an error in one part of the page from blanking the rest. `what` names that part. */
export const PartBoundary = ({ what, children }: { what: string; children: ReactNode }): ReactElement => (
  <ErrorBoundary
    fallbackRender={({ error }) => (
      <p role="alert" className="fault p-3">
        {what} could not be shown. Reload the page: your log is kept. ({String(error)})
      </p>
    )}
  >
    {children}
  </ErrorBoundary>
);
