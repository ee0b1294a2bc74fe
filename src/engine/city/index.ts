export { MOST_HOURS } from './hours';
export { offerSchema, type Building, type Hireling } from './premises';
export { CITY_ROLLERS } from './rollers';
export { isTrade, tradesOf } from './trades';
export { LAST_WARD, wardOdds, type WardInputs } from './ward';
export { rationsIn, type Ware } from './wares';
