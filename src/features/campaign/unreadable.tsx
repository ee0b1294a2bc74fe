import type { ReactElement } from 'react';
import { useSelector, useStore } from '../../store/context';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { download } from '../../ui/files';
import { closeDialog } from '../frame';

export function UnreadableRecords(): ReactElement {
  const store = useStore();
  const records = useSelector(({ records }) => records.list('aside'));
  const acknowledge = (): void => {
    store.setPref('asideSeen', records.length);
    closeDialog(store);
  };
  const footer = (
    <>
      <Button onClick={() => download('referee-screen-set-aside.json', JSON.stringify(records, null, 2))}>
        Save them to a file
      </Button>
      <Button look="main" onClick={acknowledge}>
        Stop reminding me
      </Button>
    </>
  );
  return (
    <Dialog title="Records set aside" onClose={() => closeDialog(store)} footer={footer}>
      <p className="mb-2">These could not be read. They are kept here, and go into every backup.</p>
      <ul className="list-disc pl-5 text-sm">
        {records.slice(0, 20).map(({ id, store, reason }) => (
          <li key={id}>
            One of the {store}: {reason}
          </li>
        ))}
        {records.length === 0 && <li>There are none.</li>}
        {records.length > 20 && <li>And {records.length - 20} more.</li>}
      </ul>
    </Dialog>
  );
}
