export { goodsSeen, seenAs } from './appearance';
export { haulWords, magicNames, magicWords, treasureWords, valuablesWords, valueOf } from './goods-text';
export {
  detailOf,
  GOODS_LABELS,
  goodsIn,
  goodsLine,
  goodsSchema,
  isCoin,
  isStones,
  itemLine,
  othersIn,
  valuablesIn,
  type Coin,
  type Goods,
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
  withDebtsPaid,
  type Coins,
} from './money';
export { eachOf, partOf, without } from './parts';
