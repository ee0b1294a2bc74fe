import { either, type Answers } from './doubt';
import type { Findings } from './draft';

/** A file or a paste, on its way to the readers. */
export interface Source {
  /** As it was saved, for the forms whose text is exact. */
  saved: string;
  /** With plain spaces, digits and line ends, and no front matter. */
  text: string;
  file: string;
  answers: Answers;
}

/** `certain`: it bears the form's own marks. `likely`: it has the form's shape. `possible`: it could be. */
const SURENESS = ['certain', 'likely', 'possible'] as const;

export interface Claim {
  sure: (typeof SURENESS)[number];
  read(): Findings;
}

/** One way in which tables are written down. */
export interface Form {
  /** Follows “Read as”. */
  name: string;
  /** Nothing, where the text is not in this form. */
  claim(source: Source): Claim | undefined;
}

/** Reads the text in the form that is surest of it. Where that is only likely, the runner-up is offered. */
export function readSurest(forms: Form[], source: Source): Findings | undefined {
  const claims: (Claim & { name: string })[] = [];
  for (const { name, claim } of forms) {
    const made = claim(source);
    if (made?.sure === 'certain') return made.read();
    if (made) claims.push({ ...made, name });
  }
  const [first, second] = claims.toSorted((a, b) => SURENESS.indexOf(a.sure) - SURENESS.indexOf(b.sure));
  if (!first || !second) return first?.read();
  const doubt = { question: 'The text could be in either of two forms.', waits: first.sure === second.sure };
  return either(
    source.answers,
    doubt,
    [first, second].map(({ name, read }) => [`Read as ${name}`, read]),
  );
}
