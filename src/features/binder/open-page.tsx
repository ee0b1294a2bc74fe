import type { ReactElement, ReactNode } from 'react';
import type { Page } from '../../game/binder';
import { useStore } from '../../store/context';
import type { Store } from '../../store/store';
import { TextLink } from '../../ui/text-link';
import { showTab, stageOf, type Action } from '../frame';

/** This preference holds the id of the page that the Binder tab shows. */
export const OPEN_PAGE = 'binderPage';

export function showInBinder(store: Store, id: string): void {
  store.setPref(OPEN_PAGE, id);
  showTab(store, 'binder');
}

/** Shows a page in the result area, beside the map that has it if one does. */
export function showInResult(store: Store, { id, remembered }: Page): void {
  store.select(remembered?.to ?? { kind: 'page', id });
  if (remembered?.tab) showTab(store, remembered.tab);
}

/** Opens a page in the Binder tab if that is open, and otherwise in the result area, so that a map stays in view. */
export function openPage(store: Store, page: Page): void {
  if (stageOf(store.getState()) === 'binder') showInBinder(store, page.id);
  else showInResult(store, page);
}

export const openPageAction = (page: Page): Action => ({
  label: 'Open its page',
  title: `Open the page of ${page.name}`,
  prominence: 'high',
  run: (store) => openPage(store, page),
});

export function PageLink({ page, children = page.name }: { page: Page; children?: ReactNode }): ReactElement {
  const store = useStore();
  return (
    <TextLink className="text-accent" onFollow={() => openPage(store, page)}>
      {children}
    </TextLink>
  );
}
