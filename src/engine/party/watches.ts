import { HOUR, PERIOD, type Member } from '../common';

/** Returns those who have the watch at an hour of the night, which their watches split evenly (S122). */
export function onWatchAt<Some extends Pick<Member, 'watch'>>(members: Some[], hour: number): Some[] {
  const watches = [...new Set(members.flatMap(({ watch }) => watch ?? []))].sort((a, b) => a - b);
  const current = watches[Math.floor((hour * HOUR * watches.length) / PERIOD)];
  return current === undefined ? [] : members.filter(({ watch }) => watch === current);
}
