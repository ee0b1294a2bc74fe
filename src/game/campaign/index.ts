export { printedLines, type PrintedLine } from './entry-text';
export { campaignFeature, CARRIED_OVER } from './feature';
export { pinState } from './gazetteer';
export { looseEnds, stillToBeFound } from './loose-ends';
export { namesIn, type Name } from './names-in';
export { eraseLevel, eraseOldLevels, isErasable, PICTURES_KEPT_FOR } from './pictures';
export { bringBackRecord, chooseVersion, differs } from './recover';
export { forecast, goBackTo, restore, type Forecast } from './restore';
export {
  bringBackSession,
  deleteCampaign,
  deleteSession,
  newCampaign,
  newSession,
  nextName,
  playOn,
  rename,
  setShares,
} from './sessions';
export { whereabouts } from './whereabouts';
