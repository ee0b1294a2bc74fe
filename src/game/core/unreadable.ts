import type * as z from 'zod/mini';
import { idFrom } from './ids';
import type { asideSchema } from './schemas';

/** A browser cannot store a value that is nested a few thousand deep. No real record is nested 30 deep. */
const MOST_DEPTH = 100;

export const TOO_DEEP = `a field is nested more than ${MOST_DEPTH} levels deep, so its deeper levels have been cut off`;

export function isTooDeep(value: unknown, room = MOST_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (room === 0) return true;
  // Every record that is read passes through here, so this makes no list and no function for each object.
  if (Array.isArray(value)) {
    for (const part of value) if (isTooDeep(part, room - 1)) return true;
  } else for (const key in value) if (isTooDeep(value[key as keyof object], room - 1)) return true;
  return false;
}

function cutOff(value: unknown, room: number): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (room === 0) return '…';
  if (Array.isArray(value)) return value.map((part: unknown) => cutOff(part, room - 1));
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, cutOff(part, room - 1)]));
}

/** Returns why a value does not fit a schema, or undefined if it fits. The value is never altered. */
export function faultIn(schema: z.ZodMiniType, value: unknown): string | undefined {
  if (isTooDeep(value)) return TOO_DEEP;
  const issue = schema.safeParse(value).error?.issues[0];
  return issue && [issue.path.join('.'), issue.message].filter(Boolean).join(': ');
}

/** Returns the record that keeps an unreadable value. The value lies one level down in it. */
export function keptAside(store: string, unreadable: unknown, reason: string): z.infer<typeof asideSchema> {
  const value = isTooDeep(unreadable, MOST_DEPTH - 1) ? cutOff(unreadable, MOST_DEPTH - 1) : unreadable;
  return { id: idFrom(store, value), store, reason, value };
}
