#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

/** Browser storage belongs to an origin, so the port never drifts: the log would seem to vanish. */
const USUAL_PORT = 4747;

const HELP = `Usage: referee-screen [--port <number>]

Serves Referee Screen to this computer alone, at http://localhost:${USUAL_PORT}.

  --port <number>  Use another port. The browser keeps a separate log for each port.
  --help           Show this help.`;

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/** @returns {{ port: string, help?: boolean }} */
function readOptions() {
  try {
    return parseArgs({
      options: { port: { type: 'string', default: `${USUAL_PORT}` }, help: { type: 'boolean', short: 'h' } },
    }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n\n${HELP}`);
  }
}

/** @type {(port: number, host: string, folder: string) => Promise<void>} */
const listen = (port, host, folder) =>
  new Promise((resolve, reject) => {
    // In `dev` mode each request reads the disk, so a new build is served without a restart.
    createServer(sirv(folder, { dev: true, etag: true }))
      .on('error', reject)
      .listen(port, host, resolve);
  });

const options = readOptions();
if (options.help) {
  console.log(HELP);
  process.exit(0);
}
const port = Number(options.port);
if (!/^\d+$/.test(options.port) || port < 1 || port > 65535)
  fail(`--port takes a number from 1 to 65535, not “${options.port}”.`);

const folder = fileURLToPath(new URL('../dist', import.meta.url));
if (!existsSync(folder)) fail('The screen has not been built. Run “npm start”.');

// Browsers may reach “localhost” on either address. A computer without IPv6 needs only the first.
for (const host of ['127.0.0.1', '::1']) {
  await listen(port, host, folder).catch((/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code === 'EADDRINUSE') {
      fail(
        `Port ${port} is in use. If Referee Screen is already running, open http://localhost:${port}.\nOtherwise stop the other program: your log belongs to this port.`,
      );
    }
    if (host !== '::1') fail(`Cannot listen on port ${port}: ${error.message}`);
  });
}
if (port !== USUAL_PORT)
  console.warn(
    `Port ${port} has a log of its own, apart from the one at ${USUAL_PORT}. Back up and Restore carry it across.`,
  );
console.log(`Referee Screen is at http://localhost:${port} (Ctrl+C stops it).`);
