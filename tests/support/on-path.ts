import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first program on PATH that has one of these names. */
export const onPath = (...names: string[]) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((file) => existsSync(file));
