import { plain, type Link } from '../draft';
import { byWeight } from '../weights';

export const linkByName = (name: string): Link => ({
  kind: 'link',
  key: name,
  name,
  label: name,
  otherwise: 'broken',
});

/** Words of which a row picks one become a small table of their own. */
export function oneOf(options: [weight: string, words: string][]): Link {
  const label = options.map(([, words]) => words || 'nothing').join(' or ');
  const table = byWeight(options.map(([weight, words]) => [weight, { pieces: [plain(words)] }]));
  return { kind: 'link', draft: { name: label.slice(0, 60), ...table }, label, otherwise: 'label' };
}
