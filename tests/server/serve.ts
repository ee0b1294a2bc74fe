// Run as a process of its own, so that a test can kill it. It prints its port.
import { startServer } from '../../src/server/server';

const { port } = await startServer({ port: 0, site: 'public', data: process.argv[2], report: console.error });
console.log(port);
