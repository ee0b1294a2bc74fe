import { Unavailable } from './database';
import { messageOf, type StorageWarning } from './state';

interface Storage {
  /** This is missing if the database has not opened yet. */
  identity?: string;
}

function causeOf(error: unknown, { identity }: Storage): string {
  const reason = error instanceof Unavailable ? error.reason : (error as Partial<Error> | undefined)?.name;
  switch (reason) {
    case 'newer':
      return 'This browser holds data from a newer version of Referee Screen. It is left untouched; open the newer version to use it.';
    case 'replaced':
      return 'Another tab has taken a newer version. Reload this one to go on.';
    case 'unmigrated':
      return `Your stored log could not be brought up to this version (${messageOf(error)}). It is untouched, and Back up saves it as it is.`;
    case 'QuotaExceededError':
      return 'The browser’s storage is full.';
  }
  return identity === undefined && reason !== 'SecurityError'
    ? `The browser’s storage did not open (${messageOf(error)}). What it holds is untouched, and will appear when it does open: the screen keeps trying.`
    : `The browser’s storage cannot be used (${messageOf(error)}).`;
}

/** Puts a failure of the browser's storage into words. With no error, there is no warning. */
export function warningOf(error: unknown, storage: Storage, hasUnsaved: boolean): StorageWarning | undefined {
  if (error === undefined) return undefined;
  const takesMoves = !(error instanceof Unavailable && error.reason === 'replaced');
  return { cause: causeOf(error, storage), isAtRisk: takesMoves || hasUnsaved };
}
