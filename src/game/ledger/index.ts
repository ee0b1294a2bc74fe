export { endSession, setRecap, writeOffEarlier } from './award';
export { leaveBehind, stillThere, takePart, takeWhatWeCan, whatToDrop } from './carrying';
export { overdueIn } from './earnings';
export { ledgerFeature } from './feature';
export { readJotting, type Jotting } from './jotting';
export { ledgerOf, lotsOf, type Ledger, type Lot } from './ledger';
export { gearOf, loadOf, weightOf } from './load';
export {
  clearOldFinds,
  fetchCoins,
  giveLot,
  isDrinkable,
  oldFinds,
  partWith,
  sell,
  spendCharge,
  stashCoins,
  stashLot,
} from './lots';
export { dealingDisplay, overspent, pay, spend, type Payment } from './payments';
export { purseOf, purseWords } from './purse';
export { isReckoning, reckon, wholeDue, type Overruled, type Reckoning } from './reckoning';
export { summaryOf, unfoundIn } from './summary';
export { takeItemBack } from './taking-back';
export { restWords, type Rested, type StoppedRest } from './rest-left';
export { DAYS_IN_TOWN, isInTown, passDaysInTown, restOn } from './town';
export { progressOf, setClassOrLevel, setExperience } from './levels';
export { ransom } from './ransom';
