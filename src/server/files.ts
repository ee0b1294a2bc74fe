import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { lock } from 'proper-lockfile';

const UNFINISHED = '.unfinished';
const HOUR = 60 * 60 * 1000;

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Makes a folder, and any above it, that only the user can open. */
export const makeFolder = (path: string): Promise<unknown> => mkdir(path, { recursive: true, mode: 0o700 });

/** Lists a folder. One that does not exist is empty. */
export const namesIn = (folder: string): Promise<string[]> =>
  readdir(folder).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return [];
    throw error;
  });

/** Writes a file that only the user can read. It appears whole, and on the disk itself, or not at all. */
export async function writeAtomically(path: string, content: Parameters<typeof writeFile>[1]): Promise<void> {
  const folder = dirname(path);
  const unfinished = join(folder, randomUUID() + UNFINISHED);
  await makeFolder(folder);
  try {
    await writeFile(unfinished, content, { mode: 0o600, flush: true });
    await rename(unfinished, path);
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => undefined);
    throw error;
  }
  // This makes the new name survive a power cut. Windows cannot flush a folder, and has no need to.
  await open(folder)
    .then((handle) => handle.sync().finally(() => handle.close()))
    .catch(() => undefined);
}

/** Removes what a server that was killed left half written. A newer file may be another server's. */
export async function removeUnfinished(folder: string): Promise<void> {
  for (const name of await namesIn(folder)) {
    const path = join(folder, name);
    if (name.endsWith(UNFINISHED) && Date.now() - (await stat(path)).mtimeMs > HOUR) await rm(path);
  }
}

/** The lock of a server that was killed is taken over once it has not been renewed for this long. */
const STALE = 4000;

/** Runs `work` while no other request or process is changing the folder. */
export async function withLock<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  await makeFolder(folder);
  const options = { lockfilePath: join(folder, 'lock'), stale: STALE, onCompromised: () => undefined };
  for (;;) {
    const release = await lock(folder, options).catch((error: unknown) => {
      if (codeOf(error) !== 'ELOCKED') throw error;
    });
    if (release) return work().finally(() => release().catch(() => undefined));
    await pause(25);
  }
}
