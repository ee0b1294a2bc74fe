export { factionsFeature } from './feature';
export { factionNow, factionsInPlay, type Faction } from './faction';
export { setMarks, setNeeds, setResources, setRival, setWants } from './edits';
export { settledOf } from './state';
export { calledInSentence, marksWords, placeCalled, wantsWords } from './words';
export { writtenFaction } from './written';
export { giveBack, placesHeldBy, takePlace } from './taking';
export { FACTIONS_ROLL, GOAL, rollFactions, rollGoal } from './rolling';
export { CHANGE_RULES, subjectsFor } from './change-kinds';
export { acceptProposal, editProposal, mostPercent, refuseProposal, unearnedAfter } from './deciding';
export {
  changeWords,
  faultInTerms,
  plainNews,
  proposalOf,
  proposalsOf,
  resourceWords,
  usualPercent,
  type Proposal,
  type Terms,
} from './proposal';
