import type { ReactElement } from 'react';
import { dayAndTime, factsIn, type Entry } from '../../game/core';
import { SelectionLink, Slot } from '../frame';
import { Links } from './links';
import { OtherVersions } from './versions';

/** In a ward, the place is a link to it. */
function Where({ entry, children }: { entry?: Entry; children: string }): ReactElement | string {
  const [here] = entry ? factsIn(entry, 'inWard') : [];
  return here ? (
    <SelectionLink to={{ kind: 'ward', ward: here.ward }} className="text-inherit">
      {children}
    </SelectionLink>
  ) : (
    children
  );
}

/** Its second chance, its other versions, and the entries and names that it leads to. */
function Ties({ entry }: { entry: Entry }): ReactElement {
  return (
    <>
      <Slot name="heading" entry={entry} />
      <OtherVersions entry={entry} />
      <Links entry={entry} />
    </>
  );
}

/** The sentence to say. With no `entry` it is about a place, not about something that was done. */
export const Heading = ({
  entry,
  place,
  headline,
}: {
  entry?: Entry;
  place: string;
  headline: string;
}): ReactElement => (
  <div className="px-4 pt-2 pb-1">
    <p className="caption wrap-anywhere">
      <Where entry={entry}>{place}</Where>
      {entry && ` · ${dayAndTime(entry.time)}`}
    </p>
    <h2
      dir="auto"
      className={`arrives font-serif leading-tight wrap-anywhere ${headline.length > 120 ? 'max-h-52 overflow-auto text-lg' : 'text-2xl font-semibold'}`}
    >
      {headline}
    </h2>
    {entry && <Ties entry={entry} />}
  </div>
);
