import { FORMAT } from '../../game/core';
import type { SaveFile } from '../backup-writer';
import type { CopyName, CopyReason } from './copy-names';
import { ROUTES, type DatedCopy, type DiskChange, type DiskStatus, type Position } from './protocol';

/** The folder has changed since the position that a request was made from. */
export class Outdated extends Error {}

/** The folder never had the save that was asked about, as happens when an older or another copy replaces it. */
export class UnknownSave extends Error {}

/** The server did not answer. */
export class Away extends Error {}

/** A server that has not answered after this many milliseconds is taken to be away. */
const PATIENCE = { status: 4000, save: 10_000, transfer: 10 * 60 * 1000 };

type Query = Record<string, string | number | undefined>;

/** Yields the lines of an answer as they arrive, since a campaign can be longer than a string may be. */
async function* linesOf({ body }: Response): AsyncGenerator<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ''; reader;) {
    const { value } = await reader.read().catch((cause: unknown) => {
      throw new Away('The answer was cut off.', { cause });
    });
    if (value === undefined) return;
    const lines = value.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    yield* lines;
  }
}

/** Makes the requests that the server's data folder answers. */
export class DiskClient {
  private readonly page: string;

  /** `page` is the page's own address, which the requests are relative to. */
  constructor(page: string) {
    this.page = page;
  }

  /** Returns undefined on a static host. */
  async status(): Promise<DiskStatus | undefined> {
    const response = await this.fetch(ROUTES.status, {}, { signal: AbortSignal.timeout(PATIENCE.status) });
    if (response.status === 404) return undefined;
    return ((await (await checked(response)).json()) as DiskStatus | null) ?? undefined;
  }

  /** Yields each record that was written or erased after `since`, as it stands at `until`. */
  async *changes(since: number, until: Position): AsyncGenerator<DiskChange> {
    const response = await checked(await this.fetch(ROUTES.changes, { since, ...place(until) }));
    for await (const line of linesOf(response)) yield JSON.parse(line) as DiskChange;
  }

  /** Adds one save, which is a change on each line, and returns the folder's new position. */
  async save(after: Position, lines: string[]): Promise<Position> {
    const body = lines.join('\n');
    const response = await this.post(ROUTES.changes, place(after), body, PATIENCE.save + body.length / 1000);
    return (await response.json()) as Position;
  }

  /** Has the server make a dated copy of what it holds now. */
  async makeCopy(reason: CopyReason): Promise<void> {
    await this.post(ROUTES.copies, { reason }, '');
  }

  async copies(): Promise<DatedCopy[]> {
    return (await (await checked(await this.fetch(ROUTES.copies, {}))).json()) as DatedCopy[];
  }

  async copy({ made, part }: CopyName): Promise<Blob> {
    return (await checked(await this.fetch(ROUTES.copies, { made, part }))).blob();
  }

  /** Returns a function that keeps a backup of the browser's data among the dated copies. */
  saveCopy(reason: CopyReason): SaveFile {
    return async (file, { made, part }) =>
      void (await this.post(ROUTES.copies, { made, reason, part }, file));
  }

  private async post(
    route: string,
    query: Query,
    body: BodyInit,
    patience = PATIENCE.transfer,
  ): Promise<Response> {
    const headers = { 'Content-Type': 'application/json' };
    return checked(
      await this.fetch(route, query, {
        method: 'POST',
        headers,
        body,
        signal: AbortSignal.timeout(Math.ceil(patience)),
      }),
    );
  }

  private fetch(route: string, query: Query, init?: RequestInit): Promise<Response> {
    const url = new URL(route, this.page);
    for (const [name, value] of Object.entries({ ...query, format: FORMAT }))
      if (value !== undefined) url.searchParams.set(name, String(value));
    return fetch(url, { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE.transfer), ...init }).catch(
      (cause: unknown) => {
        throw new Away('The server does not answer.', { cause });
      },
    );
  }
}

const place = ({ folder, save }: Position): Query => ({ folder, save });

async function checked(response: Response): Promise<Response> {
  if (response.ok) return response;
  if (response.status === 410) throw new UnknownSave();
  throw response.status === 409 ? new Outdated() : new Error(await response.text());
}
