import { createReadStream } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import * as z from 'zod/mini';
import { FORMAT, isTooDeep } from '../game/core';
import { MOST_BYTES } from '../store/backup-writer';
import { COPY_REASONS } from '../store/disk/copy-names';
import { MOST_REQUEST_BYTES, ROUTES, type DiskChange } from '../store/disk/protocol';
import type { DataFolder } from './data-folder';
import { bodyOf } from './guards';
import { inPieces, parseChange, splitLines } from './journal-file';
import { Refusal } from './refusal';

/** Is the body of an answer, in pieces. */
type Answer = Iterable<string | Buffer> | AsyncIterable<Buffer>;

type Route = (data: DataFolder, query: URLSearchParams, request: IncomingMessage) => Promise<Answer>;

const number = z.pipe(z.string().check(z.regex(/^\d{1,14}$/)), z.transform(Number));
const reason = z.enum(COPY_REASONS);
const position = { folder: z.string(), save: number };
const part = z.optional(number);

function read<Shape extends z.core.$ZodShape>(
  query: URLSearchParams,
  shape: Shape,
): z.infer<z.ZodMiniObject<Shape>> {
  const { data, error } = z.object(shape).safeParse(Object.fromEntries(query));
  if (error)
    throw new Refusal(400, `The request’s “${error.issues[0]?.path.join('.')}” is missing or wrong.`);
  return data;
}

/** Records pass only between a page and a server of the same format. */
function refuseOtherFormats(query: URLSearchParams): void {
  if (read(query, { format: number }).format !== FORMAT)
    throw new Refusal(
      400,
      'This page and the server are different versions. Restart the server, and update the page.',
    );
}

async function changesIn(request: IncomingMessage): Promise<DiskChange[]> {
  const lines = splitLines(await buffer(bodyOf(request, MOST_REQUEST_BYTES)));
  if (lines.length === 0) throw new Refusal(400, 'The request has no changes.');

  return lines.map((line, index) => {
    const change = parseChange(line);
    if (!change || isTooDeep(change.record))
      throw new Refusal(400, `Line ${index + 1} is not a change to a record.`);
    return change;
  });
}

const json = (value: unknown): Answer => [JSON.stringify(value)];

/** Maps a method and a path to what answers it. No request names a file. */
export const DISK_ROUTES = new Map<string, Route>(
  Object.entries({
    [`GET /${ROUTES.status}`]: async (data) => json(await data.status()),

    [`GET /${ROUTES.changes}`]: async (data, query) => {
      refuseOtherFormats(query);
      const { since, ...until } = read(query, { since: number, ...position });
      return inPieces(await data.changes(since, until));
    },

    [`POST /${ROUTES.changes}`]: async (data, query, request) => {
      refuseOtherFormats(query);
      return json(await data.save(read(query, position), await changesIn(request)));
    },

    [`GET /${ROUTES.copies}`]: async ({ copies }, query) => {
      if (!query.has('made')) return json(await copies.list());
      const path = await copies.find(read(query, { made: number, part }));
      if (!path) throw new Refusal(404, 'That copy is no longer there.');
      return createReadStream(path);
    },

    [`POST /${ROUTES.copies}`]: async (data, query, request) => {
      if (!query.has('made')) return data.makeCopy(read(query, { reason }).reason).then(() => json(null));
      const name = read(query, { made: number, reason, part });
      if (name.made > Date.now()) throw new Refusal(400, 'A copy cannot be dated in the future.');
      await data.copies.keep(name, bodyOf(request, MOST_BYTES));
      return json(null);
    },
  } satisfies Record<string, Route>),
);
