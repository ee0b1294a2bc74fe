import { plain, type Link } from '../draft';
import { byWeight } from '../weights';

export const linkByName = (name: string): Link => ({
  kind: 'link',
  key: name,
  name,
  label: name,
  otherwise: 'broken',
});

/** Turns a choice of words within a row into a link to a small table of its own. */
export function oneOf(options: [weight: string, words: string][]): Link {
  const label = options.map(([, words]) => words || 'nothing').join(' or ');
  const table = byWeight(options.map(([weight, words]) => [weight, { pieces: [plain(words)] }]));
  return { kind: 'link', draft: { name: label.slice(0, 60), ...table }, label, otherwise: 'label' };
}
