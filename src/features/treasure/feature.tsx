import { heldIn } from '../../game/core';
import type { ScreenFeature } from '../frame';
import { lairAction, LairControls } from './lair-controls';
import { treasurePanel } from './panel';
import { markFoundAction, FindButton, PileControls } from './piles';
import { HoardRichness } from './richness';

export const treasureScreen: ScreenFeature = {
  panel: treasurePanel,
  lineControls({ entry, line }, entities) {
    const [bands, piles] = [heldIn({ holds: entities }, 'band'), heldIn({ holds: entities }, 'pile')];
    return (
      <>
        {bands.map(
          (band, index) =>
            band.creature?.path === line.path && (
              <LairControls key={index} entry={entry.id} band={band} creature={band.creature} />
            ),
        )}
        {piles.map(
          (pile, index) =>
            pile.path === line.path && <PileControls key={index} entry={entry.id} pile={pile} />,
        )}
        {piles.some(({ hoard }) => hoard && hoard === line.path) && (
          <FindButton entry={entry} hoard={line.path} />
        )}
      </>
    );
  },
  entryActions: (state, entry) => [
    markFoundAction(state.world, entry, ''),
    ...heldIn(entry, 'band').map((band) => !band.room && !band.beyond && lairAction(state, entry.id, band)),
  ],
  slots: { dice: HoardRichness },
};
