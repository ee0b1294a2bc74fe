import type { IncomingMessage } from 'node:http';
import { Refusal } from './refusal';

const OWN_NAMES = ['localhost', '127.0.0.1', '[::1]'];

/**
 * Refuses a request that another site has made. Checking the Host stops a site whose name has been pointed
 * at this computer, and checking the Origin stops any other page's scripts and forms.
 */
export function refuseStrangers({ headers, socket }: IncomingMessage): void {
  const hosts = OWN_NAMES.map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  const host = headers.host?.toLowerCase() ?? '';
  if (!hosts.includes(host)) throw new Refusal(403, `Referee Screen answers only at http://${hosts[0]}.`);
  if (headers.origin !== undefined && headers.origin !== `http://${host}`)
    throw new Refusal(403, 'Referee Screen answers only its own page.');
}

/** Refuses what a browser says that another site asked for. A link from elsewhere may open only the page. */
export function refuseOtherSites({ headers }: IncomingMessage): void {
  if (!['same-origin', 'none'].includes(String(headers['sec-fetch-site'] ?? 'none')))
    throw new Refusal(403, 'The data is only for Referee Screen’s own page.');
}

/** Yields a request's body, and refuses it as soon as it is known to be longer than `most` bytes. */
export async function* bodyOf(request: IncomingMessage, most: number): AsyncGenerator<Buffer> {
  const refusal = new Refusal(413, `The server takes at most ${most / 2 ** 20} MB in one request.`);
  if (request.headers['content-type'] !== 'application/json')
    throw new Refusal(415, 'The server takes only JSON.');
  if (Number(request.headers['content-length']) > most) throw refusal;
  let length = 0;
  for await (const piece of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    length += piece.length;
    if (length > most) throw refusal;
    yield piece;
  }
}
