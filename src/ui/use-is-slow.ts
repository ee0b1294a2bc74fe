import { useEffect, useState } from 'react';

/** Work that takes no more milliseconds than this shows no progress, which would only flash. */
export const PROGRESS_DELAY = 500;

/** Returns true once the component has been there for long enough that the referee is waiting. */
export function useIsSlow(): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PROGRESS_DELAY);
    return () => clearTimeout(timer);
  }, []);
  return isSlow;
}
