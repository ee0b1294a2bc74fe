export { printedLines, type PrintedLine } from './entry-text';
export { campaignFeature, CARRIED_OVER } from './feature';
export { pinState } from './gazetteer';
export { looseEnds, stillToBeFound } from './loose-ends';
export { namesIn, type Name } from './names-in';
export { bringBackRecord, chooseVersion, differs } from './recover';
export { forecast, openCampaign, restore, type Forecast } from './restore';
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
