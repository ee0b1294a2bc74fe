import { Library, loadLibrary } from '../engine/library';
import type { Pack } from '../engine/packs';

/**
 * The build supplies the hashes of the table files that it has checked, with the index first and then the packs
 * in their order. It is null under the dev server, and if the build found a fault in them.
 */
declare const CHECKED_TABLES: { file: string; integrity: string }[] | null;

/** If a hash is given as `integrity`, the browser refuses a file that does not match it. */
async function fetchJson(file: string, integrity?: string): Promise<unknown> {
  try {
    const response = await fetch(`tables/${file}`, { cache: 'no-cache', integrity });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.json();
  } catch (cause) {
    throw new Error(`tables/${file} is missing or is not JSON: ${(cause as Error).message}.`, { cause });
  }
}

async function fetchAndCheck(): Promise<Library> {
  const files = await fetchJson('index.json');
  if (!Array.isArray(files)) throw new Error('tables/index.json must be a list of file names.');
  const packs = await Promise.all(files.map((file) => fetchJson(String(file))));
  return loadLibrary(
    packs,
    files.map((file) => `tables/${String(file)}`),
  );
}

/**
 * Fetches the table packs that ship with the app. It rejects, naming the file, if one cannot be used.
 * Checking them is slow, so it is done here only if they are not exactly the files that the build checked.
 */
export async function fetchShipped(): Promise<Library> {
  if (!CHECKED_TABLES) return fetchAndCheck();
  return Promise.all(CHECKED_TABLES.map(({ file, integrity }) => fetchJson(file, integrity))).then(
    ([, ...packs]) => new Library(packs as Pack[]),
    fetchAndCheck,
  );
}
