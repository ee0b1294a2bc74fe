export { MOST_HOURS } from './hours';
export { offerSchema, rollPremises, type Building, type Hireling, type Keeper } from './premises';
export { CITY_ROLLERS } from './rollers';
export { isTrade, tradeAmong, tradesOf } from './trades';
export { LAST_WARD, wardOdds, type WardInputs } from './ward';
export { rationsIn, type Ware } from './wares';
