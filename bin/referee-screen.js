#!/usr/bin/env node
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';

/** The port never drifts, because a bookmark, the offline copy and an installed app all belong to it. */
const USUAL_PORT = 4747;
const USUAL_DATA = envPaths('referee-screen', { suffix: '' }).data;

const HELP = `Usage: referee-screen [--port <number>] [--data <folder>]

Serves Referee Screen to this computer alone, at http://localhost:${USUAL_PORT}, and keeps its data on disk.

  --port <number>  Use another port.
  --data <folder>  Keep the data in this folder, and not in ${USUAL_DATA}.
  --help           Show this help.`;

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/** @returns {{ port: string, data: string, help?: boolean }} */
function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: `${USUAL_PORT}` },
        data: { type: 'string', default: USUAL_DATA },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n\n${HELP}`);
  }
}

const options = readOptions();
if (options.help) {
  console.log(HELP);
  process.exit(0);
}
const port = Number(options.port);
if (!/^\d+$/.test(options.port) || port < 1 || port > 65535)
  fail(`--port takes a number from 1 to 65535, not “${options.port}”.`);
const data = resolve(options.data);
if (options.data.trim() === '' || (existsSync(data) && !statSync(data).isDirectory()))
  fail(`--data takes a folder, not “${options.data}”.`);

const site = fileURLToPath(new URL('../dist', import.meta.url));
const server = new URL('../dist-server/server.js', import.meta.url);
if (!existsSync(site) || !existsSync(server)) fail('The screen has not been built. Run “npm start”.');

/** @type {typeof import('../src/server/server')} */
const { startServer } = await import(server.href);
await startServer({ port, site, data, report: console.warn }).catch(
  (/** @type {NodeJS.ErrnoException} */ error) =>
    fail(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is in use. If Referee Screen is already running, open http://localhost:${port}.\nOtherwise stop the other program, or choose another port with --port.`
        : `Cannot listen on port ${port}: ${error.message}`,
    ),
);
console.log(`Referee Screen is at http://localhost:${port} (Ctrl+C stops it).\nIts data is kept in ${data}`);
