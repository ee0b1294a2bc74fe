import type { ReactElement, ReactNode } from 'react';
import { isEventEntry } from '../../game/calendar';
import { wardPageId } from '../../game/city';
import { dateAndTime, factsIn, type Entry } from '../../game/core';
import { isNote } from '../../game/log';
import { useCampaign } from '../../store/context';
import { Glossed, SelectionLink, Slot } from '../frame';
import { Links } from './links';
import { OtherVersions } from './versions';

/** Shows where an entry happened. If that is in a ward, it links to the ward. */
function Where({ entry, children }: { entry?: Entry; children: string }): ReactElement | string {
  const campaign = useCampaign();
  const [here] = entry ? factsIn(entry, 'inWard') : [];
  return here ? (
    <SelectionLink to={{ kind: 'page', id: wardPageId({ campaign }, here.ward) }} className="text-inherit">
      {children}
    </SelectionLink>
  ) : entry ? (
    children
  ) : (
    <Glossed>{children}</Glossed>
  );
}

const When = ({ time }: { time: number }): string => ` · ${dateAndTime({ campaign: useCampaign() }, time)}`;

/** Shows what follows a headline: the features' additions, the entry's other versions and its links. */
function Ties({ entry }: { entry: Entry }): ReactElement {
  return (
    <>
      <Slot name="heading" entry={entry} />
      <OtherVersions entry={entry} />
      <Links entry={entry} />
    </>
  );
}

/** Shows the result's headline and place. It has no `entry` when the result is about a place. */
export const Heading = ({
  entry,
  place,
  headline,
  afterPlace,
}: {
  entry?: Entry;
  place: string;
  headline: string;
  afterPlace?: ReactNode;
}): ReactElement => (
  <div className="px-4 pt-2 pb-1">
    <p className="caption wrap-anywhere">
      <Where entry={entry}>{place}</Where>
      {entry && <When time={entry.time} />}
      {afterPlace}
    </p>
    <h2
      dir="auto"
      className={`arrives font-serif leading-tight wrap-anywhere ${headline.length > 120 ? 'max-h-52 overflow-auto text-lg' : 'text-2xl font-semibold'}`}
    >
      {!entry ? (
        headline
      ) : isNote(entry) || isEventEntry(entry) ? (
        <Slot name="noteWords" text={headline} />
      ) : (
        <Glossed context={place}>{headline}</Glossed>
      )}
    </h2>
    {entry && <Ties entry={entry} />}
  </div>
);
