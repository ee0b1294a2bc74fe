import { mergeFile, reportRestore, restoredBy } from '../../src/game/campaign/restore';

/** Merges one file and says what that did. The screen takes two moves for this, with a save between them. */
export const restore = (backup, choices?) => (context) => {
  mergeFile(backup, choices)(context);
  reportRestore(context, backup, restoredBy(context.changes));
};
