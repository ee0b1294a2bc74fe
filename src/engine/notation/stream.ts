import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { totalOf } from './faces';
import { goesOn, type Notation } from './notation';

export type Stream = ReturnType<typeof xoroshiro128plusFromState>;

function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Opens a random stream. The seed is hashed so that similar seeds do not start with similar throws. */
export function openStream(seed: string): Stream {
  const text = String(seed);
  let [a, b] = [0x9e3779b9, 0x7f4a7c15];
  for (let index = 0; index < text.length; index++) {
    a = scramble(a ^ text.charCodeAt(index));
    b = scramble(b + a);
  }
  return xoroshiro128plusFromState([
    scramble(a + b),
    scramble(a + 1),
    scramble(b + 2),
    scramble((a ^ b) + 3) | 1,
  ]);
}

export const throwDie = (stream: Stream, sides: number): number => uniformInt(stream, 1, sides);

export function throwFaces(stream: Stream, notation: Notation): number[] {
  const faces: number[] = [];
  for (const term of notation.terms) {
    for (let die = 0; die < term.count; die++) {
      let value = 0;
      do {
        const face = throwDie(stream, term.sides);
        faces.push(face);
        value += face;
      } while (term.explodes && goesOn(term, value));
    }
  }
  return faces;
}

/** Uses the stream exactly as `throwFaces` does, but skips the list of faces for a single plain die. */
export function throwTotal(stream: Stream, notation: Notation): number {
  const term = notation.terms[0];
  if (term?.count === 1 && !term.explodes && notation.terms.length === 1 && notation.divisor === 1) {
    return throwDie(stream, term.sides) * term.times + notation.plus;
  }
  return totalOf(notation, throwFaces(stream, notation));
}
