import type { Ward } from '../../engine/packs';
import { squeeze } from '../draft';

const NUMBERED = /^(?:#+ )?(?:ward (\d{1,2})\b[.:)]?(?: [-–—])?|(\d{1,2})[.:)]?) (.+)$/i;
const LIST_TITLE = /^establishments:?$/i;

/** Reads `3. Dock Ward – PIER - Crest: …` and the lines below it, if they are a ward's heading. */
export function readWard(lines: string[]): Ward | undefined {
  const [first = '', ...below] = lines.map(squeeze).filter(Boolean);
  const match = NUMBERED.exec(first);
  const number = Number(match?.[1] ?? match?.[2]);
  const [name = '', rest] = (match?.[3] ?? '').split(/ [-–—] (.*)/);
  const isWard = match?.[1] ?? (/\bward\b/i.test(name) || below.some((line) => LIST_TITLE.test(line)));
  if (!isWard || !(number >= 1 && number <= 98)) return undefined;
  const heading = [rest, ...below].filter((line) => line && !LIST_TITLE.test(line)).join('\n');
  return { number, name, ...(heading && { heading }) };
}
