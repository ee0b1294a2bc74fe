import { randomUUID } from 'node:crypto';
import { readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { FORMAT } from '../game/core';
import { keyText, type DiskChange, type Position } from '../store/disk/protocol';
import { codeOf, makeFolder, namesIn, withLock, writeAtomically } from './files';
import {
  fileContent,
  latestOf,
  lineOf,
  readContent,
  salvageLines,
  type Content,
  type Line,
} from './journal-file';
import { outdated, Refusal } from './refusal';

// Each save is a file named "<its number>-after-<the number before>.jsonl", which is never changed. A file
// that comes after 0 holds every record, and replaces all the files before it.

interface SaveFile {
  name: string;
  save: number;
  after: number;
}

/** The journal has lost something, or has not been set up yet. */
export class NeedsRepair extends Error {}

const ABOUT = 'about.json';

const nameOf = (save: number, after: number): string => `${save}-after-${after}.jsonl`;

/** Returns the journal's files, oldest first. Of two that end at one save, the one that holds more is last. */
const filesAmong = (names: string[]): SaveFile[] =>
  names
    .flatMap((name) => {
      const [, save, after] = /^(\d+)-after-(\d+)\.jsonl$/.exec(name) ?? [];
      return Number(save) > Number(after) ? { name, save: Number(save), after: Number(after) } : [];
    })
    .sort((a, b) => a.save - b.save || b.after - a.after);

/** Returns the files that lead from nothing to the newest save. One that is missing leaves `gap` unreached. */
function chainOf(files: SaveFile[]): { chain: SaveFile[]; gap?: number } {
  const bySave = new Map(files.map((file) => [file.save, file]));
  const chain: SaveFile[] = [];
  for (let save = files.at(-1)?.save ?? 0; save > 0;) {
    const file = bySave.get(save);
    if (!file) return { chain: chain.reverse(), gap: save };
    chain.push(file);
    save = file.after;
  }
  return { chain: chain.reverse() };
}

/** Keeps the records as a list of saves. Any number of processes may use one folder. */
export class Journal {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** Throws `NeedsRepair` if the folder is new, or if a file is missing. */
  async position(): Promise<Position & { chain: SaveFile[] }> {
    const folder = await this.readId();
    const { chain, gap } = chainOf(filesAmong(await namesIn(this.folder)));
    if (folder === undefined || gap) throw new NeedsRepair();
    return { folder, save: chain.at(-1)?.save ?? 0, chain };
  }

  /** Returns each record that was written or erased after `since`, as it stands at the position returned. */
  async read(since = 0): Promise<Content & { position: Position }> {
    const { chain, ...position } = await this.position();
    const files: Content[] = [];
    for (const { name } of chain.filter(({ save }) => save > since)) {
      const content = await this.contentOf(name);
      // Another process has compacted the journal in the meantime.
      if (!content) return this.read(since);
      const file = readContent(content);
      if (!file) throw new NeedsRepair();
      files.push(file);
    }
    const saves = files.flatMap((file) => file.saves);
    if (since > 0 && !saves.includes(since) && !chain.some(({ save }) => save === since))
      throw new Refusal(410, 'The data folder has never had that save.');
    const lines = files.flatMap((file) => file.lines).filter(({ save }) => save > since);
    return { position, saves, lines: latestOf(lines) };
  }

  /** Adds a save, provided that the journal is still at `after`. */
  append(after: Position, changes: DiskChange[]): Promise<Position> {
    return withLock(this.folder, async () => {
      const { folder, save: last } = await this.position();
      if (folder !== after.folder || last !== after.save) throw outdated();
      const save = Math.max(Date.now(), last + 1);
      await this.write(save, last, { saves: [save], lines: changes.map((change) => lineOf(change, save)) });
      return { folder, save };
    });
  }

  /** Replaces the files up to a position with one file of all that they hold. */
  async compact({ folder, save }: Position, content: Content): Promise<void> {
    const name = nameOf(save, 0);
    if (save === 0 || (await this.readId()) !== folder) return;
    if (!(await namesIn(this.folder)).includes(name)) await this.write(save, 0, content);
    await withLock(this.folder, () => this.removeUpTo(save));
  }

  /**
   * Moves damaged files to `aside`, and rebuilds the journal from all that can be read and from `lastCopy`. It
   * then has a new id, so every browser sends what is missing. A new folder is set up in the same way.
   */
  repair(aside: string, lastCopy: () => Promise<Line[]>): Promise<void> {
    return withLock(this.folder, async () => {
      const files = filesAmong(await namesIn(this.folder));
      const { chain, gap } = chainOf(files);
      const [read, damaged]: [Line[][], string[]] = [[], []];
      for (const { name } of gap ? files : chain) {
        const content = (await this.contentOf(name)) ?? Buffer.alloc(0);
        const lines = readContent(content)?.lines;
        if (!lines) damaged.push(name);
        read.push(lines ?? salvageLines(content));
      }
      const [hasLost, hasId] = [gap || damaged.length > 0, (await this.readId()) !== undefined];
      if (!hasLost && hasId) return;
      const setAside = async (name: string, to = name): Promise<void> => {
        await makeFolder(aside);
        await rename(join(this.folder, name), join(aside, to));
      };
      if (!hasId && (await this.contentOf(ABOUT))) await setAside(ABOUT, `${Date.now()}-${ABOUT}`);
      await writeAtomically(join(this.folder, ABOUT), JSON.stringify({ id: randomUUID(), format: FORMAT }));
      if (!hasLost) return;

      const lines = withCopy(latestOf(read.flat()), await lastCopy());
      const save = Math.max(Date.now(), (files.at(-1)?.save ?? 0) + 1);
      await this.write(save, 0, { saves: [save], lines });
      for (const name of damaged) await setAside(name);
      if (gap)
        await writeAtomically(
          join(aside, `${gap}-was-missing.txt`),
          `The file of save ${gap} was missing.\n`,
        );
      await this.removeUpTo(save);
    });
  }

  private write(save: number, after: number, content: Content): Promise<void> {
    return writeAtomically(join(this.folder, nameOf(save, after)), fileContent(content));
  }

  /** Removes the files that a complete file of this save has replaced. */
  private async removeUpTo(save: number): Promise<void> {
    for (const file of filesAmong(await namesIn(this.folder)))
      if (file.save <= save && file.name !== nameOf(save, 0))
        await rm(join(this.folder, file.name), { force: true });
  }

  private contentOf(name: string): Promise<Buffer | undefined> {
    return readFile(join(this.folder, name)).catch((error: unknown) => {
      if (codeOf(error) !== 'ENOENT') throw error;
      return undefined;
    });
  }

  private async readId(): Promise<string | undefined> {
    const { id, format } = parseAbout(await this.contentOf(ABOUT));
    if (typeof format === 'number' && format > FORMAT)
      throw new Refusal(
        400,
        'The data folder is from a newer version of Referee Screen, and is left untouched.',
      );
    return typeof id === 'string' ? id : undefined;
  }
}

function parseAbout(content: Buffer | undefined): { id?: unknown; format?: unknown } {
  try {
    return Object(JSON.parse(String(content))) as object;
  } catch {
    return {};
  }
}

/** Adds the records of a dated copy that the journal has lost, or has only in an older version. */
function withCopy(lines: Line[], copy: Line[]): Line[] {
  const known = new Map(lines.map((line) => [keyText(line), line]));
  const isNeeded = (line: Line): boolean => {
    const own = known.get(keyText(line));
    return !own || (!own.isErased && own.save < line.save);
  };
  return latestOf([...lines, ...copy.filter(isNeeded)]);
}
