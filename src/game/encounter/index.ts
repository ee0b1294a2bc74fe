export { lairKindOf } from './circumstances-text';
export { asSecret, encounterDisplay, shortly, who } from './encounter-text';
export { meeting, metAgain, reactionEntity, speakerEntities } from './entities';
export { isReactionLine, mood, reactionLine, surpriseLine } from './meeting-text';
export { isStale, readReactionAgain, setSituation } from './reactions';
export { encounterFeature } from './feature';
