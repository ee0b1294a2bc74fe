import type { Feature } from '../core';

export const villagesFeature: Feature = { version: 1 };
