export { partyScreen } from './feature';
export { MemberFigures, MemberName, stateOf } from './member';
export { PartyStrip } from './strip';
