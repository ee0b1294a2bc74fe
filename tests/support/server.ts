import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startServer } from '../../src/server/server';

/** A server on a port that the system picks, with a data folder of its own unless it is given another's. */
export class TestServer {
  said = [];
  port = 0;

  static async start({ site = 'dist', data = undefined } = {}) {
    const server = new TestServer();
    server.site = fileURLToPath(new URL(`../../${site}`, import.meta.url));
    server.temporary = data ? undefined : await mkdtemp(join(tmpdir(), 'referee-screen-test-'));
    server.data = data ?? join(server.temporary, 'data');
    await server.resume();
    return server;
  }

  get url() {
    return `http://localhost:${this.port}/`;
  }

  async resume() {
    const { port, site, data } = this;
    this.running = await startServer({ port, site, data, report: (text) => this.said.push(text) });
    this.port = this.running.port;
    await this.running.tidied;
  }

  async stop() {
    await this.running?.close();
    this.running = undefined;
  }

  /** Gives the paths of the files in one of the data folder's folders, in the order of their names. */
  async files(folder) {
    const names = await readdir(join(this.data, folder)).catch(() => []);
    return names.sort().map((name) => join(this.data, folder, name));
  }

  async remove() {
    await this.stop();
    if (this.temporary) await rm(this.temporary, { recursive: true, force: true, maxRetries: 3 });
  }
}
