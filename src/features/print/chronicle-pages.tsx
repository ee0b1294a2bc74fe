import type { ReactElement } from 'react';
import type { ChronicleDay } from '../../game/players';
import { PaperMap } from '../dungeon';
import { PaperMarsh } from '../region';
import type { Job, Printout } from './form';

const Day = ({ day: { heading, passages } }: { day: ChronicleDay }): ReactElement => (
  <section>
    <h2>{heading}</h2>
    {passages.map(({ place, paragraphs }, index) => (
      <div key={index} className="passage">
        {place && <h3 dir="auto">{place}</h3>}
        <div className="prose">
          {paragraphs.map((paragraph, at) => (
            <p key={at} dir="auto">
              {paragraph}
            </p>
          ))}
        </div>
      </div>
    ))}
  </section>
);

const List = ({ list: [heading, rows] }: { list: Printout['sections'][number] }): ReactElement => (
  <section className="list">
    <h2>{heading}</h2>
    {rows.map(([label, text], index) => (
      <p key={index} dir="auto">
        <b>{label}:</b> {text}
      </p>
    ))}
  </section>
);

/** Prints the players' copy: the recap, the chronicle, what it all came to, and their maps. */
export function ChroniclePages({
  printout,
  paper,
}: {
  printout: Printout;
  paper: Job['paper'];
}): ReactElement {
  const { title, subtitle, recap, chronicle = [], sections, summary, maps, trail } = printout;
  const all: Printout['sections'] = [...sections, ['Summary', summary]];
  const lists = all.filter(([, rows]) => rows.length > 0);
  const isEmpty = !recap && chronicle.length + lists.length + maps.length === 0;
  return (
    <div className={`pages chronicle ${paper ?? ''}`}>
      <h1>{title}</h1>
      <p className="subtitle">{subtitle}</p>
      {isEmpty && <p>Nothing is in this copy yet.</p>}
      {recap && (
        <p dir="auto" className="opening">
          {recap}
        </p>
      )}
      {chronicle.map((day, index) => (
        <Day key={index} day={day} />
      ))}
      <div className="lists">
        {lists.map((list) => (
          <List key={list[0]} list={list} />
        ))}
      </div>
      {/* A map that is all there is to print has the page to itself. */}
      <div>
        {trail && <PaperMarsh trail={trail} />}
        {maps.map((map, index) => (
          <PaperMap key={index} map={map} use={chronicle.length > 0 ? 'glance' : 'page'} />
        ))}
      </div>
    </div>
  );
}
