export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const median = (values) => percentile(values, 0.5);

export function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** One line of the report. `most` or `least` is the target. */
export function figure(name, value, unit, { most, least } = {}) {
  const target = most ? `at most ${most}` : least ? `at least ${least}` : '';
  const holds = most ? value <= most : value >= least;
  const shown = value.toLocaleString('en', {
    maximumFractionDigits: value < 200 ? 1 + Number(value < 3) : 0,
  });
  console.log(
    `${name.padEnd(52)}${shown.padStart(11)} ${unit.padEnd(9)}${target.padEnd(14)}${target && (holds ? 'holds' : 'MISSED')}`.trimEnd(),
  );
}
