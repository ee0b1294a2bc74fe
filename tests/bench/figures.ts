export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const median = (values) => percentile(values, 0.5);

export function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const rows = [];

/** One line of the report. `most` or `least` is the target. A name that is indented goes on from the last. */
export function figure(name, value, unit, { most, least } = {}) {
  const limit = (most ?? least)?.toLocaleString('en');
  const target = limit ? `${most === undefined ? 'at least' : 'at most'} ${limit}` : '';
  const verdict = target && (value <= most || value >= least ? 'holds' : 'MISSED');
  const shown = value.toLocaleString('en', {
    maximumFractionDigits: value < 200 ? 1 + Number(value < 3) : 0,
  });
  rows.push([name.replace(/^ +/, '… '), `${shown} ${unit}`, target, verdict]);
  console.log(
    `${name.padEnd(56)}${shown.padStart(11)} ${unit.padEnd(9)}${target.padEnd(15)}${verdict}`.trimEnd(),
  );
}

/** All the figures so far, as docs/performance.md has them. */
export function markdownTable() {
  const head = ['Measure', 'Figure', 'Target', 'Verdict'];
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column].length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
