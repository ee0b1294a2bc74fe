import { useMemo, type ReactElement } from 'react';
import { isHostile } from '../../engine/encounter';
import { rowChances, showRange } from '../../engine/library';
import { linksIn, rangesOf, type Table } from '../../engine/packs';
import { breakable, joined, matches } from '../../game/core';
import { rowsOut } from '../../game/tables';
import { useCampaign, useLibrary, useWorld } from '../../store/context';
import { Button } from '../../ui/button';
import { useMore } from '../../ui/more';
import { figuresOf, percent } from './figures';

interface Props {
  table: Table;
  /** The search words. Rows that match them are highlighted. */
  words: string[];
  onChoose: (id: string) => void;
}

/** This is defined outside the component, because React would call a new ref, and scroll, on every render. */
const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView?.({ block: 'nearest' });

export function TableRows({ table, words, onChoose }: Props): ReactElement {
  const { tables } = useLibrary();
  const [world, campaign] = [useWorld(), useCampaign()];
  const out = new Set(world.tables.untilReset.has(table.id) ? rowsOut(world, table.id) : []);
  const chances = useMemo(() => rowChances(table.data), [table]);
  const found = table.rows.filter(({ label }) => matches(label, words));
  // A long table shows only the matching rows, since a match could be thousands of rows down.
  const [rows, more] = useMore(table.rows.length > 200 && found.length > 0 ? found : table.rows, 200, 'rows');
  return (
    <>
      <table className="w-full text-left">
        <thead className="caption bg-paper sticky top-0">
          <tr className="border-edge border-b">
            <th className="w-24 px-2">{table.dice?.replace(/^1d/, 'd') ?? 'Each line'}</th>
            <th>Result</th>
            <th className="px-2 text-right">Chance</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr
              key={row.id}
              ref={row === found[0] ? reveal : undefined}
              className={`border-rule/60 border-b align-baseline ${found.includes(row) ? 'bg-wash text-accent' : ''}`}
            >
              <td className="px-2">{rangesOf(row).map(showRange).join(', ') || 'd100'}</td>
              <td className="py-0.5 font-serif wrap-anywhere">
                {breakable(row.label)}{' '}
                <span className="hint">
                  {joined(
                    [
                      table.id === 'reaction' && isHostile(row) && 'counts as hostile',
                      figuresOf(campaign, row),
                      row.creature?.note ?? row.item?.note,
                      row.rulings && `§ ${row.rulings.join(', ')}`,
                    ],
                    ' · ',
                  )}
                </span>{' '}
                {[...new Set(linksIn(row.tokens))].map((id) => (
                  <Button key={id} look="small plain" className="underline" onClick={() => onChoose(id)}>
                    {tables.get(id)?.name}
                  </Button>
                ))}
              </td>
              <td className="px-2 text-right">
                {out.has(row.id) ? <span className="hint">drawn</span> : percent(chances.get(row.id))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}
