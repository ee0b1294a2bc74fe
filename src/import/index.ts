export { writeCsv } from './export/csv';
export { writeMarkdown } from './export/markdown';
export { writePack } from './export/pack';
export { readFiles, readTables } from './read';
