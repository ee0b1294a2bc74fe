import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream/promises';
import sirv from 'sirv';
import { DataFolder } from './data-folder';
import { codeOf } from './files';
import { refuseOtherSites, refuseStrangers } from './guards';
import { Refusal, refusalFor } from './refusal';
import { DISK_ROUTES } from './routes';

export interface ServerOptions {
  /** With 0, the system picks a port. */
  port: number;
  /** These are the folder of the built page, and the folder that keeps the data. */
  site: string;
  data: string;
  /** Is given what the user should be told in the terminal. */
  report: (message: string) => void;
}

export interface RunningServer {
  port: number;
  /** Resolves once the data folder has been checked and tidied. Requests are answered before that. */
  tidied: Promise<void>;
  close: () => Promise<void>;
}

const HEADERS = {
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};

type Handler = (request: IncomingMessage, response: ServerResponse) => void;

function pageHandler(site: string): Handler {
  // In `dev` mode each request reads the disk, so a new build is served without a restart.
  const serve = sirv(site, { dev: true, etag: true });
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      throw new Refusal(405, 'The page can only be read.');
    // The files are small, so they are always sent whole. sirv throws on a range such as 5-2.
    delete request.headers.range;
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    serve(request, response);
  };
}

function refuse(response: ServerResponse, error: unknown): void {
  if (response.headersSent) return void response.destroy();
  const { status, message } = refusalFor(error);
  response
    .writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', Connection: 'close' })
    .end(message);
}

function handlerFor(site: string, data: DataFolder): Handler {
  const servePage = pageHandler(site);
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeaders(new Headers(HEADERS));
    refuseStrangers(request);
    const [path, query] = (request.url ?? '').split('?');
    const route = DISK_ROUTES.get(`${request.method} ${path}`);
    if (!route) return servePage(request, response);
    refuseOtherSites(request);
    const body = await route(data, new URLSearchParams(query), request);
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    await pipeline(body, response);
  }
  return (request, response) =>
    void answer(request, response).catch((error: unknown) => refuse(response, error));
}

async function listen(handler: Handler, port: number, host: string): Promise<Server> {
  const server = createServer(handler).listen(port, host);
  await once(server, 'listening');
  return server;
}

const stop = (server: Server): Promise<unknown> =>
  new Promise((resolve) => server.close(resolve).closeAllConnections());

/** Serves the page and its data folder to this computer alone. It rejects if it cannot have the port. */
export async function startServer({
  port: wanted,
  site,
  data: path,
  report,
}: ServerOptions): Promise<RunningServer> {
  const data = new DataFolder(path, report);
  const handler = handlerFor(site, data);
  const first = await listen(handler, wanted, '127.0.0.1');
  const { port } = first.address() as AddressInfo;
  // Browsers may reach “localhost” on either address. A computer without IPv6 needs only the first.
  const second = await listen(handler, port, '::1').catch(async (error: unknown) => {
    if (codeOf(error) !== 'EADDRINUSE') return undefined;
    await stop(first);
    throw error;
  });
  return {
    port,
    tidied: data.tidy(),
    async close() {
      await Promise.all([stop(first), second && stop(second), data.close()]);
    },
  };
}
