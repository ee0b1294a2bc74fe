import { bestiaryScreen } from '../features/bestiary';
import { binderScreen } from '../features/binder';
import { calendarScreen } from '../features/calendar';
import { campaignScreen } from '../features/campaign';
import { cityScreen } from '../features/city';
import { creaturesScreen } from '../features/creatures';
import { dungeonScreen } from '../features/dungeon';
import { encounterScreen } from '../features/encounter';
import { factionsScreen } from '../features/factions';
import { fightScreen } from '../features/fight';
import type { PanelSpec, ScreenFeature, TabSpec } from '../features/frame';
import { itemsScreen } from '../features/items';
import { ledgerScreen } from '../features/ledger';
import { marshScreen } from '../features/marsh';

import { partyScreen } from '../features/party';
import { peopleScreen } from '../features/people';
import { playersScreen } from '../features/players';
import { printScreen } from '../features/print';
import { rumoursScreen } from '../features/rumours';
import { tablesScreen } from '../features/tables';
import { townScreen } from '../features/town';
import { treasureScreen } from '../features/treasure';
import { villagesScreen } from '../features/villages';
import { weatherScreen } from '../features/weather';

/** Lists each feature's part of the screen, in the same order as the features' parts of the game. */
export const SCREEN_FEATURES: ScreenFeature[] = [
  weatherScreen,
  binderScreen,
  creaturesScreen,
  partyScreen,
  calendarScreen,
  peopleScreen,
  encounterScreen,
  treasureScreen,
  fightScreen,
  ledgerScreen,
  marshScreen,
  dungeonScreen,
  cityScreen,
  villagesScreen,
  bestiaryScreen,
  itemsScreen,

  factionsScreen,
  townScreen,
  rumoursScreen,
  tablesScreen,
  playersScreen,
  printScreen,
  campaignScreen,
];

const inOrder = <Spec extends { position: number }>(specs: Spec[]): Spec[] =>
  specs.toSorted((a, b) => a.position - b.position);

export const PANEL_SPECS: PanelSpec[] = inOrder(SCREEN_FEATURES.flatMap(({ panel }) => panel ?? []));

export const TAB_SPECS: TabSpec[] = inOrder(SCREEN_FEATURES.flatMap(({ tab }) => tab ?? []));
