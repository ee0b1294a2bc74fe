export { buildingIn, dismiss, KEEPS_A_BUILDING } from './building-records';
export {
  BUILDING,
  editBuilding,
  entitiesOf as buildingEntities,
  NEW_KEEPER,
  PREMISES,
  SEEKING,
} from './buildings';
export { buildingsOf, signOf, wardDirectory, wardName, wardTitle, type WardDirectory } from './directory';
export { cityFeature } from './feature';
export { hirelingWords, wareWords } from './premises-text';
export { buy, hire, isHired } from './shopping';
export { pinOfSite, siteName } from './sites';
export { askForTrade, goToTheirPlace, subjectOf, tradeMeant } from './trades';
export { CITY_ENCOUNTER, dropUnspentHours, PATROL, SPENDING } from './wards';
export { wardPageId } from './remembered';
export { atPricesOf, isOpen, lostKeeperOf, whyNoTrade } from './trading';
export { buildingRemarks, pageRemarks } from './remarks';
