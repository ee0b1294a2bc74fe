export { goodsSeen, seenAs, withShortLook } from './appearance';
export { effectLines } from './effect-text';
export { haulWords, magicWords, treasureWords, valuablesWords, valueOf } from './goods-text';
export {
  detailOf,
  GOODS_LABELS,
  goodsIn,
  goodsLine,
  goodsSchema,
  isCoin,
  isStones,
  itemGoods,
  itemLine,
  othersIn,
  valuablesIn,
  type Goods,
  type Placed,
} from './goods';
export {
  coinsFor,
  coinsPaid,
  coinsSchema,
  coinWords,
  costOf,
  inCopper,
  inGold,
  inWholeCoins,
  NO_COINS,
  plus,
  priceOf,
  priceWords,
  ratesIn,
  repriced,
  repricedCoins,
  withDebtsPaid,
  type Coins,
} from './money';
export { eachOf, partOf, without } from './parts';
export { currentGoods, goodsOfPage, readCharges, readWeight, readWorth } from './written-item';
