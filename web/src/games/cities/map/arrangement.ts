/** Places cities with d3-force, which is seeded, so every player sees the same map. */
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { MapData, Point } from "./geography";

/** The room that a city needs for its name and pieces. */
export const GAP: Point = [88, 64];
export const MARGIN = 56;
const TICKS = 300;
const TRIES = 6;

interface Node {
  id: string;
  x: number;
  y: number;
  fx?: number;
  fy?: number;
}

function crossings(links: { source: Node; target: Node }[]): number {
  const side = (a: Node, b: Node, c: Node) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const parts = (one: (typeof links)[0], other: (typeof links)[0]) =>
    side(one.source, one.target, other.source) * side(one.source, one.target, other.target) < 0;
  return links.reduce(
    (sum, one, i) =>
      sum + links.slice(i + 1).filter((other) => parts(one, other) && parts(other, one)).length,
    0,
  );
}

/** From a ring with each colour together, in an order that `turn` varies. */
function settle({ cities, links }: MapData, known: Map<string, Point>, [x, y]: Point, turn: number) {
  const colours = [...new Set(cities.map((city) => city.colour))];
  colours.splice(turn % colours.length, 0, ...colours.splice(-1));
  const nodes = cities.map(({ id, colour }, i): Node => {
    const angle = (2 * Math.PI * (colours.indexOf(colour) + ((i * (turn + 1) * 0.618) % 1))) / colours.length;
    const [fx, fy] = known.get(id) ?? [];
    return { id, x: x + 400 * Math.cos(angle), y: y + 400 * Math.sin(angle), fx, fy };
  });
  const node = (id: string) => nodes.find((each) => each.id === id) as Node;
  const edges = links.map(([a, b]) => ({ source: node(a), target: node(b) }));
  forceSimulation(nodes)
    .force(
      "links",
      forceLink(edges)
        .distance(known.size ? GAP[0] : GAP[1])
        .iterations(2),
    )
    .force("apart", forceManyBody().strength(known.size ? -100 : -500))
    .stop()
    .tick(TICKS);
  return { points: nodes.map((each): Point => [each.x, each.y]), crossings: crossings(edges) };
}

/** Turns the points so that they lie lengthwise, and stretches them over the sheet. */
function fill(points: Point[], width: number, height: number): Point[] {
  const pairs = points.flatMap((a) => points.map((b) => [b[0] - a[0], b[1] - a[1]]));
  const [dx, dy] = pairs.sort((one, other) => Math.hypot(...other) - Math.hypot(...one))[0];
  const turned = points.map(([x, y]): Point => [x * dx + y * dy, y * dx - x * dy]);
  for (const [axis, size] of [width, height].entries()) {
    const values = turned.map((point) => point[axis]);
    const [low, high, margin] = [Math.min(...values), Math.max(...values), MARGIN + GAP[axis] / 2];
    for (const point of turned)
      point[axis] = margin + ((point[axis] - low) / (high - low || 1)) * (size - 2 * margin);
  }
  return turned;
}

/** Each city's place: its `known` one, or else near its neighbours, with few links crossing. */
export function arrange(board: MapData, known: Map<string, Point>, width: number, height: number): Point[] {
  if (known.size === board.cities.length) return board.cities.map(({ id }) => known.get(id) as Point);
  let best = settle(board, known, [width / 2, height / 2], 0);
  for (let turn = 1; turn < TRIES && best.crossings; turn++) {
    const next = settle(board, known, [width / 2, height / 2], turn);
    if (next.crossings < best.crossings) best = next;
  }
  return known.size ? best.points : fill(best.points, width, height);
}

/** Pushes cities apart, no further than they need. It works in gaps, where a city's room is round. */
export function separate(points: Point[], width: number, height: number): Point[] {
  const nodes = points.map(([x, y]) => ({ x: x / GAP[0], y: y / GAP[1] }));
  const simulation = forceSimulation(nodes)
    .force(
      "x",
      forceX((_, i) => points[i][0] / GAP[0]),
    )
    .force(
      "y",
      forceY((_, i) => points[i][1] / GAP[1]),
    )
    .force("room", forceCollide(0.5))
    .stop();
  for (let tick = 0; tick < TICKS; tick++) {
    simulation.tick();
    for (const node of nodes) {
      node.x = Math.min(width - MARGIN, Math.max(MARGIN, node.x * GAP[0])) / GAP[0];
      node.y = Math.min(height - MARGIN, Math.max(MARGIN, node.y * GAP[1])) / GAP[1];
    }
  }
  return nodes.map(({ x, y }) => [x * GAP[0], y * GAP[1]]);
}
