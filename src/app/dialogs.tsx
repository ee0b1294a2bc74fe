import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { useDialog, type Opened } from '../store/view';
import { Fence } from '../ui/fence';

/** Each is loaded when first opened, to keep it out of the way of the first roll. */
const DIALOGS = {
  party: lazy(() => import('../campaign/party')),
  clock: lazy(() => import('../campaign/clock')),
  sessions: lazy(() => import('../campaign/sessions')),
  restore: lazy(() => import('../campaign/restore')),
  aside: lazy(() => import('../campaign/aside')),
  rulings: lazy(() => import('../library/rulings')),
  tables: lazy(() => import('../library/tables')),
  journey: lazy(() => import('../panels/marsh/journey')),
  buildings: lazy(() => import('../panels/city/buildings')),
  preview: lazy(() => import('../print/preview')),
  keys: lazy(() => import('./keys')),
  palette: lazy(() => import('./palette')),
} satisfies Record<Opened['name'], unknown>;

export function Dialogs(): ReactNode {
  const { opened } = useDialog();
  if (!opened) return undefined;
  const Shown = DIALOGS[opened.name] as ComponentType<Opened>;
  return (
    <Fence key={opened.name} what="That page">
      <Suspense>
        <Shown {...opened} />
      </Suspense>
    </Fence>
  );
}
