import type { Feature } from '../core';
import { DICE } from './dice';

export const logFeature: Feature = {
  moves: [DICE],
};
