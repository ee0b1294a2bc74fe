import { onDemand } from '../../ui/on-demand';

/** The result area while it shows a place or a person, and not an entry. */
export const Subject = onDemand(() => import('./subject'));
