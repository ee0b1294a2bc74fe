export { offerOf, TO_THE_WARDS } from './arriving';
export { avoid, dailyReroll } from './daily-reroll';
export { marshFeature } from './feature';
export { fairTime, legName, paceWords, routeWords } from './forecast';
export {
  findBearings,
  followOnMap,
  goHome,
  marchBy,
  planJourney,
  putPartyIn,
  setFood,
  travelTo,
} from './journeys';
export { MARSH_ENCOUNTER } from './march-rolls';
export { travelOn } from './marching';
export { endJourney, setGround, setMarching, setRoute } from './routes';
export { checkedSchema, type MarshState } from './state';
export { foodWords } from './trek-text';
export { mouthsOf } from './trekking';
