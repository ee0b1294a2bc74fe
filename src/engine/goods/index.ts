export { rollItem, rollItemOfKind, type Item } from './item';
