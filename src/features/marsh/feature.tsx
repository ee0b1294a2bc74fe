import { isBeingRun } from '../../game/core';
import { haltAt, haltsOf } from '../../game/marsh';
import { asCommand, type ScreenFeature } from '../frame';
import { END_JOURNEY, HOME, JOURNEY, REST_OF_DAY, TRAVEL_ON, TRAVEL_THERE } from './actions';
import { DailyReroll } from './daily-reroll';
import { HexResult } from './hex-result';
import { JourneyDialog } from './journey';
import { marshPanel } from './panel';
import { placeActions } from './place-actions';
import { MarshStage } from './stage';

declare module '../frame/dialogs' {
  interface Dialogs {
    journey: object;
  }
}

export const marshScreen: ScreenFeature = {
  panel: marshPanel,
  tab: {
    id: 'marsh',
    name: 'Marsh',
    holds: 'the map of the marshes, and journeys',
    position: 2,
    View: MarshStage,
  },
  commands: [REST_OF_DAY, JOURNEY, TRAVEL_ON, TRAVEL_THERE, HOME, END_JOURNEY].map((action) =>
    asCommand('Marsh travel', action),
  ),
  dialogs: { journey: JourneyDialog },
  pages: { hex: HexResult },
  pageActions: placeActions,
  entryActions: ({ view }, entry) =>
    haltsOf(view, entry).map((place) => ({
      label: `Stop at ${place.name}`,
      title: 'Take back the travel since the party passed it. The rest of the journey waits.',
      // An encounter has more pressing choices.
      prominence: isBeingRun(view.game, entry) ? undefined : 'high',
      run: (store) => store.play(haltAt(entry.id, place)),
    })),
  slots: { heading: DailyReroll },
};
