import { loadLibrary, type Library } from '../engine/library';

async function fetchJson(file: string): Promise<unknown> {
  try {
    const response = await fetch(`tables/${file}`, { cache: 'no-cache' });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await response.json();
  } catch (cause) {
    throw new Error(`tables/${file} is missing or is not JSON: ${(cause as Error).message}.`, { cause });
  }
}

/** Fetches the table packs that ship with the app. It rejects, naming the file, if one cannot be used. */
export async function fetchShipped(): Promise<Library> {
  const files = await fetchJson('index.json');
  if (!Array.isArray(files)) throw new Error('tables/index.json must be a list of file names.');
  const packs = await Promise.all(files.map((file) => fetchJson(String(file))));
  return loadLibrary(
    packs,
    files.map((file) => `tables/${String(file)}`),
  );
}
