// A row of a table of rumours is what is told, and then any of "If true:", "If false:" and "Only if:".

/** Says what a subject has, by name. A detail's words fill the blank of that name, such as `<prize>`. */
export type Details = Record<string, string>;

export interface Claim {
  told: string;
  ifTrue?: string;
  ifFalse?: string;
  /** Each condition must hold, and holds if any of its choices does. A choice is "trap" or "no trap". */
  conditions: string[][];
}

const LABEL = /\b(If true|If false|Only if):/i;

export function readClaim(line: string): Claim {
  const [told = '', ...pieces] = line.split(LABEL).map((piece) => piece.trim());
  const after = (label: string): string | undefined =>
    pieces.find((_, index) => index % 2 === 1 && pieces[index - 1]?.toLowerCase() === label);
  const conditions = (after('only if') ?? '').toLowerCase().match(/[a-z][a-z ]*/g) ?? [];
  return {
    told,
    ifTrue: after('if true'),
    ifFalse: after('if false'),
    conditions: conditions.map((condition) => condition.trim().split(/ +or +/)),
  };
}

export const noteOf = ({ ifTrue, ifFalse }: Claim, isTrue: boolean): string | undefined =>
  isTrue ? ifTrue : ifFalse;

const blanksIn = (claim: Claim, isTrue: boolean): string[] =>
  `${claim.told} ${noteOf(claim, isTrue)}`.match(/(?<=<)[a-z]+(?=>)/g) ?? [];

const nameIn = (choice: string): string => choice.replace(/^no +/, '');

/** Tests whether a claim can be made of a subject. A condition may also be "true" or "false". */
export function fits(claim: Claim, details: Details, isTrue: boolean): boolean {
  const has = (name: string): boolean => name === String(isTrue) || Object.hasOwn(details, name);
  return (
    blanksIn(claim, isTrue).every(has) &&
    claim.conditions.every((choices) =>
      choices.some((choice) => has(nameIn(choice)) === (nameIn(choice) === choice)),
    )
  );
}

/** Lists the details whose change could make a claim wrong. */
export const groundsOf = (claim: Claim, isTrue: boolean): string[] =>
  [...new Set([...blanksIn(claim, isTrue), ...claim.conditions.flat().map(nameIn)])].filter(
    (name) => name !== 'true' && name !== 'false',
  );
