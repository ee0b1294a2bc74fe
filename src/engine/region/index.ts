export { blankRegion, drawLine, paint, rubOut, setCity, type Brush } from './edit';
export { findRoute } from './find-route';
export {
  checkGround,
  marchesIn,
  paceOf,
  speedOn,
  TERRAINS,
  VIAS,
  type Ground,
  type Pace,
  type PaceInputs,
  type Speed,
  type Terrain,
  type Via,
} from './ground';
export {
  besideStep,
  centreOf,
  compassPoint,
  HEX_HEIGHT,
  hexAt,
  hexesApart,
  hexOf,
  isSameHex,
  keyOf,
  KEYS,
  labelOf,
  lineBetween,
  MOST_ACROSS,
  neighboursOf,
  type Hex,
  type Point,
  type Side,
} from './hex';
export { crossingAfter, legsAlong, stepGround } from './legs';
export { lineThrough, piecesOf } from './lines';
export {
  hexSchema,
  PLACE_KINDS,
  placeSchema,
  REGION_LIMITS,
  regionSchema,
  type LineKind,
  type Place,
  type PlaceKind,
  type Region,
  type RegionHex,
} from './region';
export { rollRegion, type RegionInputs } from './roll-region';
export {
  fairArrival,
  groundOf,
  hasArrived,
  march,
  underfoot,
  type Leg,
  type March,
  type Marching,
  type Route,
  legUnderfoot,
  type RouteStep,
} from './route';
export { seenRegion } from './seen';
export { stepKey, surveyOf, type Country, type Survey } from './survey';
