import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { bodyWithoutRows, pageWithId, type Page } from '../../game/binder';
import { useStore, useView } from '../../store/context';
import { Button } from '../../ui/button';
import { draftOf } from './drafts';
import { Markdown } from './markdown';
import { OtherTexts } from './other-texts';
import { PageEditor } from './page-editor';

declare module '../../store/state' {
  interface ScreenState {
    /** Holds the id of a page that has just been made, until it has opened ready to type. */
    pageToType: string;
  }
}

export type Editing = [isEditing: boolean, setEditing: (isEditing: boolean) => void];

export function useEditing(id: string): Editing {
  const store = useStore();
  const editing = useState(() => store.getState().screen.pageToType === id);
  useEffect(() => {
    if (store.getState().screen.pageToType === id) store.setScreen({ pageToType: undefined });
  }, [store, id]);
  return editing;
}

interface Props {
  page: Page;
  editing: Editing;
  /** This is what is read of the page, if that is less than its whole body. */
  prose?: string;
}

/** Shows a page's box while it is being edited, and otherwise its text or an invitation to write some. */
export function PageBody({ page, editing: [isEditing, setEditing], prose = page.body }: Props): ReactElement {
  if (isEditing) return <PageEditor page={page} />;
  if (draftOf(page.id)?.isRefused)
    return (
      <>
        <p className="fault row mb-1">
          Some of what was typed here is not saved.
          <Button look="small" onClick={() => setEditing(true)}>
            Show it
          </Button>
        </p>
        <Markdown>{prose}</Markdown>
      </>
    );
  if (page.body.trim()) return <Markdown>{prose}</Markdown>;
  return (
    <Button look="small plain" className="-ml-1.5" onClick={() => setEditing(true)}>
      Write on this page…
    </Button>
  );
}

function Text({ page }: { page: Page }): ReactElement {
  const [view, editing] = [useView(), useEditing(page.id)];
  const [isEditing, setEditing] = editing;
  return (
    <div className="my-1 flex items-start gap-1.5">
      <div className="min-w-0 grow">
        <OtherTexts page={page} />
        <PageBody page={page} editing={editing} prose={isEditing ? '' : bodyWithoutRows(view, page)} />
      </div>
      {(isEditing || page.body.trim()) && (
        <Button look="small" onClick={() => setEditing(!isEditing)}>
          {isEditing ? 'Done' : 'Edit'}
        </Button>
      )}
    </div>
  );
}

/** Shows a page's text, and lets the referee change it. Its events are left for their own rows. */
export function PageText({ id }: { id: string }): ReactNode {
  const page = pageWithId(useView(), id);
  return page && <Text key={id} page={page} />;
}
