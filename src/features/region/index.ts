export { windowPointOf } from './drawing/geometry';
export { layOutMap, MapMargins, type LegendEntry, type PaperUse } from './drawing/margins';
export { RegionMap } from './drawing/region-map';
export { oneLine } from './drawing/text-size';
export { PaperMarsh, PlayersMarsh, RefereesMarsh } from './marsh-map';
