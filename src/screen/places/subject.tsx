import type { ReactNode } from 'react';
import { DungeonResult } from '../dungeon/dungeon-result';
import { HexResult } from '../marsh/hex-result';
import { hexFrom } from '../marsh/plan';
import { BuildingResult } from '../people/building-result';
import { PersonResult, TieResult } from '../people/person-result';
import { WardResult } from '../people/ward-result';
import type { SubjectKind } from './show';

const PAGES: Record<SubjectKind, (id: string) => ReactNode> = {
  hex: (label) => <HexResult hex={hexFrom(label) ?? [0, 0]} />,
  dungeon: (id) => <DungeonResult dungeon={id} />,
  ward: (ward) => <WardResult ward={Number(ward)} />,
  building: (id) => <BuildingResult id={id} />,
  person: (id) => <PersonResult id={id} />,
  tie: (name) => <TieResult name={name} />,
};

export function Subject({ path }: { path: string }): ReactNode {
  const [kind, ...id] = path.split('/');
  return PAGES[kind as SubjectKind](id.join('/'));
}
