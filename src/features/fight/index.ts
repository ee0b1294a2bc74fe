export { fightScreen } from './feature';
export { FightButton, fightOrFlee } from './fight-button';
export { FightStage } from './fight';
export { focusOrders, isEmptyOrdersBox } from './orders-box';
