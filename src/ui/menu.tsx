import { useId, type ReactElement, type ReactNode } from 'react';
import { Button } from './button';

/** A button that opens a menu above it. Choosing an item, Escape or a click elsewhere closes the menu. */
export function Menu({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const id = useId();
  const place = ({ currentTarget: button }: { currentTarget: Element }): void => {
    const { left, top } = button.getBoundingClientRect();
    document.getElementById(id)?.style.setProperty('inset', `auto auto ${innerHeight - top}px ${left}px`);
  };
  return (
    <>
      <Button look="small plain" popoverTarget={id} onClick={place}>
        {label}
      </Button>
      <div
        id={id}
        popover="auto"
        className="border-rule bg-paper text-ink flex-col rounded-sm border p-1 shadow-lg *:justify-start [&:popover-open]:flex"
        onClick={({ currentTarget }) => currentTarget.hidePopover()}
      >
        {children}
      </div>
    </>
  );
}
