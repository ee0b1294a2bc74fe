import { codeOf } from './files';

/** Ends a request with a status, and a sentence that the page can show. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export const outdated = (): Refusal =>
  new Refusal(409, 'The data folder has changed since it was last read.');

export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  switch (codeOf(error)) {
    case 'ENOSPC':
    case 'EDQUOT':
      return new Refusal(507, 'The disk is full.');
    case 'EROFS':
    case 'EACCES':
    case 'EPERM':
      return new Refusal(507, 'The data folder is read-only, or belongs to another user.');
    default:
      return new Refusal(500, `The data folder cannot be used (${(error as Error).message}).`);
  }
}
