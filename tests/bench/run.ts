import { cpus } from 'node:os';
import { benchBrowser } from './browser';
import { benchEngine } from './engine';

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
benchEngine();
await benchBrowser();
process.exit();
