import { isLazy } from '../../game/core';
import type { DiskClient } from './client';
import type { DiskChange, Position } from './protocol';

/** A save is cut into requests of about this many characters. An ordinary move is a few thousand. */
const REQUEST_SIZE = 8_000_000;

/** Sends changes as saves that follow on from a position, and returns the position after them. */
export async function send(
  client: DiskClient,
  changes: AsyncIterable<DiskChange>,
  from: Position,
): Promise<Position> {
  let [position, lines, size] = [from, [] as string[], 0];
  for await (const change of changes) {
    // The stores that say what a campaign is come last, and always travel together.
    if (size > REQUEST_SIZE && isLazy(change.store)) {
      position = await client.save(position, lines);
      [lines, size] = [[], 0];
    }
    const line = JSON.stringify(change);
    lines.push(line);
    size += line.length;
  }
  return lines.length > 0 ? client.save(position, lines) : position;
}
