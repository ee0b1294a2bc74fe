import { dequal } from 'dequal/lite';
import type { World } from './records';

/** Makes in `current` the change that leads from `from` to `to`, in each field that has not moved on since. */
export function carryOver<Fields extends object>(current: Fields, from: Fields, to: Fields): Fields {
  const next = { ...current };
  for (const key of Object.keys({ ...from, ...to }) as (keyof Fields)[]) {
    if (dequal(current[key], from[key])) next[key] = to[key];
  }
  return next;
}

/** The same for the world, which stays as it is once the clock has moved on. */
export const carryWorld = (current: World, from: World, to: World): World =>
  current.time === from.time ? carryOver(current, from, to) : current;
