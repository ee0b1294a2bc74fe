import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { findPages, pagesByName, pageWithId } from '../../game/binder';
import { useDeferredView, usePref, useSelector, useStore } from '../../store/context';
import { Button } from '../../ui/button';
import { PartBoundary } from '../../ui/error-boundary';
import { TextBox } from '../../ui/fields';
import { FileButton } from '../../ui/files';
import { ActionBar, CLOSE_TAB, useFeatures } from '../frame';
import { TakesFiles } from './files/dropping';
import { openChosen } from './files/open-files';
import { NewPageForm } from './new-page';
import { OPEN_PAGE, showInBinder } from './open-page';
import { PageList } from './page-list';
import { PageView } from './page-view';

function BinderActions(): ReactElement {
  const state = useSelector((all) => all);
  const actions = useFeatures().flatMap(({ binderActions }) => binderActions?.(state) ?? []);
  const store = useStore();
  return (
    <div className="border-rule flex items-start gap-1 border-t px-2 py-1.5">
      <FileButton multiple label="Open pages" onFiles={(files) => openChosen(store, files)} />
      <ActionBar className="min-w-0 flex-1" actions={[...actions, CLOSE_TAB]} />
    </div>
  );
}

function Index({ open }: { open: string }): ReactElement {
  const [store, view] = [useStore(), useDeferredView()];
  const [query, setQuery] = useState('');
  const [isMaking, setMaking] = useState(false);
  const sought = useDeferredValue(query).trim();
  const pages = useMemo(() => (sought ? findPages(view, sought) : pagesByName(view)), [view, sought]);
  const close = (): void => {
    setMaking(false);
    setQuery('');
  };
  return (
    <div className="card flex min-h-0 shrink-0 flex-col max-sm:max-h-72 sm:w-56">
      <div className="border-rule grid gap-1.5 border-b px-2 py-1.5">
        <div className="flex gap-1.5">
          <TextBox
            type="search"
            className="w-0 grow"
            label="Search the binder"
            placeholder="Search"
            value={query}
            onChange={setQuery}
            onKeyDown={({ key }) => {
              const [best] =
                key === 'Enter' && query.trim() ? findPages(store.getState().view, query, 1) : [];
              if (best) showInBinder(store, best.id);
            }}
          />
          <Button
            look="main"
            className="px-2.5"
            aria-expanded={isMaking}
            onClick={() => setMaking(!isMaking)}
          >
            New
          </Button>
        </div>
        {isMaking && <NewPageForm name={query.trim()} onClose={close} />}
      </div>
      <PageList key={sought} pages={pages} open={open} />
      <BinderActions />
    </div>
  );
}

const Purpose = (): ReactElement => (
  <p className="text-faint m-auto max-w-md p-6 font-serif text-lg">
    The binder holds what you write: people, factions, places, creatures, items, rumours and notes. Click New
    to make a page, and it takes part in play beside what you roll. You can also drop Markdown files, a folder
    or a zip here.
  </p>
);

/** Lists every page, beside the one that is open. */
export function Binder(): ReactElement {
  const [open] = usePref<string>(OPEN_PAGE, '');
  // The preference outlasts a change of campaign.
  const isOpen = useSelector(
    ({ view }) => (view.entity(open) ?? pageWithId(view, open)?.record)?.campaign === view.campaign.id,
  );
  return (
    <TakesFiles page={isOpen ? open : undefined}>
      <section
        aria-label="Binder"
        className="flex min-h-0 grow gap-1.5 max-sm:flex-col sm:max-lg:h-[80dvh] lg:contain-strict"
      >
        <h2 className="sr-only">Binder</h2>
        <Index open={open} />
        {isOpen ? (
          <article
            aria-label="Page"
            className="card @container flex min-h-0 min-w-0 grow flex-col px-2 pt-1.5 pb-1 sm:basis-0"
          >
            <PartBoundary key={open} what="This page">
              <PageView isInTab id={open} />
            </PartBoundary>
          </article>
        ) : (
          <div className="card flex min-w-0 grow sm:basis-0">
            <Purpose />
          </div>
        )}
      </section>
    </TakesFiles>
  );
}
