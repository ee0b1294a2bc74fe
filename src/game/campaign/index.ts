export { printedLines, type PrintedLine } from './entry-text';
export { campaignFeature, CARRIED_OVER } from './feature';
export { pinState } from './gazetteer';
export {
  allFinds,
  allLooseEnds,
  closeLooseEnd,
  isClosed,
  reopenLooseEnd,
  looseEndOfRumour,
  type LooseEnd,
} from './loose-ends';
export { namesOfStash } from './stash-names';
export { namesIn, type Name } from './names-in';
export { eraseLevel, eraseOldLevels, erasePicture, isErasable, PICTURES_KEPT_FOR } from './pictures';
export { whenPlayed } from './played';
export { bringBackRecord, chooseVersion, differs } from './recover';
export {
  forecast,
  goBackTo,
  mergeFile,
  reportRestore,
  restoredBy,
  type Forecast,
  type Restored,
} from './restore';
export {
  bringBackSession,
  deleteCampaign,
  deleteSession,
  newCampaign,
  newSession,
  nextName,
  playOn,
  rename,
  setDayPlayed,
  setShares,
} from './sessions';
export { vaultOf } from './vault';
