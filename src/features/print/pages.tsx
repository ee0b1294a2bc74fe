import type { ReactElement } from 'react';
import type { PrintedLine } from '../../game/campaign';
import { PaperMap } from '../dungeon';
import type { Totals } from '../frame';
import { PaperMarsh } from '../region';
import { ChroniclePages } from './chronicle-pages';
import type { Item, Job, Printout } from './form';
import { ItemView } from './items';
import { MAGIC_HEADING } from './magic';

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

const Items = ({
  heading,
  items,
  isFirst,
}: {
  heading: string;
  items: Item[];
  isFirst?: boolean;
}): ReactElement => (
  <>
    {items.map((item, index) => (
      <ItemView
        key={index}
        item={item}
        above={index === 0 && <h2>{heading}</h2>}
        isFirst={isFirst && index === 0}
      />
    ))}
  </>
);

const hasStandIn = (lines: PrintedLine[]): boolean =>
  lines.some((line) => line.standIn || hasStandIn(line.lines));

export function Pages({ printout, paper }: { printout: Printout; paper: Job['paper'] }): ReactElement {
  if (printout.whole) return <div className={`pages ${paper ?? ''}`}>{printout.whole.drawn}</div>;
  if (printout.chronicle) return <ChroniclePages printout={printout} paper={paper} />;
  const { title, subtitle, hasFront, recap, figure, sections, days, maps, trail, apart, summary } = printout;
  const totals = (
    <div className="kept">
      <Section heading="Summary" rows={summary} />
    </div>
  );
  const [first, ...others] = sections.map(([heading, rows]) => (
    <Section key={heading} heading={heading} rows={rows} />
  ));
  const inFull = [...days.flatMap(({ items }) => items), ...apart].filter(
    ({ isBrief, level }) => !isBrief && !level,
  );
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
            {trail && <PaperMarsh trail={trail} use="glance" />}
            {maps.map((map, index) => (
              <PaperMap key={index} map={map} use="glance" />
            ))}
          </div>
        </div>
      )}
      <div className="columns">
        {figure && <div className="map">{figure}</div>}
        {!hasFront && (
          <>
            {first}
            {others}
          </>
        )}
        {days.length + maps.length + sections.length === 0 && <p>Nothing is in this copy yet.</p>}
        {days.map(({ day, items }, index) => (
          <Items key={index} heading={day} items={items} isFirst={!hasFront && index === 0} />
        ))}
        <Items heading="Rolled, and not reached" items={apart.filter(({ level }) => !level)} />
        <Items heading="Keys" items={apart.filter(({ level }) => level)} />
        {!hasFront && totals}
        <Section heading="Coming up" rows={printout.comingUp ?? []} />
        <div className="magic">
          <Section heading={MAGIC_HEADING} rows={printout.magic ?? []} />
        </div>
      </div>
      {inFull.some(({ lines }) => hasStandIn(lines)) && (
        <p className="footnote">† uses a stand-in for a table that the sources do not print.</p>
      )}
    </div>
  );
}
