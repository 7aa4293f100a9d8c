/**
 * Gives each city a place for its name, its cubes and its badges, so that nothing ever covers a name.
 * The places are kept whether or not they are filled: pieces never move aside for one another.
 */
import type { Chart, Point, Segment } from "./geography";

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** A box in the map's units; `side` says whether it lies left of (-1), in line with (0) or right of its city. */
export interface Spot extends Box {
  side: number;
  lines: string[];
}

/** `name`, `cubes`, `odds`, and any badge that a game asked for. */
export type Spots = Record<string, Spot>;

export interface Layout {
  cities: Record<string, Spots>;
  /** Where a link that leaves the map names the city beyond. */
  signs: (Spot & { city: string })[];
}

export const NAME_SIZE = 15;
export const SIGN_SIZE = 12.5;
export const LINE = 14;
export const CUBE = 15;

interface Choice extends Spot {
  cost: number;
}

/** How much each thing minds being far from its city, and lying across a link. */
const WISHES: Record<string, { near: number; clear: number }> = {
  name: { near: 2.6, clear: 1.2 },
  cubes: { near: 2.5, clear: 0.4 },
  odds: { near: 0.5, clear: 0.2 },
};

/** A place that costs this much more than the best is not worth trying. */
const HOPELESS = 700;

type Measure = (text: string) => number;

/** The room that a city's own mark, its station and four pawns take. */
const reserved = ([x, y]: Point): Box[] => [
  { x: x - 13, y: y - 13, w: 26, h: 25 },
  { x: x - 27, y: y - 35, w: 54, h: 23 },
];

function overlap(a: Box, b: Box, gap = 0): number {
  const w = Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x) + gap;
  const h = Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y) + gap;
  return w > 0 && h > 0 ? 20 + w * h : 0;
}

/** How much of a segment lies within a box. */
function crossing([[ax, ay], [bx, by]]: Segment, box: Box): number {
  const span = (from: number, to: number, low: number, size: number) => {
    const ends = [low - from, low + size - from].map((d) => d / (to - from || 1e-9));
    return [Math.min(...ends), Math.max(...ends)];
  };
  const [[x0, x1], [y0, y1]] = [span(ax, bx, box.x, box.w), span(ay, by, box.y, box.h)];
  return Math.max(0, Math.min(1, x1, y1) - Math.max(0, x0, y0)) * Math.hypot(bx - ax, by - ay);
}

const distance = ([x, y]: Point, box: Box): number =>
  Math.hypot(Math.max(box.x - x, 0, x - box.x - box.w), Math.max(box.y - y, 0, y - box.y - box.h));

/** The places around a city for a box of this size, with what each costs in neatness. */
function around([x, y]: Point, w: number, h: number, lines: string[] = []): Choice[] {
  const spot = (left: number, top: number, side: number, cost: number) => ({
    x: left,
    y: top,
    w,
    h,
    side,
    lines,
    cost,
  });
  const level = y - Math.min(h / 2, 11.5);
  return [
    spot(x - w / 2, y + 12.5, 0, 0),
    spot(x - w / 2, y + 28, 0, 36),
    spot(x - w / 2, y - 36 - h, 0, 110),
    ...[1, -1].flatMap((side) => {
      const beside = (gap: number, top: number, cost: number) =>
        spot(side > 0 ? x + gap : x - gap - w, top, side, cost);
      return [
        beside(15, level, 0),
        beside(15, y + 3, 10),
        beside(5, y + 12.5, 8),
        beside(-12, y + 12.5, 5),
        beside(28, y - 8 - h, 60),
      ];
    }),
  ];
}

/** A name on one line and, if it is long, on two. */
function settings(name: string, measure: Measure): string[][] {
  const widest = (lines: string[]) => Math.max(...lines.map(measure));
  const splits = [...name.matchAll(/[ -]/g)].map(({ index }) => [
    name.slice(0, index + 1).trim(),
    name.slice(index + 1),
  ]);
  return measure(name) > 62 && splits.length
    ? [[name], splits.sort((a, b) => widest(a) - widest(b))[0]]
    : [[name]];
}

function signsOf(chart: Chart, nameOf: (city: string) => string, measure: Measure): Layout["signs"] {
  return chart.links
    .filter((link) => link.segments.length > 1)
    .flatMap(({ ends, segments: [[a, out], [back, b]] }) => [
      { city: ends[1], from: a, edge: out },
      { city: ends[0], from: b, edge: back },
    ])
    .map(({ city, from, edge }) => {
      const w = (measure(nameOf(city)) * SIGN_SIZE) / NAME_SIZE;
      const side = edge[0] < from[0] ? 1 : -1;
      const y = edge[1] > from[1] ? edge[1] + 2 : edge[1] - 14;
      return { city, x: side > 0 ? edge[0] + 4 : edge[0] - w - 4, y, w, h: 12, side, lines: [nameOf(city)] };
    });
}

interface Item {
  city: string;
  kind: string;
  choices: Choice[];
  chosen: Choice;
  rivals: Item[];
}

/** Simulated annealing, from a fixed seed so that a board always looks the same. */
function anneal(items: Item[]): void {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const cost = (item: Item, choice: Choice) => {
    let sum = choice.cost;
    for (const rival of item.rivals) {
      // Touching a neighbour's things is as confusing as covering one's own.
      const covered = overlap(choice, rival.chosen, rival.city === item.city ? 0 : 2);
      sum += covered * (item.kind === "name" || rival.kind === "name" ? 5 : 1);
    }
    return sum;
  };
  for (let heat = 400; heat > 0.5; heat *= 0.965) {
    for (const item of items) {
      const costs = item.choices.map((choice) => cost(item, choice) + heat * Math.log(-Math.log(random())));
      item.chosen = item.choices[costs.indexOf(Math.min(...costs))];
    }
  }
}

export function layOut(
  chart: Chart,
  nameOf: (city: string) => string,
  measure: Measure,
  badges: Record<string, Point> = {},
): Layout {
  const ids = [...chart.cities.keys()];
  const signs = signsOf(chart, nameOf, measure);
  const fixed = [...ids.flatMap((id) => reserved(chart.at(id))), ...signs];
  const segments = chart.links.flatMap((link) => link.segments);
  const { width, height } = chart.geography;

  const priced = (city: string, choice: Choice, kind: string): Choice => {
    const { near, clear } = WISHES[kind] ?? WISHES.odds;
    const own = distance(chart.at(city), choice);
    const off = Math.min(choice.x, choice.y, width - choice.x - choice.w, height - choice.y - choice.h) < 9;
    let cost = choice.cost * near + (off ? 5000 : 0);
    for (const box of fixed) cost += overlap(choice, box) * 6;
    for (const segment of segments) cost += crossing(segment, choice) * clear;
    for (const id of ids) if (id !== city) cost += Math.max(0, own + 18 - distance(chart.at(id), choice)) * 5;
    return { ...choice, cost };
  };

  const items: Item[] = ids.flatMap((city) => {
    const at = chart.at(city);
    const names = settings(nameOf(city), measure).flatMap((lines) =>
      around(at, Math.max(...lines.map(measure)) + 2, lines.length * LINE + 1, lines).map((choice) => ({
        ...choice,
        cost: choice.cost + (lines.length - 1) * 10,
      })),
    );
    const sizes: Record<string, Point> = { cubes: [3 * CUBE, 2 * CUBE], odds: [29, 13], ...badges };
    const kinds: [string, Choice[]][] = Object.entries(sizes).map(([kind, [w, h]]) => [
      kind,
      around(at, w, h),
    ]);
    return [["name", names] as [string, Choice[]], ...kinds].map(([kind, options]) => {
      const all = options.map((choice) => priced(city, choice, kind));
      const least = Math.min(...all.map(({ cost }) => cost));
      const choices = all.filter(({ cost }) => cost < least + HOPELESS);
      return { city, kind, choices, chosen: choices[0], rivals: [] };
    });
  });
  for (const item of items) {
    const [x, y] = chart.at(item.city);
    const near = ([ox, oy]: Point) => Math.abs(ox - x) < 170 && Math.abs(oy - y) < 110;
    item.rivals = items.filter((other) => other !== item && near(chart.at(other.city)));
  }
  anneal(items);

  const cities: Layout["cities"] = Object.fromEntries(ids.map((id) => [id, {}]));
  for (const { city, kind, chosen } of items) cities[city][kind] = chosen;
  return { cities, signs };
}
