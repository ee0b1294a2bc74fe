import type { ReactElement } from 'react';

const POINTS = [
  ['Roll', 'Click Roll in a panel, or press 1 to 5. The finished result appears here, ready to read aloud.'],
  ['Bend', 'Point at a line for its dice. Reroll one part, pick a row, or type what real dice showed.'],
  [
    'Run',
    'A panel’s title puts its place on the stage. On any encounter, F opens a fight. End session shares out what was won.',
  ],
  ['Keep', 'Each roll is saved as it lands, and the top bar says where. Print the log afterwards.'],
  [
    'Own',
    'Under Tables, paste in a table of your own. Party sets pace and charisma; the clock is in the top bar.',
  ],
];

export const Welcome = (): ReactElement => (
  <div className="m-auto max-w-xl p-6 font-serif">
    <h2 className="mb-3 text-2xl font-semibold">The screen is up. Nothing is rolled yet.</h2>
    <dl className="grid grid-cols-[3.5rem_1fr] items-baseline gap-y-2">
      {POINTS.map(([term, text]) => (
        <div key={term} className="contents">
          <dt className="caption text-accent">{term}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
    <p className="hint mt-4">
      <kbd>Ctrl</kbd> <kbd>K</kbd> finds any action, creature or table. <kbd>?</kbd> lists the keys.
    </p>
  </div>
);
