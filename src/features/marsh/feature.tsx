import { endJourney } from '../../game/marsh';
import type { ScreenFeature } from '../frame';
import { DailyReroll } from './daily-reroll';
import { HexResult } from './hex-result';
import { JourneyDialog } from './journey';
import { marshPanel } from './panel';

declare module '../frame/dialogs' {
  interface Dialogs {
    journey: object;
  }
}

export const marshScreen: ScreenFeature = {
  panel: marshPanel,
  commands: [{ title: 'Marsh travel: End the journey', run: (store) => store.play(endJourney) }],
  dialogs: { journey: JourneyDialog },
  pages: { hex: HexResult },
  slots: { heading: DailyReroll },
};
