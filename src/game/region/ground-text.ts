import { labelOf, type Ground, type Hex } from '../../engine/region';
import { capital, joined } from '../core';

export const TERRAIN_NAMES = {
  marshland: 'Marshland',
  forest: 'Forest',
  agricultural: 'Agricultural land',
  ocean: 'Ocean',
};

export const VIA_NAMES = { road: 'by road', water: 'along a shore', boat: 'by boat' };

export function groundName({ terrain, via, rough }: Ground): string {
  if (terrain === 'ocean') return TERRAIN_NAMES.ocean;
  return capital(
    joined([rough && 'rough', TERRAIN_NAMES[terrain].toLowerCase(), via && VIA_NAMES[via]], ' '),
  );
}

export const hexName = (hex: Hex): string => `hex ${labelOf(hex)}`;
