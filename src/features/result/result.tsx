import {
  useDeferredValue,
  useEffect,
  useEffectEvent,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import { currentDisplay, heldIn, selectionOf, type Entry, type ResultSelection } from '../../game/core';
import { lastDoorIn, STORY_PATH } from '../../game/dungeon';
import { isNote, rewriteNote } from '../../game/log';
import { useSelector, useStore, useView, useWorld } from '../../store/context';
import { PartBoundary } from '../../ui/error-boundary';
import { ProseSetting } from '../../ui/fields';
import { Slot, useFeatures, type EntryProps } from '../frame';
import { AsLogged } from './as-logged';
import { EntryActions } from './entry-actions';
import { Heading } from './heading';
import { Lines } from './line';
import { useShownEntry } from './shown';

/** Scrolls a dungeon key to the linked room, or else to the room that the party entered last. */
function useOpensAtRoom(entry: Entry, linked: string | undefined, isWhole: boolean): void {
  const { id } = entry;
  const world = useWorld();
  const lastDoor = useEffectEvent(() => lastDoorIn(world, entry));
  useEffect(() => {
    const path = linked ?? lastDoor();
    const line = document.getElementById(`line-${path}`);
    const room = line?.closest('.room') ?? (path === STORY_PATH ? line : undefined);
    // Rooms that are not drawn have only an estimated height, so draw them all or the scroll lands short.
    room?.parentElement?.setAttribute('data-all-drawn', '');
    room?.scrollIntoView();
  }, [id, linked, isWhole]);
}

function OpenEntry({ entry }: EntryProps): ReactElement {
  const features = useFeatures();
  const selected = useSelector((state) => selectionOf('entry', state.selected));
  const { path, isAsLogged } = selected?.id === entry.id ? selected : { path: undefined, isAsLogged: true };
  if (isAsLogged && entry.asLogged) return <AsLogged entry={entry} />;
  return (
    features.map(({ entryPage }) => entryPage?.(entry, path)).find(Boolean) ?? (
      <Whole entry={entry} path={path} />
    )
  );
}

/** This many rooms of a long dungeon key are drawn at once, and the rest just after. */
const AT_ONCE = 4;

function Whole({ entry, path }: EntryProps & { path?: string }): ReactElement {
  const store = useStore();
  const display = currentDisplay(useView(), entry);
  const { place, headline, lines } = display;

  const isWhole = useDeferredValue(true, heldIn(entry, 'level').length === 0);
  useOpensAtRoom(entry, path, isWhole);
  const isEncounter = heldIn(entry, 'reaction').length > 0;
  return (
    <>
      <Heading entry={entry} place={place} headline={headline} />
      <div className={`relative min-h-0 overflow-y-auto pl-4 ${isEncounter ? 'encounter pr-1' : 'pr-4'}`}>
        {isNote(entry) && (
          <ProseSetting
            label="Change the note"
            className="my-2 w-full"
            value={headline}
            onCommit={(text) => text && store.play(rewriteNote(entry.id, text))}
          />
        )}
        <Slot name="lead" entry={entry} />
        <Lines entry={entry} lines={isWhole ? lines : lines.slice(0, AT_ONCE)} />
        <Slot name="body" entry={entry} />
      </div>
      <EntryActions entry={entry} display={display} />
    </>
  );
}

function SelectedPage({ selected }: { selected: ResultSelection }): ReactNode {
  const Page = useFeatures()
    .map(({ pages }) => pages?.[selected.kind])
    .find(Boolean) as ComponentType<ResultSelection> | undefined;
  return Page && <Page {...selected} />;
}

/** Renders the result area. `children` are shown while there is nothing else to show. */
export function Result({ children }: { children: ReactNode }): ReactElement {
  const entry = useShownEntry();
  const selected = useSelector((state) => state.selected);
  const chosen = selectionOf('entry', selected)?.id;
  const page = selected?.kind === 'entry' ? undefined : selected;
  // In a small window the result lies below the panels, so scroll it into view.
  useEffect(() => {
    if (chosen) document.getElementById('result')?.scrollIntoView?.({ block: 'nearest' });
  }, [chosen]);
  return (
    <section
      id="result"
      tabIndex={-1}
      aria-label="Result"
      className="card @container flex min-w-0 flex-col overflow-hidden [grid-area:result] max-lg:max-h-[90dvh] max-lg:min-h-48 lg:contain-strict"
    >
      <PartBoundary key={entry?.id ?? JSON.stringify(page)} what="This entry">
        {page && <SelectedPage selected={page} />}
        {entry && <OpenEntry entry={entry} />}
        {!page && entry === null && children}
      </PartBoundary>
    </section>
  );
}
