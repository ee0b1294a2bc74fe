import type { ReactElement } from 'react';
import { canonical } from '../../game/ids';
import { chooseVersion } from '../../game/moves/recover';
import type { Entry } from '../../game/records/schemas';
import { Button } from '../../ui/button';
import { play, useStore } from '../store';

/** The versions of an entry that lost in a merge. */
export function OtherVersions({ entry }: { entry: Entry }): ReactElement {
  const others = useStore(({ records }) => records.list('versions'))
    .filter(({ of, store }) => of === entry.id && store === 'entries')
    .map(({ id, value }) => ({ id, display: (value as Entry).display }))
    .filter(({ display }) => canonical(display) !== canonical(entry.display));
  return (
    <>
      {others.map(({ id, display }) => (
        <p key={id} className="row hint mt-1 wrap-anywhere">
          Another version, not counted: {display.brief ?? display.headline}
          <Button data-once look="small" onClick={() => play(chooseVersion(id))}>
            Use that version
          </Button>
        </p>
      ))}
    </>
  );
}
