import type { ReactElement } from 'react';
import type { PrintedLine } from '../../game/campaign';
import { PaperMap } from '../dungeon';
import type { Totals } from '../frame';
import { PaperMarsh } from '../region';
import { ChroniclePages } from './chronicle-pages';
import type { Item, Job, Printout } from './form';
import { ItemView } from './items';

function Section({ heading, rows }: { heading: string; rows: Totals }): ReactElement {
  const [first, ...rest] = rows.map(([label, text], index) => (
    <p key={index} dir="auto" className="total">
      {label && <b>{text ? `${label}:` : label}</b>} {text}
    </p>
  ));
  return (
    <>
      {first && (
        <div className="kept">
          <h2>{heading}</h2>
          {first}
        </div>
      )}
      {rest}
    </>
  );
}

const Items = ({ heading, items }: { heading: string; items: Item[] }): ReactElement => (
  <>
    {items.map((item, index) => (
      <ItemView key={index} item={item} above={index === 0 && <h2>{heading}</h2>} />
    ))}
  </>
);

/** More maps than this would leave no room for the text on the first page. */
const MOST_MAPS = 3;

const hasStandIn = (lines: PrintedLine[]): boolean =>
  lines.some((line) => line.standIn || hasStandIn(line.lines));

export function Pages({ printout, paper }: { printout: Printout; paper: Job['paper'] }): ReactElement {
  if (printout.chronicle) return <ChroniclePages printout={printout} paper={paper} />;
  const { title, subtitle, hasFront, recap, figure, sections, days, maps, trail, apart, summary } = printout;
  const totals = <Section heading="Summary" rows={summary} />;
  const [first, ...others] = sections.map(([heading, rows]) => (
    <Section key={heading} heading={heading} rows={rows} />
  ));
  const inFull = [...days.flatMap(({ items }) => items), ...apart].filter(({ isBrief }) => !isBrief);
  return (
    <div className={`pages ${paper ?? ''}`}>
      <h1>{title}</h1>
      <p className="subtitle">{subtitle}</p>
      {!hasFront && recap && (
        <p dir="auto" className="recap">
          {recap}
        </p>
      )}
      {hasFront && (
        <div className="front">
          <p dir="auto" className="recap">
            {recap}
          </p>
          <div className="columns">
            {first}
            {totals}
            {others}
          </div>
          <div className="went">
            {trail && <PaperMarsh trail={trail} />}
            {maps.slice(-MOST_MAPS).map((map, index) => (
              <PaperMap key={index} map={map} />
            ))}
          </div>
        </div>
      )}
      <div className="columns">
        {figure && (
          <div className="map" data-size="broad">
            {figure}
          </div>
        )}
        {!hasFront && (
          <>
            {first}
            {others}
            {maps.map((map, index) => (
              <div key={index} className="map" data-size="broad">
                <PaperMap map={map} />
              </div>
            ))}
          </>
        )}
        {days.length + maps.length + sections.length === 0 && <p>Nothing is in this copy yet.</p>}
        {days.map(({ day, items }, index) => (
          <Items key={index} heading={`Day ${day}`} items={items} />
        ))}
        <Items heading="Rolled, and not reached" items={apart.filter(({ level }) => !level)} />
        {!hasFront && totals}
      </div>
      {apart.some(({ level }) => level) && (
        <div className="columns keys">
          <Items heading="Keys" items={apart.filter(({ level }) => level)} />
        </div>
      )}
      {inFull.some(({ lines }) => hasStandIn(lines)) && (
        <p className="footnote">† uses a stand-in for a table that the sources do not print.</p>
      )}
    </div>
  );
}
