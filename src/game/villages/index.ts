export { openVillage } from './arriving';
export { villagesFeature } from './feature';
export { atThisHour, lookAt } from './look';
export { askInVillage, knownTrades } from './trades';
export { keptWords } from './village-text';
export {
  homeOfElder,
  isOpenlyAt,
  isPartyAt,
  isVillage,
  pageOfVillage,
  pinOfPage,
  rolledVillage,
  villageDirectory,
  villageName,
  villagePin,
  villagePins,
  type VillagePin,
} from './villages';
export { isDeserted } from './surroundings';
