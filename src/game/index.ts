import { bestiaryFeature } from './bestiary';
import { binderFeature } from './binder';
import { calendarFeature } from './calendar';
import { campaignFeature } from './campaign';
import { cityFeature } from './city';
import { Game } from './core';
import { creaturesFeature } from './creatures';
import { dungeonFeature } from './dungeon';
import { encounterFeature } from './encounter';
import { factionsFeature } from './factions';
import { fightFeature } from './fight';
import { itemsFeature } from './items';
import { ledgerFeature } from './ledger';
import { logFeature } from './log';
import { marshFeature } from './marsh';
import { newsFeature } from './news';
import { partyFeature } from './party';
import { peopleFeature } from './people';
import { playersFeature } from './players';
import { regionFeature } from './region';
import { rumoursFeature } from './rumours';
import { tablesFeature } from './tables';
import { townFeature } from './town';
import { treasureFeature } from './treasure';
import { villagesFeature } from './villages';
import { weatherFeature } from './weather';

/** The features, in their order. Each may use only those before it. */
export const game = new Game([
  weatherFeature,
  binderFeature,
  creaturesFeature,
  partyFeature,
  logFeature,
  calendarFeature,
  peopleFeature,
  encounterFeature,
  regionFeature,
  treasureFeature,
  fightFeature,
  ledgerFeature,
  marshFeature,
  dungeonFeature,
  cityFeature,
  villagesFeature,
  bestiaryFeature,
  itemsFeature,
  newsFeature,
  factionsFeature,
  townFeature,
  rumoursFeature,
  tablesFeature,
  playersFeature,
  campaignFeature,
]);
