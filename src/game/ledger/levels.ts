import { classNamed, experienceForLevel } from '../../engine/party';
import { liveEntity, type Move, type View } from '../core';
import { editMember, levelOfMember, MEMBER_BOUNDS, type MemberRecord } from '../party';

// This file works out how near a member is to their next level (S120).

export interface Progress {
  experience: number;
  /** The next level needs this much. It is absent with no known class, and at a class's highest level. */
  next?: number;
  /** The member has the experience for this level, and has yet to be raised to it. */
  reached?: number;
}

const awardedTo = ({ world }: View, { id }: MemberRecord): number => world.ledger.experience.get(id) ?? 0;

/** Returns a member's progress, as it would be with `more` experience. */
export function progressOf(view: View, record: MemberRecord, more = 0): Progress {
  const { typedExperience, startingExperience = 0, nextLevelAt } = record;
  const experience = Math.max(0, awardedTo(view, record) + (typedExperience ?? startingExperience)) + more;
  const needed = (level: number): number | undefined => experienceForLevel(view.library, record.class, level);
  let reached = levelOfMember(record) + 1;
  const next = nextLevelAt ?? needed(reached);
  if (next === undefined || experience < next) return { experience, next };
  while (
    nextLevelAt === undefined &&
    reached < MEMBER_BOUNDS.level.most &&
    experience >= (needed(reached + 1) ?? Infinity)
  )
    reached++;
  return { experience, next, reached };
}

/** Types over a member's experience. With no total, it is worked out again. */
export const setExperience =
  (id: string, total: number | undefined): Move =>
  (context) => {
    const record = liveEntity(context, 'member', id);
    if (record)
      editMember(id, {
        typedExperience: total === undefined ? undefined : total - awardedTo(context, record),
      })(context);
  };

/**
 * Sets a member's class or level. Unless it was typed, their experience rises to the least that the level needs. While it is still
 * exactly that, it follows a correction downwards too.
 */
export const setClassOrLevel =
  (id: string, change: Pick<MemberRecord, 'class' | 'level'>): Move =>
  (context) => {
    const before = liveEntity(context, 'member', id);
    if (!before) return;
    const after = { ...before, ...change };
    const leastFor = (record: MemberRecord): number | undefined =>
      experienceForLevel(context.library, record.class, levelOfMember(record));
    const [{ experience }, least] = [
      progressOf(context, { ...before, typedExperience: undefined }),
      leastFor(after),
    ];
    const follows = least !== undefined && (experience < least || experience === leastFor(before));
    editMember(id, {
      class: classNamed(context.library, after.class)?.name ?? after.class,
      level: after.level,
      // A figure that was typed for the next level was for the level that is now left.
      ...(levelOfMember(after) !== levelOfMember(before) && { nextLevelAt: undefined }),
      ...(follows && { startingExperience: Math.max(0, least - awardedTo(context, before)) || undefined }),
    })(context);
  };
