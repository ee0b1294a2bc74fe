export interface Bounds {
  least: number;
  most: number;
  /** Fractions are allowed. */
  decimal?: boolean;
}

/** The number that was typed, if it is one and within bounds. */
export function readNumber(typed: string, { least, most, decimal }: Bounds): number | undefined {
  const text = typed.trim().replace('−', '-');
  const number = Number(text.replace(',', '.'));
  const isNumber = (decimal ? /^[-+]?(\d+|\d*[.,]\d{1,2})$/ : /^[-+]?\d+$/).test(text);
  return isNumber && number >= least && number <= most ? number : undefined;
}

export const askFor = ({ least, most, decimal }: Bounds): string =>
  `Enter a ${decimal ? '' : 'whole '}number from ${least} to ${most}.`;
