import { useId, type ReactElement, type ReactNode } from 'react';
import { Button } from './button';

interface Props {
  label: string;
  look?: 'plain' | 'small plain';
  opens?: 'above' | 'below';
  children: ReactNode;
}

/** A button that opens a menu. Choosing an item, Escape or a click elsewhere closes the menu. */
export function Menu({ label, look = 'small plain', opens = 'above', children }: Props): ReactElement {
  const id = useId();
  const place = ({ currentTarget: button }: { currentTarget: Element }): void => {
    const { left, top, right, bottom } = button.getBoundingClientRect();
    const inset =
      opens === 'above'
        ? `auto auto ${innerHeight - top}px ${left}px`
        : `${bottom}px ${innerWidth - right}px auto auto`;
    document.getElementById(id)?.style.setProperty('inset', inset);
  };
  return (
    <>
      <Button look={look} popoverTarget={id} onClick={place}>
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
