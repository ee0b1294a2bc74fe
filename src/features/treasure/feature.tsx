import { heldIn } from '../../game/core';
import type { ScreenFeature } from '../frame';
import { LairControls } from './lair-controls';
import { FindButton, PileControls } from './piles';
import { HoardRichness } from './richness';

export const treasureScreen: ScreenFeature = {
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
  slots: { body: HoardRichness, otherActions: ({ entry }) => <FindButton entry={entry} hoard="" /> },
};
