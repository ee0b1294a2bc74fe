import { onDemand } from '../../ui/on-demand';

export const PaperMarsh = onDemand(async () => ({ default: (await import('./marsh-map')).PaperMarsh }));
