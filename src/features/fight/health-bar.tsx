import type { ReactElement } from 'react';

export const HealthBar = ({ hp = 0, full = 0 }: { hp?: number; full?: number }): ReactElement => (
  <span aria-hidden className="mt-1 block h-1">
    <span
      className="bg-accent in-[.out]:bg-edge block h-full rounded-full"
      style={{ width: `${full && (100 * hp) / full}%` }}
    />
  </span>
);
