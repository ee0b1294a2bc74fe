import { Unavailable } from './database';
import { messageOf } from './state';

const UNSAVED = 'What you roll now lasts only while this page is open: use Back up to keep it.';

export const ERASED =
  'The browser’s storage was emptied while this page was open. What the page held is saved again; restore a backup for the rest.';

export function warningOf(error: unknown, hasUnsaved: boolean): string {
  const reason = error instanceof Unavailable ? error.reason : (error as Partial<Error> | undefined)?.name;
  switch (reason) {
    case 'newer':
      return `This browser holds data from a newer version of Referee Screen. It is left untouched; open the newer version to use it. ${UNSAVED}`;
    case 'replaced':
      return `Another tab has taken a newer version. ${hasUnsaved ? 'What you have rolled here since cannot be saved: use Back up, then reload and restore it.' : 'Reload this one to go on. All that you rolled here is saved.'}`;
    case 'unmigrated':
      return `Your stored log could not be brought up to this version (${messageOf(error)}). It is untouched, and Back up saves it as it is. ${UNSAVED}`;
    case 'QuotaExceededError':
      return `The browser’s storage is full. ${UNSAVED}`;
    default:
      return `The browser’s storage cannot be used (${messageOf(error)}). ${UNSAVED}`;
  }
}
