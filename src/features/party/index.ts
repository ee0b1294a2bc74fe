export { partyScreen } from './feature';
export { MemberFigures, MemberName } from './member';
export { PartyList } from './party-list';
export { showParty } from './show-party';
export { PartyStrip } from './strip';
