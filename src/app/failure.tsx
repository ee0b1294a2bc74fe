import type { ReactElement } from 'react';
import { messageOf } from '../store/state';
import { UpdateBar } from './update-bar';

export const Failure = ({ error }: { error: unknown }): ReactElement => (
  <main className="card mx-auto mt-16 max-w-2xl space-y-3 p-6">
    <h1 className="font-serif text-2xl font-semibold">Referee Screen cannot start</h1>
    <p role="alert" className="text-accent font-serif text-lg wrap-anywhere">
      {messageOf(error)}
    </p>
    <p>Mend or replace that file, then reload the page. Your log has not been touched.</p>
    <UpdateBar />
  </main>
);
