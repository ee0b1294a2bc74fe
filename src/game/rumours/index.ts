export { hasOutOfDateRumour, isRumourPath } from './at-subject';
export { rumoursFeature } from './feature';
export { heardOfPage, heardOfPin, hearingIn, type Hearing } from './hearings';
export { pinWithKey } from './subjects';
export { hearingWords } from './verdict';
export type { Told } from './state';
export { tellNow, tellRumour } from './telling';
export { isMarkedFalse, tellingsOn } from './written';
