export { factionsFeature } from './feature';
export { factionNow, factionsInPlay, factionWithId, type Faction } from './faction';
export { giveBack, placesHeldBy, takePlace } from './taking';
export { setMarks, setNeeds, setResources, setRival, setWants } from './edits';
export { settledOf } from './state';
export { calledInSentence, marksWords, wantsWords } from './words';
export { writtenFaction } from './written';
