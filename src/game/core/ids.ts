import { v5 } from 'uuid';

const NAMESPACE = '6f1c1d0e-8a2a-4c1c-9d6e-7265666572ee';

/** Returns JSON with sorted keys, so that equal values always give the same text. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  ) ?? '';

/** Derives an id from content, so that two machines compute the same one. */
export const idFrom = (...content: unknown[]): string => v5(canonical(content), NAMESPACE);
