// What a campaign needs only once it has begun: an entry's actions and the changing of its dice, printing,
// the party's strip and a march on the map. They load in one file, through `tools.ts`.

export { march } from '../game/marsh/marching';
export { BUILDING } from '../game/moves/buildings';
export { rerollLine } from '../game/moves/revise';
export { PartyStrip } from './party/strip';
export { Printed } from './print/printed';
export { DailyReroll } from './result/daily-reroll';
export { EntryActions } from './result/entry-actions';
export { fight, fightWhatIsShown } from './result/fight-button';
export { LineControls } from './result/line-controls';
export { Links } from './result/links';
export { default as Richness } from './result/richness';
export { default as RulingNotes } from './result/ruling-notes';
export { FightSteps } from './result/steps';
export { Throws } from './result/throws';
export { OtherVersions } from './result/versions';
export { Speaker } from './people/speaker';
