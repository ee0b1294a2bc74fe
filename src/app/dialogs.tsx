import type { ReactNode } from 'react';
import { useDialog } from '../screen/dialogs';
import { Notice } from '../screen/notice';
import { PartBoundary } from '../ui/error-boundary';
import { DialogPage } from './dialog-pages';

export function Dialogs(): ReactNode {
  const { opened } = useDialog();
  if (!opened) return <Notice />;
  return (
    <PartBoundary key={opened.name} what="That page">
      <DialogPage opened={opened} />
    </PartBoundary>
  );
}
