import { createHash } from 'node:crypto';
import { keyText, STORE_ORDER, type DiskChange } from '../store/disk/protocol';

// A journal file's first line lists the saves that it holds. Then it has one change on each line, and last a
// line with the checksum of all those before it.

/** Holds one change as its bytes, so that a large record is passed on without being parsed. */
export interface Line extends Required<Omit<DiskChange, 'record'>> {
  isErased: boolean;
  /** These include the line end. */
  bytes: Buffer;
}

const RECORD = ',"record":';

export const lineOf = ({ store, id, record }: DiskChange, save: number): Line => ({
  ...{ store, id, save },
  isErased: record === undefined,
  bytes: Buffer.from(`${JSON.stringify({ store, id, save, record })}\n`),
});

export const recordOf = ({ bytes }: Line): { id: string } =>
  (JSON.parse(bytes.toString()) as { record: { id: string } }).record;

/** Returns a line of text as a change, or undefined if it is none. */
export function parseChange(text: Buffer): DiskChange | undefined {
  try {
    const change = JSON.parse(text.toString()) as DiskChange;
    const { store, id, record = { id } } = change;
    const isSound = STORE_ORDER.includes(store) && typeof id === 'string' && (record as DiskChange).id === id;
    return isSound ? change : undefined;
  } catch {
    return undefined;
  }
}

export function splitLines(content: Buffer): Buffer[] {
  const lines: Buffer[] = [];
  for (let start = 0; start < content.length;) {
    const end = content.indexOf('\n', start) + 1 || content.length;
    lines.push(content.subarray(start, (start = end)));
  }
  return lines;
}

const checksumOf = (lines: Buffer[]): Buffer =>
  Buffer.from(
    `{"sha256":"${lines.reduce((hash, line) => hash.update(line), createHash('sha256')).digest('hex')}"}\n`,
  );

/** Yields lines a few hundred at a time, since writing each by itself is slow. */
export function* inPieces(lines: Line[]): Generator<Buffer> {
  for (let start = 0; start < lines.length; start += 200)
    yield Buffer.concat(lines.slice(start, start + 200).map(({ bytes }) => bytes));
}

export interface Content {
  saves: number[];
  lines: Line[];
}

export function* fileContent({ saves, lines }: Content): Generator<Buffer> {
  const first = Buffer.from(`${JSON.stringify({ saves })}\n`);
  yield first;
  yield* inPieces(lines);
  yield checksumOf([first, ...lines.map(({ bytes }) => bytes)]);
}

/** Returns what a file holds, or undefined if the file is not as it was written. */
export function readContent(file: Buffer): Content | undefined {
  const all = splitLines(file);
  if (!all.pop()?.equals(checksumOf(all))) return undefined;
  const { saves } = JSON.parse(String(all.shift())) as Content;
  const lines = all.map((bytes) => {
    const end = bytes.indexOf(RECORD);
    const head = end < 0 ? bytes.toString() : `${bytes.toString('utf8', 0, end)}}`;
    return { ...(JSON.parse(head) as Line), isErased: end < 0, bytes };
  });
  return { saves, lines };
}

/**
 * Returns the lines of a damaged file that can still be read. If all can be read and none is missing, then one has
 * been altered and there is no telling which, so only the erasures are kept.
 */
export function salvageLines(file: Buffer): Line[] {
  const all = splitLines(file);
  const lines = all.flatMap((text) => {
    const change = parseChange(text);
    return typeof change?.save === 'number' ? lineOf(change, change.save) : [];
  });
  const isAltered = lines.length === all.length - 2 && /^\{"sha256":"\w+"\}\n$/.test(String(all.at(-1)));
  return isAltered ? lines.filter(({ isErased }) => isErased) : lines;
}

/** Returns the last line for each record. */
export const latestOf = (lines: Line[]): Line[] => [
  ...new Map(lines.map((line) => [keyText(line), line])).values(),
];
