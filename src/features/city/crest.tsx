import type { ReactElement } from 'react';

const TINCTURES: Record<string, string> = {
  black: '#1d1a17',
  red: '#a3271b',
  blue: '#27508f',
  green: '#2e6b3a',
  purple: '#66357f',
  gold: '#d9a520',
  yellow: '#d9a520',
  white: '#f6f2e8',
  silver: '#d4d4d4',
};

const AXE = 'M19 9h2.4v27H19zM21.4 13c3 1 6-.5 8-3 2.5 4 2.5 10 0 14-2-2.5-5-4-8-3zM19 14.5l-5 2.5 5 2.5z';

/**
 * Draws a ward's crest in the colours of a heading such as "Crest: black axe on red". Any emblem other than
 * an axe is drawn as the ward's number.
 */
export function Crest({ ward, heading = '' }: { ward: number; heading?: string }): ReactElement {
  const [, ink = '', charge, field = ''] = /crest: (\w+) (.+?) on (\w+)/.exec(heading.toLowerCase()) ?? [];
  const colour = TINCTURES[ink] ?? 'var(--ink)';
  return (
    <svg aria-hidden viewBox="0 0 40 46" className="h-16 shrink-0">
      <path
        d="M2 2h36v22c0 10-9 17-18 20C11 41 2 34 2 24z"
        fill={TINCTURES[field] ?? 'var(--wash)'}
        stroke="var(--ink)"
        strokeWidth={1.5}
      />
      {charge === 'axe' ? (
        <path d={AXE} fill={colour} />
      ) : (
        <text
          x={20}
          y={27}
          textAnchor="middle"
          fontSize={17}
          fontWeight={600}
          fill={colour}
          className="font-serif"
        >
          {ward}
        </text>
      )}
    </svg>
  );
}
