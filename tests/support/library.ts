import { readFileSync } from 'node:fs';
import { loadLibrary } from '../../src/engine';

const read = (file) => JSON.parse(readFileSync(`public/tables/${file}`, 'utf8'));

export const files = read('index.json');
export const packs = files.map(read);
export const library = loadLibrary(packs);
