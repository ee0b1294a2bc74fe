import { onDemand } from '../../ui/on-demand';

export const LastTime = onDemand(() => import('./last-time'));
