/**
 * Gives each city a place for its name, its cubes and its badges, so that nothing ever covers a name.
 * The places are kept whether or not they are filled: pieces never move aside for one another.
 */
import type { Chart, Point, Segment } from "./geography";

export interface Rect {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** A box in the map's units; `side` says whether it lies left of (-1), in line with (0) or right of its city. */
export interface Spot extends Rect {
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

interface Candidate extends Spot {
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

/** A city farther than this from a place cannot be taken for its owner. */
const NEIGHBOURLY = 60;

type Measure = (text: string) => number;

/** The room that a city's own mark, its station and four pawns take. */
const reserved = ([x, y]: Point): Rect[] => [
  { x: x - 13, y: y - 13, w: 26, h: 25 },
  { x: x - 27, y: y - 35, w: 54, h: 23 },
];

function overlap(a: Rect, b: Rect, gap = 0): number {
  const w = Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x) + gap;
  const h = Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y) + gap;
  return w > 0 && h > 0 ? 20 + w * h : 0;
}

/** How much of a segment lies within a box. */
function crossing([a, b]: Segment, box: Rect): number {
  const dx = b[0] - a[0] || 1e-9;
  const dy = b[1] - a[1] || 1e-9;
  const left = (box.x - a[0]) / dx;
  const right = left + box.w / dx;
  const top = (box.y - a[1]) / dy;
  const bottom = top + box.h / dy;
  const enters = Math.max(0, Math.min(left, right), Math.min(top, bottom));
  const leaves = Math.min(1, Math.max(left, right), Math.max(top, bottom));
  return leaves > enters ? (leaves - enters) * Math.hypot(dx, dy) : 0;
}

const distance = (at: Point, box: Rect): number =>
  Math.sqrt(
    Math.max(box.x - at[0], 0, at[0] - box.x - box.w) ** 2 +
      Math.max(box.y - at[1], 0, at[1] - box.y - box.h) ** 2,
  );

function bounds(boxes: Rect[]): Rect {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const w = Math.max(...boxes.map((box) => box.x + box.w)) - x;
  return { x, y, w, h: Math.max(...boxes.map((box) => box.y + box.h)) - y };
}

/** The places around a city for a box of this size, with what each costs in neatness. */
function around([x, y]: Point, w: number, h: number, lines: string[] = []): Candidate[] {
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

interface Placeable {
  city: string;
  kind: string;
  choices: Candidate[];
  chosen?: Candidate;
}

/** For each place, the other things' places that it would cover, and what that costs them. */
function clashesOf(items: Placeable[]): Map<Candidate, { rival: Candidate; cost: number }[]> {
  const reach = items.map(({ choices }) => bounds(choices));
  return new Map(
    items.flatMap((item, i) => {
      const rivals = items.filter((_, j) => i !== j && overlap(reach[i], reach[j], 2));
      return item.choices.map((choice) => {
        const found = [];
        for (const { city, kind, choices } of rivals) {
          // Touching a neighbour's things is as confusing as covering one's own.
          const gap = city === item.city ? 0 : 2;
          const weight = item.kind === "name" || kind === "name" ? 5 : 1;
          for (const rival of choices) {
            const cost = overlap(choice, rival, gap) * weight;
            if (cost) found.push({ rival, cost });
          }
        }
        return [choice, found];
      });
    }),
  );
}

/** Simulated annealing, from a fixed seed so that a board always looks the same. */
function anneal(items: Placeable[]): void {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  // A place's cost is kept up to date as its rivals come and go, which is far quicker than adding it up anew.
  const clashes = clashesOf(items);
  const press = (choice: Candidate | undefined, sign: number) => {
    for (const { rival, cost } of (choice && clashes.get(choice)) ?? []) rival.cost += sign * cost;
  };
  const choose = (item: Placeable, choice: Candidate) => {
    if (choice === item.chosen) return;
    press(item.chosen, -1);
    press(choice, 1);
    item.chosen = choice;
  };
  for (const item of items) choose(item, item.choices[0]);
  for (let heat = 400; heat > 0.5; heat *= 0.965) {
    for (const item of items) {
      let best = item.choices[0];
      let least = Infinity;
      for (const choice of item.choices) {
        const cost = choice.cost + heat * Math.log(-Math.log(random()));
        if (cost < least) {
          best = choice;
          least = cost;
        }
      }
      choose(item, best);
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

  const places = ids.map((id) => chart.at(id));

  const priced = (at: Point, options: Candidate[], kind: string): Candidate[] => {
    const { near, clear } = WISHES[kind] ?? WISHES.odds;
    const reach = bounds(options);
    const boxes = fixed.filter((box) => overlap(reach, box));
    const lines = segments.filter((segment) => crossing(segment, reach));
    const others = places.filter((other) => other !== at && distance(other, reach) < NEIGHBOURLY);
    return options.map((choice) => {
      const own = distance(at, choice);
      const off = Math.min(choice.x, choice.y, width - choice.x - choice.w, height - choice.y - choice.h) < 9;
      let cost = choice.cost * near + (off ? 5000 : 0);
      for (const box of boxes) cost += overlap(choice, box) * 6;
      for (const line of lines) cost += crossing(line, choice) * clear;
      for (const other of others) cost += Math.max(0, own + 18 - distance(other, choice)) * 5;
      return { ...choice, cost };
    });
  };

  const items: Placeable[] = ids.flatMap((city, i) => {
    const at = places[i];
    const names = settings(nameOf(city), measure).flatMap((lines) =>
      around(at, Math.max(...lines.map(measure)) + 2, lines.length * LINE + 1, lines).map((choice) => ({
        ...choice,
        cost: choice.cost + (lines.length - 1) * 10,
      })),
    );
    const sizes: Record<string, Point> = { cubes: [3 * CUBE, 2 * CUBE], odds: [29, 13], ...badges };
    const kinds: [string, Candidate[]][] = Object.entries(sizes).map(([kind, [w, h]]) => [
      kind,
      around(at, w, h),
    ]);
    return [["name", names] as [string, Candidate[]], ...kinds].map(([kind, options]) => {
      const all = priced(at, options, kind);
      const least = Math.min(...all.map(({ cost }) => cost));
      const choices = all.filter(({ cost }) => cost < least + HOPELESS);
      return { city, kind, choices };
    });
  });
  anneal(items);

  const cities: Layout["cities"] = Object.fromEntries(ids.map((id) => [id, {}]));
  for (const { city, kind, choices, chosen = choices[0] } of items) cities[city][kind] = chosen;
  return { cities, signs };
}
