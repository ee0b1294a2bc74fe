import type { ReactElement } from 'react';
import { TERRAINS, VIAS, type Ground, type Via } from '../../engine/region';
import { TERRAIN_NAMES, VIA_NAMES } from '../../game/region';
import { Check, Select } from '../../ui/fields';

const WAYS: [Via | '', string][] = [
  ['', 'overland'],
  ...VIAS.map((via): [Via, string] => [via, VIA_NAMES[via]]),
];

interface Props {
  ground: Ground;
  onChange: (ground: Ground) => void;
  disabled?: boolean;
}

export function GroundFields({ ground, onChange, disabled }: Props): ReactElement {
  const isFixed = disabled || ground.terrain === 'ocean';
  return (
    <>
      <Select
        bare
        label="Terrain"
        disabled={disabled}
        value={ground.terrain}
        options={TERRAINS.map((terrain) => [terrain, TERRAIN_NAMES[terrain]] as const)}
        onChange={(terrain) => onChange({ ...ground, terrain })}
      />
      <Select
        bare
        label="Way"
        disabled={isFixed}
        value={ground.via ?? ''}
        options={WAYS}
        onChange={(via) => onChange({ ...ground, via: via || undefined })}
      />
    </>
  );
}

export const RoughField = ({ ground, onChange, disabled }: Props): ReactElement => (
  <Check
    label="Rough"
    disabled={disabled || ground.terrain === 'ocean'}
    checked={ground.rough ?? false}
    onChange={(rough) => onChange({ ...ground, rough })}
  />
);
