import type { ReactElement, ReactNode } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';

export interface Question {
  title: string;
  text: string;
  /** The label of the button that confirms. */
  action: string;
  onAgree: () => unknown;
}

export function Confirm({
  title,
  text,
  action,
  onAgree,
  onClose,
  children,
}: Question & { onClose: () => void; children?: ReactNode }): ReactElement {
  const agree = (): void => {
    onClose();
    onAgree();
  };
  const footer = (
    <>
      <Button data-first onClick={onClose}>
        Cancel
      </Button>
      <Button look="main" onClick={agree}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <p className="wrap-anywhere">{text}</p>
      {children}
    </Dialog>
  );
}
