/** Draws a board that has no map of ours, from its cities' latitudes and longitudes. */
import { geoEquirectangular, geoGraticule, geoPath } from "d3-geo";
import type { Geography, MapData, Point } from "./geography";

const GAP: Point = [96, 70];
const MARGIN = 56;

/** Pushes cities apart until each has room for its name and pieces. */
function nudge(points: Point[], width: number, height: number): void {
  for (let round = 0; round < 200; round++) {
    points.forEach((a, i) => {
      for (const b of points.slice(i + 1)) {
        // The small offsets part two cities that were given the same coordinates.
        const [dx, dy] = [
          (b[0] - a[0]) / GAP[0] || 0.01 * Math.cos(i),
          (b[1] - a[1]) / GAP[1] || 0.01 * Math.sin(i + 1),
        ];
        const push = Math.max(0, 1 / Math.hypot(dx, dy) - 1) / 4;
        for (const [axis, d] of [dx, dy].entries()) {
          a[axis] -= d * push * GAP[axis];
          b[axis] += d * push * GAP[axis];
        }
      }
      a[0] = Math.min(width - MARGIN, Math.max(MARGIN, a[0]));
      a[1] = Math.min(height - MARGIN, Math.max(MARGIN, a[1]));
    });
  }
}

function stretch(points: Point[], [near, far]: [Point, Point]): void {
  for (const axis of [0, 1]) {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    for (const point of high > low ? points : [])
      point[axis] = near[axis] + ((point[axis] - low) / (high - low)) * (far[axis] - near[axis]);
  }
}

/** Cities without coordinates start in a ring, a colour to a quarter, and are drawn towards their neighbours. */
function locate({ cities, links }: MapData): Point[] {
  const ring = cities.toSorted((a, b) => a.colour.localeCompare(b.colour));
  const places = new Map(
    ring.map(({ id, lon, lat }, i): [string, Point] => {
      const angle = (2 * Math.PI * i) / ring.length;
      return [id, [lon ?? 2 * Math.cos(angle), lat ?? Math.sin(angle)]];
    }),
  );
  const adrift = cities.filter(({ lon, lat }) => lon === undefined || lat === undefined);
  // With nothing to hold them, many rounds would draw them all to one point.
  for (let round = adrift.length < cities.length ? 60 : 1; round > 0; round--) {
    for (const { id } of adrift) {
      const near = links
        .filter((link) => link.includes(id))
        .flatMap((link) => link.map((end) => places.get(end) as Point));
      places.set(
        id,
        [0, 1].map((axis) => near.reduce((sum, point) => sum + point[axis], 0) / near.length) as Point,
      );
    }
  }
  return cities.map(({ id }) => places.get(id) as Point);
}

export async function plot(board: MapData): Promise<Geography> {
  const room = Math.max(1, Math.sqrt(board.cities.length / 48));
  const [width, height] = [Math.round(1280 * room), Math.round(600 * room)];
  const coordinates = locate(board);
  const spread = (axis: number) => {
    const values = coordinates.map((point) => point[axis]);
    return Math.max(...values) - Math.min(...values);
  };
  const span = Math.max(spread(0), spread(1));
  const projection = geoEquirectangular().clipExtent([
    [-300, -300],
    [width + 300, height + 300],
  ]);
  const frame: [Point, Point] = [
    [3 * MARGIN, MARGIN],
    [width - 2 * MARGIN, height - MARGIN],
  ];
  if (span > 0) projection.fitExtent(frame, { type: "MultiPoint", coordinates });
  const points = coordinates.map((point) => projection(point) as Point);
  // Our coastlines are too coarse for a board of one small country, which is stretched over a plain sheet.
  const coasts = span > 14;
  if (!coasts) stretch(points, frame);
  nudge(points, width, height);

  const draw = geoPath(projection).digits(1);

  return {
    width,
    height,
    places: Object.fromEntries(board.cities.map((city, i) => [city.id, points[i].map(Math.round)])),
    land: coasts
      ? (draw((await import("./coasts")).land) ?? "")
      : `M12 12l${width - 24} 0 0 ${height - 24} ${24 - width} 0z`,
    borders: "",
    graticule: coasts ? (draw(geoGraticule().step([15, 15])()) ?? "") : "",
  };
}
