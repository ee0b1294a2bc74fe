// A dated copy is a backup file. Its name says when and why it was made, so a folder needs no index.

export const COPY_REASONS = ['restore', 'deletion', 'migration', 'merge', 'going-back'] as const;

/** Names what was about to happen when a copy was made. A copy with no reason was made as time passed. */
export type CopyReason = (typeof COPY_REASONS)[number];

export interface CopyName {
  made: number;
  reason?: CopyReason;
  part?: number;
}

/** Returns a name such as "referee-screen-2026-12-31T19-30-00.000Z-before-restore.json". */
export const copyName = ({ made, reason, part }: CopyName): string =>
  `referee-screen-${new Date(made).toISOString().replaceAll(':', '-')}${reason ? `-before-${reason}` : ''}${part ? `-part-${part}` : ''}.json`;

const NAME = new RegExp(
  `^referee-screen-([\\d-]{10})T([\\d.-]{12})Z(?:-before-(${COPY_REASONS.join('|')}))?(?:-part-(\\d+))?\\.json$`,
);

/** Returns the copies among a folder's file names, newest first. Any other file is ignored. */
export const copiesAmong = (names: string[]): (CopyName & { name: string })[] =>
  names
    .flatMap((name) => {
      const [, day, time, reason, part] = NAME.exec(name) ?? [];
      const made = Date.parse(`${day}T${time?.replaceAll('-', ':')}Z`);
      return Number.isNaN(made)
        ? []
        : { name, made, reason: reason as CopyReason | undefined, part: Number(part) || undefined };
    })
    .sort((a, b) => b.made - a.made || (a.part ?? 0) - (b.part ?? 0));

const DAY = 24 * 60 * 60 * 1000;

/** Copies in one period thin down to the newest of them. A copy with a reason is spared for 90 days. */
function periodOf({ made, reason }: CopyName, now: number): string {
  const age = (now - made) / DAY;
  if (age < 1 || (reason && age < 90)) return `copy ${made}`;
  if (age < 14) return `day ${Math.floor(made / DAY)}`;
  if (age < 90) return `week ${Math.floor(made / DAY / 7)}`;
  return `month ${new Date(made).toISOString().slice(0, 7)}`;
}

/** Returns the names of the copies that are no longer worth keeping. */
export function copiesToThin(names: string[], now: number): string[] {
  const newest = new Map<string, number>();
  return copiesAmong(names).flatMap((copy) => {
    const period = periodOf(copy, now);
    if (!newest.has(period)) newest.set(period, copy.made);
    return newest.get(period) === copy.made ? [] : copy.name;
  });
}
