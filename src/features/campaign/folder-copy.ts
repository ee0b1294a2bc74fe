import { copiesAmong, copiesToThin, copyName } from '../../store/disk/copy-names';
import { hasNoPlay, messageOf, type State } from '../../store/state';
import type { Store } from '../../store/store';
import { offerRestore } from './backups';

// On a static host there is no server to keep the data. Some browsers can write backups to a folder instead.

declare module '../../store/state' {
  interface ScreenState {
    /** It is `stopped` until the referee allows the folder again, which a browser may require after a reload. */
    folderCopy: 'saving' | 'saved' | 'stopped';
  }
}

const PREF = 'copyFolder';
const HOUR = 60 * 60 * 1000;
const LEAST_DELAY = 2000;

export const canChooseFolder = (): boolean => 'showDirectoryPicker' in window;

export const chosenFolder = ({ prefs }: State): FileSystemDirectoryHandle | undefined =>
  prefs.get(PREF) as FileSystemDirectoryHandle | undefined;

async function namesIn(folder: FileSystemDirectoryHandle): Promise<string[]> {
  const names: string[] = [];
  for await (const name of folder.keys()) names.push(name);
  return names;
}

/** Returns the files of the copy whose time is `made`. A large copy has several. */
function filesOf(
  folder: FileSystemDirectoryHandle,
  copies: { name: string; made: number }[],
  made?: number,
): Promise<File[]> {
  const parts = copies.filter((copy) => copy.made === made);
  return Promise.all(parts.map(async ({ name }) => (await folder.getFileHandle(name)).getFile()));
}

/** Removes the copies that later ones have made needless. One that is larger than the newest may hold more, and stays. */
async function thin(folder: FileSystemDirectoryHandle): Promise<void> {
  const names = await namesIn(folder);
  const copies = copiesAmong(names);
  const sizeOf = async (made?: number): Promise<number> =>
    (await filesOf(folder, copies, made)).reduce((bytes, { size }) => bytes + size, 0);
  const [newest, hourBegan] = [copies[0]?.made ?? 0, Math.floor(Date.now() / HOUR) * HOUR];
  const old = new Set(copiesToThin(names, Date.now()));
  const spare = copies.filter(({ name, made }) => old.has(name) || (made >= hourBegan && made < newest));
  const [most, ...sizes] = await Promise.all([sizeOf(newest), ...spare.map(({ made }) => sizeOf(made))]);
  for (const [index, { name }] of spare.entries())
    if ((sizes[index] ?? 0) <= most) await folder.removeEntry(name);
}

/** Writes a backup as a new file. A first visit's empty campaign gets none, since it would hide the last good one. */
async function write(store: Store, folder: FileSystemDirectoryHandle): Promise<void> {
  if ((await folder.queryPermission({ mode: 'readwrite' })) !== 'granted')
    throw new Error('The browser has not allowed it.');
  const state = store.getState();
  if (hasNoPlay(state) && state.tables.size === 0) return;
  await store.backUp(async (file, { made, part }) => {
    const handle = await folder.getFileHandle(copyName({ made, part }), { create: true });
    await file.stream().pipeTo(await handle.createWritable());
  });
  // Another tab may be thinning too. Whatever is left goes next time.
  await thin(folder).catch(() => undefined);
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
    const [folder, changes, start] = [chosenFolder(this.store.getState()), this.changes, Date.now()];
    const hasSaved =
      folder &&
      (await write(this.store, folder).then(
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
    const copies = copiesAmong(await namesIn(folder));
    const files = await filesOf(folder, copies, copies[0]?.made);
    store.setPref(PREF, folder);
    store.setScreen({ folderCopy: 'saving' });
    keepFolderCopy(store);
    await offerRestore(store, files);
  } catch (error) {
    if ((error as Error).name !== 'AbortError') store.tell(`That folder cannot be used: ${messageOf(error)}`);
  }
}

/** Asks the browser for permission to write to the chosen folder again, and says why if writing still fails. */
export async function resumeFolderCopy(store: Store): Promise<void> {
  const folder = chosenFolder(store.getState());
  if (!folder) return;
  try {
    await folder.requestPermission({ mode: 'readwrite' });
    await write(store, folder);
    store.setScreen({ folderCopy: 'saved' });
  } catch (error) {
    store.tell(`The copy in “${folder.name}” could not be written. ${messageOf(error)}`);
  }
}
