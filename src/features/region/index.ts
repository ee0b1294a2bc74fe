export { windowPointOf } from './drawing/geometry';
export { RegionMap } from './drawing/region-map';
export { PaperMarsh, PlayersMarsh, RefereesMarsh } from './marsh-map';
