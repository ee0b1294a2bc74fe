import { select } from '../store';

export type SubjectKind = 'hex' | 'dungeon' | 'ward' | 'building' | 'person' | 'tie';

export const showSubject = (kind: SubjectKind, id: string): void => select('', `${kind}/${id}`);

export const subjectIn = (
  kind: SubjectKind,
  selected?: { entry: string; path?: string },
): string | undefined =>
  selected?.entry === '' && selected.path?.startsWith(`${kind}/`)
    ? selected.path.slice(kind.length + 1)
    : undefined;
