/** Where things go on the drawing. One unit is the distance between neighbouring centres. */

import { type Cell, Geometry, type State } from "../messages";

export interface Point {
  x: number;
  y: number;
}

type Label = Point & { text: string };

export interface Layout {
  centres: Map<string, Point>;
  /** The outline of a cell around the origin, as SVG points. */
  tile: string;
  /** The outline of the board. */
  slab: string;
  viewBox: string;
}

const SINE_60 = Math.sqrt(3) / 2;
/** From the outermost centres to the edge of the board, with room for the labels. */
const MARGIN = 1.08;
/** The board's corners are rounded by a stroke of twice this width. */
export const CORNER = 0.3;
const LABEL_DISTANCE = 0.8;

export function centreOf({ x = 0, y = 0 }: Cell): Point {
  return { x, y };
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function polygon(sides: number, radius: number, degrees: number, centre: Point): Point[] {
  return Array.from({ length: sides }, (_, corner) => {
    const angle = ((degrees + (corner * 360) / sides) * Math.PI) / 180;
    return { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
  });
}

function svgPoints(points: Point[]): string {
  return points.map(({ x, y }) => `${x.toFixed(3)},${y.toFixed(3)}`).join(" ");
}

/** One label for each distinct `part` of the names, beside the first cell that has it. */
function labelsOf(cells: Cell[], part: RegExp, direction: Point): Label[] {
  const firsts = new Map(cells.toReversed().map((cell) => [cell.name.match(part)?.[0], cell]));
  return [...firsts].map(([text = "", { x = 0, y = 0 }]) => {
    return { text, x: x + direction.x * LABEL_DISTANCE, y: y + direction.y * LABEL_DISTANCE };
  });
}

export function labelsFor(cells: Cell[], geometry: Geometry): Label[] {
  const [letter, number, left] = [/^\D+/, /\d+$/, { x: -1, y: 0 }];
  const backwards = cells.toReversed();
  if (geometry !== Geometry.HEX) {
    return [...labelsOf(cells, number, left), ...labelsOf(backwards, letter, { x: 0, y: 1 })];
  }
  // Where every row counts from 1, a number bends at the middle row and is shown at both its ends.
  const bends = cells.at(0)?.name.startsWith("a") === false;
  return [
    ...labelsOf(cells, letter, left),
    ...labelsOf(cells, number, { x: 0.5, y: -SINE_60 }),
    ...labelsOf(bends ? backwards : [], number, { x: 0.5, y: SINE_60 }),
  ];
}

export function layoutOf({ cells, geometry }: State): Layout {
  const centres = new Map(cells.map((cell) => [cell.name, centreOf(cell)]));
  const reach = (axis: "x" | "y"): number => Math.max(...cells.map((cell) => cell[axis] ?? 0)) / 2;
  const [middle, origin] = [
    { x: reach("x"), y: reach("y") },
    { x: 0, y: 0 },
  ];
  const hex = geometry === Geometry.HEX;
  const apothem = middle.y + MARGIN - CORNER;
  const [halfWidth, halfHeight] = [(hex ? apothem / SINE_60 : apothem) + CORNER, apothem + CORNER];
  const viewBox = `${middle.x - halfWidth} ${-MARGIN} ${2 * halfWidth} ${2 * halfHeight}`;
  if (hex) {
    return {
      centres,
      viewBox,
      tile: svgPoints(polygon(6, 0.42 / SINE_60, 30, origin)),
      slab: svgPoints(polygon(6, apothem / SINE_60, 0, middle)),
    };
  }
  return {
    centres,
    viewBox,
    tile: svgPoints(polygon(4, 0.42 * Math.SQRT2, 45, origin)),
    slab: svgPoints(polygon(4, apothem * Math.SQRT2, 45, middle)),
  };
}

/** The transform that moves a drawing from the origin onto a cell. */
export function onto(layout: Layout, cell: string): string {
  const { x = 0, y = 0 } = layout.centres.get(cell) ?? {};
  return `translate(${x.toFixed(3)} ${y.toFixed(3)})`;
}

/** The cell that an arrow key leads to. Upwards and downwards, it stays nearest to `column`. */
export function neighbour(layout: Layout, from: string, step: Point, column: number): string {
  const here = layout.centres.get(from) ?? { x: 0, y: 0 };
  const candidates = [...layout.centres].filter(([, there]) => {
    const ahead = (there.x - here.x) * step.x + (there.y - here.y) * step.y;
    return distance(here, there) < 1.01 && ahead > 0.6;
  });
  candidates.sort(([, one], [, other]) => Math.abs(one.x - column) - Math.abs(other.x - column));
  return candidates[0]?.[0] ?? from;
}
