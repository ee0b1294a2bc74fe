import type { ReactElement, ReactNode } from 'react';
import { counted } from '../display/words';
import { usePref } from '../store/prefs';
import { setState, useStore } from '../store/state';
import { openDialog } from '../store/view';
import { Button, IconButton } from '../ui/button';

const Bar = ({ text, children }: { text: string; children?: ReactNode }): ReactElement => (
  <div role="alert" className="row border-accent bg-wash flex-nowrap rounded-sm border px-2.5 py-1 text-sm">
    <p className="max-h-24 min-w-0 grow overflow-hidden wrap-anywhere">{text}</p>
    {children}
  </div>
);

/** Warnings last until their cause is gone. A notice floats, so that no button moves, until the next action. */
export function Notices(): ReactElement {
  const { storage, tables } = useStore((state) => state.warnings);
  const notice = useStore((state) => state.notice);
  const aside = useStore((state) => state.aside.size);
  const [asideSeen] = usePref<number>('asideSeen', 0);
  const update = useStore((state) => state.update);
  return (
    <>
      {storage && <Bar text={storage} />}
      {tables && <Bar text={tables} />}
      {aside > asideSeen && (
        <Bar
          text={`${counted(aside, 'stored record')} could not be read and ${aside === 1 ? 'is' : 'are'} set aside. Everything else is open.`}
        >
          <Button onClick={() => openDialog({ name: 'aside' })}>Details</Button>
        </Bar>
      )}
      {update && (
        <Bar text="A new version is ready. Take it when there is a pause: your log is kept.">
          <Button onClick={update}>Update now</Button>
          <Button onClick={() => setState({ update: undefined })}>Later</Button>
        </Bar>
      )}
      {notice && (
        <div className="fixed bottom-3 left-3 z-20 max-w-[min(44rem,calc(100vw-1.5rem))] shadow-lg">
          <Bar text={notice.text}>
            {notice.offer && <Button onClick={notice.offer.run}>{notice.offer.label}</Button>}
            <IconButton icon="close" label="Dismiss" onClick={() => setState({ notice: undefined })} />
          </Bar>
        </div>
      )}
    </>
  );
}
