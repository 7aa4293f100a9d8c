/** Finds the clearest places in a region for its pieces, away from names, cubes, cities and links. */
import type { Chart, Point } from "../../cities/map/geography";
import type { Layout, Rect } from "../../cities/map/layout";

const RADIUS = 12;
const GRID = 3;
/** How much it matters to keep off each kind of a city's boxes. */
const WEIGHTS: Record<string, number> = { name: 8, cubes: 2, odds: 0.6 };

function toSegment([x, y]: Point, [ax, ay]: Point, [bx, by]: Point): number {
  const [dx, dy] = [bx - ax, by - ay];
  const along = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(ax + along * dx - x, ay + along * dy - y);
}

const toBox = ([x, y]: Point, box: Rect): number =>
  Math.hypot(Math.max(box.x - x, 0, x - box.x - box.w), Math.max(box.y - y, 0, y - box.y - box.h));

function encloses(corners: Point[], [x, y]: Point): boolean {
  const crossings = corners.filter(([ax, ay], i) => {
    const [bx, by] = corners.at(i - 1) as Point;
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossings.length % 2 === 1;
}

/** The best place, and the best one clear of it. */
export function tokenPlaces(chart: Chart, layout: Layout, region: string): [Point, Point] {
  const corners = chart.outline(region);
  const [cx, cy] = chart.centre(region);
  const boxes = (chart.board.regions?.[region] ?? []).flatMap((city) => {
    const [x, y] = chart.at(city);
    const pawns = { box: { x: x - 14, y: y - 34, w: 28, h: 47 }, weight: 3 };
    return [
      pawns,
      ...Object.entries(layout.cities[city]).map(([kind, box]) => ({ box, weight: WEIGHTS[kind] })),
    ];
  });
  const intrusion = (gap: number) => Math.max(0, RADIUS - gap);
  const cost = (point: Point) =>
    Math.hypot(point[0] - cx, point[1] - cy) / 8 +
    corners.reduce((sum, a, i) => sum + 3 * intrusion(toSegment(point, a, corners.at(i - 1) as Point)), 0) +
    boxes.reduce((sum, { box, weight }) => sum + weight * intrusion(toBox(point, box)), 0);

  const places: { point: Point; cost: number }[] = [];
  for (let x = cx - 60; x <= cx + 60; x += GRID) {
    for (let y = cy - 36; y <= cy + 36; y += GRID)
      if (encloses(corners, [x, y])) places.push({ point: [x, y], cost: cost([x, y]) });
  }
  const [first, ...rest] = places.sort((a, b) => a.cost - b.cost).map(({ point }) => point);
  const second = rest.find(([x, y]) => Math.hypot(x - first[0], y - first[1]) > 2 * RADIUS - 2);
  return [first, second ?? first];
}
