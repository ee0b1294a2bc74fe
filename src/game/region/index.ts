export { regionFeature } from './feature';
export { groundName, hexName, TERRAIN_NAMES, VIA_NAMES } from './ground-text';
export { groundIn, marshMapOf, partyHex, type MarshMap } from './map';
export { addPlace, discover, editPin, layMap, redraw, rollMarshMap, type PinEdits } from './mapping';
export {
  asPlace,
  cityName,
  hoardOf,
  loosePins,
  nameOfHex,
  pinRecord,
  pinId,
  pinsIn,
  pinsOf,
  regionWithPins,
  rolledPin,
  type Pin,
} from './pins';
export {
  freeIn,
  groundUnderParty,
  hexNow,
  hexSomeDaysOff,
  isLand,
  recordOnMap,
  standingIn,
  whereIsParty,
} from './standing';
export type { Pinned } from './state';
export { tabOfParty } from './party-tab';
export { wayWords } from './way-words';
