export { printScreen } from './feature';
export { expectPictures, Printer, printSession } from './printer';
