import { copiesAmong, copiesToThin, copyName } from '../../store/disk/copy-names';
import { messageOf, type State } from '../../store/state';
import type { Store } from '../../store/store';
import { offerRestore } from './backups';

// On a static host there is no server to keep the data. Some browsers can write backups to a folder instead.

declare module '../../store/state' {
  interface ScreenState {
    /** It is `stopped` until the referee allows the folder again, which a browser may require after a reload. */
    folderCopy: 'saving' | 'saved' | 'stopped';
  }
}

interface Choice {
  folder: FileSystemDirectoryHandle;
  at: number;
}

const PREF = 'copyFolder';
const HOUR = 60 * 60 * 1000;
const LEAST_DELAY = 2000;

export const canChooseFolder = (): boolean => 'showDirectoryPicker' in window;

export const chosenFolder = ({ prefs }: State): Choice | undefined => prefs.get(PREF) as Choice | undefined;

async function namesIn(folder: FileSystemDirectoryHandle): Promise<string[]> {
  const names: string[] = [];
  for await (const name of folder.keys()) names.push(name);
  return names;
}

/** Writes this hour's backup over the last. It never writes over a file from before the folder was chosen. */
async function write(store: Store, { folder, at }: Choice): Promise<void> {
  if ((await folder.queryPermission({ mode: 'readwrite' })) !== 'granted')
    throw new Error('It is not allowed.');
  await store.flush();
  const { records, storageWarning } = store.getState();
  if (storageWarning || records.list('campaigns').some(({ lostBefore }) => lostBefore !== undefined))
    throw new Error('The backup would not be whole.');
  const made = Math.max(at, Math.floor(Date.now() / HOUR) * HOUR);
  await store.backUp(async (file, { part }) => {
    const handle = await folder.getFileHandle(copyName({ made, part }), { create: true });
    // The browser puts the new file in place only when the stream closes.
    await file.stream().pipeTo(await handle.createWritable());
  });
  for (const name of copiesToThin(await namesIn(folder), Date.now())) await folder.removeEntry(name);
}

/** Keeps one page's records in the chosen folder. */
class FolderCopy {
  private readonly store: Store;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private changes = 0;
  /** Each backup is whole, so a long campaign is written less often, and takes a small share of the time. */
  private delay = LEAST_DELAY;

  constructor(store: Store) {
    this.store = store;
    store.onChange(() => this.noteChange());
  }

  noteChange(): void {
    const state = this.store.getState();
    if (!chosenFolder(state) || state.disk.standing !== 'none') return;
    this.changes++;
    if (state.screen.folderCopy !== 'stopped') this.store.setScreen({ folderCopy: 'saving' });
    this.timer ??= setTimeout(() => void this.save(), this.delay);
  }

  private async save(): Promise<void> {
    const [choice, changes, start] = [chosenFolder(this.store.getState()), this.changes, Date.now()];
    const hasSaved =
      choice &&
      (await write(this.store, choice).then(
        () => true,
        () => false,
      ));
    this.delay = Math.max(LEAST_DELAY, 20 * (Date.now() - start));
    this.timer = undefined;
    this.store.setScreen({ folderCopy: hasSaved ? 'saved' : 'stopped' });
    if (this.changes !== changes) this.noteChange();
  }
}

const copies = new WeakMap<Store, FolderCopy>();

/** Starts keeping the copy, if a folder has been chosen or once one is. */
export function keepFolderCopy(store: Store): void {
  if (!copies.has(store)) copies.set(store, new FolderCopy(store));
  copies.get(store)?.noteChange();
}

/** Asks for a folder. If it holds a copy already, as it does after the browser has lost its data, that is offered. */
export async function chooseFolder(store: Store): Promise<void> {
  try {
    const folder = await showDirectoryPicker({ id: 'referee-screen', mode: 'readwrite' });
    const [newest] = copiesAmong(await namesIn(folder));
    store.setPref(PREF, { folder, at: Date.now() } satisfies Choice);
    store.setScreen({ folderCopy: 'saving' });
    keepFolderCopy(store);
    if (newest) await offerRestore(store, await (await folder.getFileHandle(newest.name)).getFile());
  } catch (error) {
    if ((error as Error).name !== 'AbortError') store.tell(`That folder cannot be used: ${messageOf(error)}`);
  }
}

/** Asks the browser for leave to write to the chosen folder again, and says why if writing still fails. */
export async function resumeFolderCopy(store: Store): Promise<void> {
  const choice = chosenFolder(store.getState());
  if (!choice) return;
  try {
    await choice.folder.requestPermission({ mode: 'readwrite' });
    await write(store, choice);
    store.setScreen({ folderCopy: 'saved' });
  } catch (error) {
    store.tell(`The copy in “${choice.folder.name}” could not be written. ${messageOf(error)}`);
  }
}
