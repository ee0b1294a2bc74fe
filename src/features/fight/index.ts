export { fightScreen } from './feature';
export { fight, FightButton } from './fight-button';
export { FightStage } from './fight';
export { focusOrders } from './orders-box';
