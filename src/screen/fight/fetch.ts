import { onDemand } from '../../ui/on-demand';

/** It loads apart, and is fetched as soon as there is something to fight. */
export const FightStage = onDemand(() => import('./fight'));
