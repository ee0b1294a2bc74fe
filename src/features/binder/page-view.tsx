import { useState, type ReactElement, type ReactNode } from 'react';
import { bringBackPage, deletePage, pageWithId, proseOf, proseShown, type Page } from '../../game/binder';
import { useSelector, useView } from '../../store/context';
import { Slot, useFeatures, type Action, type Actions } from '../frame';
import { Heading, ResultActions } from '../result';
import { showHandoutAction } from './files/actions';
import { TakesFiles } from './files/dropping';
import { NamedIn } from './named-in';
import { Markdown } from './markdown';
import { showInBinder, showInResult } from './open-page';
import { OtherFields } from './other-fields';
import { OtherTexts } from './other-texts';
import { PageFields } from './page-fields';
import { PageHead } from './page-head';
import { PageBody, useEditing } from './page-text';

/** Offers the other place where a page can be shown: the Binder tab, or where it was rolled. */
function elsewhere(page: Page, isInTab?: boolean): Action | undefined {
  const { id, remembered } = page;
  if (!isInTab)
    return { label: 'Open in the Binder', group: 'screen', run: (store) => showInBinder(store, id) };
  return (
    remembered && {
      label: remembered.tab ? 'Go to its map' : 'Open in the result',
      prominence: 'low',
      run: (store) => showInResult(store, page),
    }
  );
}

/** The Figures row leaves out what play does not use, such as experience, so the whole block stays within reach. */
function StatBlock({ page }: { page: Page }): ReactNode {
  const { statBlock } = proseOf(page);
  return (
    statBlock && (
      <details>
        <summary className="hint cursor-pointer py-1">The stat block as it is written</summary>
        <Markdown>{statBlock}</Markdown>
      </details>
    )
  );
}

function WholePage({ page, isInTab }: { page: Page; isInTab?: boolean }): ReactElement {
  const [state, features] = [useSelector((all) => all), useFeatures()];
  const [editing, renaming] = [useEditing(page.id), useState(false)];
  const [[isEditing], [, setRenaming]] = [editing, renaming];
  const actions: Actions = [
    ...features.flatMap(({ pageActions }) => pageActions?.(state, page) ?? []),
    elsewhere(page, isInTab),
    !page.remembered?.isNameFixed && { label: 'Rename', group: 'change', run: () => setRenaming(true) },
    !page.remembered && { label: 'Delete', group: 'delete', run: (store) => store.play(deletePage(page.id)) },
  ];
  return (
    <TakesFiles page={page.id}>
      <PageHead page={page} editing={editing} renaming={renaming} />
      <div
        tabIndex={0}
        className="relative min-h-0 grow overflow-y-auto px-4 py-1.5 -outline-offset-2 @xl:text-[1.0625rem]"
      >
        <OtherTexts page={page} />
        <PageBody page={page} editing={editing} prose={isEditing ? '' : proseShown(state.view, page)} />
        <PageFields page={page} isEditing={isEditing} />
        <div className="mt-2 @xl:text-base">
          <Slot name="pageRows" page={page} />
          {!isEditing && <StatBlock page={page} />}
          {!isEditing && <OtherFields page={page} />}
          <NamedIn page={page} />
        </div>
      </div>
      <ResultActions actions={actions} besideMore={showHandoutAction(state, page)} />
    </TakesFiles>
  );
}

/** Shows a whole page, in the Binder tab or in the result area. */
export function PageView({ id, isInTab }: { id: string; isInTab?: boolean }): ReactElement {
  const view = useView();
  const [page, record] = [pageWithId(view, id), view.entity(id)];
  if (page) return <WholePage key={id} page={page} isInTab={isInTab} />;
  const name = record?.is === 'page' && record.name;
  return (
    <>
      <Heading place="A page" headline={name ? `${name} is deleted.` : 'Deleted.'} />
      <ResultActions
        actions={[
          name && { label: 'Bring back', prominence: 'high', run: (store) => store.play(bringBackPage(id)) },
        ]}
      />
    </>
  );
}
