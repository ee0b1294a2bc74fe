export { checkTables } from './check';
export { choicesFor } from './choices';
export { rowChances } from './coverage';
export { deal, type Hand } from './deal';
export { canGive, drawAmong, rollsAgain } from './draw-among';
export { hitDice, mostOf, numberAppearing } from './figures';
export {
  classMeaning,
  explainedClass,
  explainedPeople,
  glossaryOf,
  peoplesOf,
  type Passage,
} from './glossary';
export { afterNumber, rollHeadcount, type Headcount } from './headcount';
export { inNumber } from './in-number';
export { inherit, sameWords } from './inherit';
export { ALL_KINDS, ITEM_KINDS, kindsIn, type ItemKind } from './item-kinds';
export { Library } from './library';
export { loadLibrary, problemsAdding } from './load';
export { lookUp, readNamed, rowsNamed, standInsOf } from './look-up';
export { lootOf, type Coin, type Loot } from './loot-words';
export { quote, showRange, type Problem } from './problem';
export { amountOn, drawAllowed, Reader, type DrawnRow, rollAmount, rollText, tooDeep, tooLong } from './read';
export { rosterOf } from './roster';
