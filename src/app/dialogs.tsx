import type { ComponentType, ReactNode } from 'react';
import { Notice, type OpenDialog } from '../features/frame';
import { useScreen } from '../store/context';
import { AboveDialog } from '../ui/dialog';
import { PartBoundary } from '../ui/error-boundary';
import { SCREEN_FEATURES } from './features';
import { Keys } from './keys';
import { Palette } from './palette';

declare module '../features/frame/dialogs' {
  interface Dialogs {
    keys: object;
    palette: object;
  }
}

const PAGES = Object.assign(
  { keys: Keys, palette: Palette },
  ...SCREEN_FEATURES.map(({ dialogs }) => dialogs),
) as Record<OpenDialog['name'], ComponentType<OpenDialog>>;

/** Renders the open dialog, if any. Notices go inside it, since a dialog makes the rest of the page inert. */
export function DialogHost(): ReactNode {
  const dialog = useScreen('dialog');
  if (!dialog) return <Notice />;
  const Page = PAGES[dialog.name];
  return (
    <PartBoundary key={dialog.name} what="That page">
      <AboveDialog value={<Notice />}>
        <Page {...dialog} />
      </AboveDialog>
    </PartBoundary>
  );
}
