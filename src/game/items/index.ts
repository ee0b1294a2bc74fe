export { itemsFeature } from './feature';
export { buyItem, giveToParty, priceOfItem, putInHoard, putInShop, unfoundHoards } from './moves';
export { itemsForSale, whereIsItem, type ItemPlace } from './whereabouts';
