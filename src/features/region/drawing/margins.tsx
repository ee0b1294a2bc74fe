import type { CSSProperties, ReactElement } from 'react';
import type { Frame } from './geometry';
import { oneLine, shortened, textWidth } from './text-size';

// This file sets a marsh or dungeon map between its title and its legend, and decides its size on paper.

export type LegendEntry = [name: string, symbol: ReactElement];

/** Says what a printed map is for: a glance beside others, a place among text, or a page of its own. */
export type PaperUse = 'glance' | 'inText' | 'page';

interface Size {
  width: number;
  height: number;
  /** The legend stands in a column beside the map, which then has the whole height. */
  isLegendBeside?: boolean;
  /** This replaces `POINTS.enough`. */
  enough?: number;
}

/**
 * These are in points, and fit both A4 and Letter. A map that does not fit on a page leaves the rest of it
 * blank, so one among text takes more than `HALF_PAGE` only if it could not otherwise be read.
 */
const COLUMN: Size = { width: 246, height: 215 };
const HALF_PAGE: Size = { width: 510, height: 300 };
/** At this scale a room's number is still 6 points high. */
const TIGHT_HALF_PAGE: Size = { ...HALF_PAGE, isLegendBeside: true, enough: 0.38 };
const FULL_WIDTH: Size = { width: 510, height: 385 };
const PAGE: Size = { width: 510, height: 560 };
const SIZES: Record<PaperUse, Size[]> = {
  glance: [COLUMN, HALF_PAGE, FULL_WIDTH],
  inText: [HALF_PAGE, TIGHT_HALF_PAGE, FULL_WIDTH],
  page: [PAGE],
};

/** A printed map takes the first size that gives each of its units `enough` points, and never more than `most`. */
const POINTS = { enough: 0.55, most: 1.15 };

/** The title and the legend are measured in points. Off paper, the map counts as this many points wide. */
const NOMINAL_WIDTH = 480;
const TITLE = { size: 15, sizeOnPaper: 9, leastSize: 8, line: 1.7 };
const LEGEND = { column: 72, line: 15, size: 7.5 };

const columnsIn = (width: number): number => Math.floor(width / LEGEND.column);

export interface MapLayout {
  frame: Frame;
  /** This is the frame with its margins, which is the drawing's view box. */
  sheet: Frame;
  /** This many of the drawing's units make a point. */
  point: number;
  /** On paper, this style gives the drawing its true size, and lets a wide one span the columns. */
  style?: CSSProperties;
  title: string;
  /** A long title is set smaller than this. */
  titleSize: number;
  entries: LegendEntry[];
  isLegendBeside: boolean;
}

/** Says how a map fits a size. The legend takes `side` or `foot` points, and each unit of the map `scale`. */
interface Fit {
  width: number;
  side: number;
  foot: number;
  scale: number;
  isEnough: boolean;
}

export function layOutMap(frame: Frame, title = '', entries: LegendEntry[], paper?: PaperUse): MapLayout {
  const titleSize = paper ? TITLE.sizeOnPaper : TITLE.size;
  const head = title ? titleSize * TITLE.line : 0;
  const fitIn = ({ width, height, isLegendBeside, enough = POINTS.enough }: Size, most: number): Fit => {
    const side = isLegendBeside && entries.length > 0 ? LEGEND.column : 0;
    const foot = side
      ? 0
      : entries.length && (Math.ceil(entries.length / columnsIn(width)) + 0.4) * LEGEND.line;
    const scale = Math.min(most, (width - side) / frame.width, (height - head - foot) / frame.height);
    return { width, side, foot, scale, isEnough: scale >= enough };
  };
  const fits = (paper ? SIZES[paper] : []).map((size) => fitIn(size, POINTS.most));
  const { width, side, foot, scale } =
    fits.find(({ isEnough }) => isEnough) ??
    fits.at(-1) ??
    fitIn({ width: NOMINAL_WIDTH, height: Infinity }, Infinity);
  const sheetWidth = paper ? width / scale : frame.width;
  return {
    frame,
    sheet: {
      x: frame.x - (sheetWidth - frame.width - side / scale) / 2,
      y: frame.y - head / scale,
      width: sheetWidth,
      height: frame.height + (head + foot) / scale,
    },
    point: 1 / scale,
    style: paper && { width: `${width}pt`, columnSpan: width > COLUMN.width ? 'all' : 'none' },
    title: oneLine(title),
    titleSize,
    entries,
    isLegendBeside: side > 0,
  };
}

/** Draws the title above a map and the legend under it or beside it. */
export function MapMargins({ layout, ink }: { layout: MapLayout; ink: string }): ReactElement {
  const { frame, sheet, point, title, entries, isLegendBeside } = layout;
  const width = Math.round(sheet.width / point);
  const columns = isLegendBeside ? 1 : Math.min(entries.length, columnsIn(width));
  const [left, top] = isLegendBeside
    ? [frame.width / point / 2, 0]
    : [(-columns * LEGEND.column) / 2, frame.height / point];
  const titleSize = Math.max(
    TITLE.leastSize,
    Math.min(layout.titleSize, Math.floor(width / textWidth(title))),
  );
  return (
    <g transform={`translate(${frame.x + frame.width / 2} ${frame.y}) scale(${point})`}>
      {title && (
        <text y={-titleSize / 3} fontSize={titleSize} fontWeight={600} textAnchor="middle" fill={ink}>
          {shortened(title, width / titleSize)}
        </text>
      )}
      {entries.map(([name, symbol], index) => {
        const x = left + (index % columns) * LEGEND.column + 9;
        const y = top + (Math.floor(index / columns) + 0.7) * LEGEND.line;
        return (
          <g key={name} transform={`translate(${x} ${y})`}>
            {symbol}
            <text x={10} y={2.6} fontSize={LEGEND.size} fill={ink}>
              {name}
            </text>
          </g>
        );
      })}
    </g>
  );
}
