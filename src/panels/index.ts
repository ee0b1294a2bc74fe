import { city } from './city/city';
import { dungeon } from './dungeon/dungeon';
import { marsh } from './marsh/marsh';
import type { PanelSpec } from './spec';
import { treasure } from './treasure/treasure';
import { weather } from './weather/weather';

/** In the order of their keys. */
export const PANEL_SPECS: PanelSpec[] = [treasure, dungeon, city, marsh, weather];
