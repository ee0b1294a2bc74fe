import { Fragment, type ReactElement } from 'react';
import { clockTime } from '../display/words';
import type { Item, Job, Sheet, SheetLine } from './sheet';

/** The stand-in's dagger goes on the label: after a number it would read as a death. */
const Label = ({ line: { label, standIn } }: { line: Partial<SheetLine> }): ReactElement => (
  <b>
    {label}
    {label && standIn && <sup>†</sup>}{' '}
  </b>
);

const Words = ({
  line: { label, text, detail, standIn, dice },
  inline,
}: {
  line: SheetLine;
  inline?: boolean;
}): ReactElement => (
  <>
    {inline && label && <Label line={{ label, standIn }} />}
    {text}
    {!label && standIn && <sup>†</sup>}
    {detail && (
      <span className="detail">
        {text && ' · '}
        {detail}
      </span>
    )}

    {dice && <span className="dice"> {dice}</span>}
  </>
);

/** Lines below the second level run on, which keeps a key and a map compact. */
const RunOn = ({ lines }: { lines: SheetLine[] }): ReactElement => (
  <>
    {lines.map((line, index) => (
      <Fragment key={index}>
        {index > 0 && '; '}
        <Words line={line} inline />
        {line.lines.length > 0 && (
          <>
            {' ['}
            <RunOn lines={line.lines} />]
          </>
        )}
      </Fragment>
    ))}
  </>
);

const sizeOf = (lines: SheetLine[]): number =>
  lines.reduce(
    (all, { text, detail = '', dice = '', lines: below }) =>
      all + 60 + text.length + detail.length + dice.length + sizeOf(below),
    0,
  );

/** Roughly a third of a column. A longer entry may break between its lines. */
const SHORT = 1800;

const ItemView = ({ item: { time, place, headline, lines } }: { item: Item }): ReactElement => (
  <div className={sizeOf(lines) + headline.length > SHORT ? 'item' : 'item short'}>
    <p className="when">
      {clockTime(time)} · {place}
    </p>
    <p className="headline">{headline}</p>
    {lines.map((line, index) => (
      <div key={index} className="line">
        <Label line={line} />
        <div>
          <Words line={line} />
          {line.lines.map((below, at) => (
            <p key={at}>
              <Words line={below} inline />
              {below.lines.length > 0 && (
                <span className="below">
                  <RunOn lines={below.lines} />
                </span>
              )}
            </p>
          ))}
        </div>
      </div>
    ))}
  </div>
);

const hasStandIn = (lines: SheetLine[]): boolean =>
  lines.some((line) => line.standIn || hasStandIn(line.lines));

export function Pages({ sheet, paper }: { sheet: Sheet; paper: Job['paper'] }): ReactElement {
  const { title, subtitle, days, summary } = sheet;
  return (
    <div className={`pages ${paper ?? ''}`}>
      <h1>{title}</h1>
      <p className="subtitle">{subtitle}</p>
      <div className="columns">
        {days.length === 0 && <p>Nothing is in this copy yet.</p>}
        {days.map(({ day, items }, index) => (
          <Fragment key={index}>
            <h2>Day {day}</h2>
            {items.map((item, at) => (
              <ItemView key={at} item={item} />
            ))}
          </Fragment>
        ))}
        {summary.length > 0 && <h2>Summary</h2>}
        {summary.map(([label, text]) => (
          <p key={label} className="total">
            <b>{label}:</b> {text}
          </p>
        ))}
        {days.some(({ items }) => items.some(({ lines }) => hasStandIn(lines))) && (
          <p className="footnote">† uses a stand-in for a table that the sources do not print.</p>
        )}
      </div>
    </div>
  );
}
