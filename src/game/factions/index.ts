export { factionsFeature } from './feature';
export { factionNow, factionsInPlay, factionWithId, type Faction } from './faction';
export { giveBack, placesHeldBy, takePlace } from './taking';
