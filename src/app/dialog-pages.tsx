import type { ComponentType, ReactElement } from 'react';
import { JourneyDialog } from '../panels/marsh/journey';
import { Aside } from '../screen/campaign/aside';
import { Clock } from '../screen/campaign/clock';
import { EndSession } from '../screen/campaign/end-session';
import { PartyDialog } from '../screen/campaign/party';
import { Recover } from '../screen/campaign/recover';
import { Restore } from '../screen/campaign/restore';
import { Sessions } from '../screen/campaign/sessions';
import type { Opened } from '../screen/dialogs';
import { Rulings } from '../screen/library/rulings';
import { Tables } from '../screen/library/tables';
import { Notice } from '../screen/notice';
import { Places } from '../screen/places/places';
import { PrintPreview } from '../screen/print/preview';
import { AboveDialog } from '../ui/dialog';
import { Keys } from './keys';
import { Palette } from './palette';

const PAGES = {
  end: EndSession,
  places: Places,
  party: PartyDialog,
  clock: Clock,
  sessions: Sessions,
  restore: Restore,
  recover: Recover,
  aside: Aside,
  rulings: Rulings,
  journey: JourneyDialog,
  preview: PrintPreview,
  keys: Keys,
  tables: Tables,
  palette: Palette,
} satisfies Record<Opened['name'], unknown>;

export function DialogPage({ opened }: { opened: Opened }): ReactElement {
  const Page = PAGES[opened.name] as ComponentType<Opened>;
  return (
    <AboveDialog value={<Notice />}>
      <Page {...opened} />
    </AboveDialog>
  );
}
