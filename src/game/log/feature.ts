import type { Feature } from '../core';
import { DICE } from './dice';

export const logFeature: Feature = {
  version: 1,
  moves: [DICE],
};
