import { v5 } from 'uuid';

const NAMESPACE = '6f1c1d0e-8a2a-4c1c-9d6e-7265666572ee';

/** JSON whose text does not depend on the order in which fields were written. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  ) ?? '';

/** An id that follows from content, so that two machines agree on it. */
export const idFrom = (...content: unknown[]): string => v5(canonical(content), NAMESPACE);
