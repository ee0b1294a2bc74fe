import { byAge, type Entry } from '../game/core';

/** Holds the entries of one session or one campaign, and sorts them when they are asked for. */
export class EntryGroup {
  private readonly entries = new Map<string, Entry>();
  private sorted: Entry[] | undefined;
  /** All of the group's entries that were created at this time or later have been read from storage. */
  readSince = Infinity;

  get isWhole(): boolean {
    return this.readSince === -Infinity;
  }

  set(id: string, entry: Entry | undefined): void {
    if (entry) this.entries.set(id, entry);
    else this.entries.delete(id);
    this.sorted = undefined;
  }

  list(): Entry[] {
    return (this.sorted ??= [...this.entries.values()].sort(byAge));
  }

  /** Returns the entries that have been read without a gap and were created before a time, oldest first. */
  readBefore(time: number): Entry[] {
    const isWanted = ({ created }: Entry): boolean => created >= this.readSince && created < time;
    return this.sorted?.filter(isWanted) ?? [...this.entries.values()].filter(isWanted).sort(byAge);
  }
}
