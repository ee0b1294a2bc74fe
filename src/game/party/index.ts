export { goOutdoors } from './facts';
export { partyFeature } from './feature';
export { groundNow, lastJourney, outdoorsOf, partyBelow, underWay } from './location';
export { addMember, editMember, MEMBER_BOUNDS } from './members';
export { rosterOf, sharesIn, type Member, type Roster } from './roster';
export { paceSettings, partySettings, switchSettings } from './settings';
export { journeySchema, periodSchema, type Below, type Journey, type PartyLocation } from './state';
export { bringBackCreature, setHitPoints, strikeOut, wound, type Target } from './wounds';
