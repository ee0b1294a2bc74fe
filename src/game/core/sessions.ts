import type { RecordReader } from './record-reader';
import { byAge, isLive, type Session } from './schemas';

export const sessionsOf = (sessions: readonly Session[], campaign: string): Session[] =>
  sessions.filter((session) => session.campaign === campaign && isLive(session)).sort(byAge);

/** Returns when the last two sessions began. Earlier entries are covered by the checkpoint. */
export const horizonOf = (records: RecordReader, campaign: string): number =>
  sessionsOf(records.list('sessions'), campaign).slice(1).at(-2)?.created ?? 0;
