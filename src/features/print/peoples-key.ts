import { peoplesOf, type Library } from '../../engine/library';
import type { Totals } from '../frame';

/** Returns a row that explains each people that these texts name, since nothing can be opened on paper. */
export function peoplesKey(library: Library, texts: (string | undefined)[]): Totals[number] {
  const words = new Set(texts.join(' ').match(/\p{L}+/gu));
  const named = [...peoplesOf(library)].filter(([name]) => words.has(name));
  return ['Peoples', named.map(([name, meaning]) => `${name} are ${meaning}`).join('; ')];
}
