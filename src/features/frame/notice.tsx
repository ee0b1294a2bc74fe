import type { ReactElement, ReactNode } from 'react';
import { useSelector, useStore } from '../../store/context';
import { Button, IconButton } from '../../ui/button';

export const Bar = ({ text, children }: { text: string; children?: ReactNode }): ReactElement => (
  <div role="alert" className="row border-accent bg-wash rounded-sm border px-2.5 py-1 text-sm">
    <p className="max-h-24 min-w-48 grow basis-0 overflow-hidden wrap-anywhere">{text}</p>
    {children}
  </div>
);

/**
 * Shows the outcome of the last action, until the next one. It floats so that no button moves.
 * In a dialog it lies at the top, where it covers no field.
 */
export function Notice(): ReactNode {
  const store = useStore();
  const notice = useSelector((state) => state.notice);
  return (
    notice && (
      <div className="fixed bottom-3 left-3 z-20 w-max max-w-[min(44rem,calc(100vw-1.5rem))] shadow-lg in-[dialog]:top-3 in-[dialog]:bottom-auto lg:not-in-[dialog]:bottom-22">
        <Bar text={notice.text}>
          {notice.offers?.map(({ label, move }) => (
            <Button key={label} onClick={() => store.play(move)}>
              {label}
            </Button>
          ))}
          <IconButton icon="close" label="Dismiss" onClick={() => store.tell()} />
        </Bar>
      </div>
    )
  );
}
