import { onDemand } from '../../ui/on-demand';

export const PaperMap = onDemand(() => import('./paper-map'));
