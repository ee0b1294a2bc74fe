export { factionsFeature } from './feature';
export { factionNow, factionsInPlay, factionWithId, type Faction } from './faction';
