export { fightScreen } from './feature';
export { fight, FightButton } from './fight-button';
export { FightStage } from './fight';
export { focusOrders, isEmptyOrdersBox } from './orders-box';
