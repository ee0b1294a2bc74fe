import type { ReactElement } from 'react';
import { Glossed } from '../frame';

/** Lists how some of the foes' powers work. Each rule is written "Power: how it works". */
export const Rules = ({ label, rules }: { label: string; rules: string[] }): ReactElement => (
  <ul aria-label={label} className="shrink-0 font-sans text-sm leading-tight empty:hidden">
    {rules.map((rule) => {
      const end = rule.indexOf(':') + 1;
      return (
        <li key={rule}>
          <b className="font-semibold">{rule.slice(0, end)}</b>
          <Glossed>{rule.slice(end)}</Glossed>
        </li>
      );
    })}
  </ul>
);
