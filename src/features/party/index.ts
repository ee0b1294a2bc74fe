export { partyScreen } from './feature';
export { MemberFigures, MemberName } from './member';
export { PartyList } from './party-list';
export { PartyStrip } from './strip';
