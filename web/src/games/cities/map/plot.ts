/** Draws a board that has no map of ours: on real coasts where it has coordinates, or else from its links. */
import { type GeoProjection, geoCentroid, geoEquirectangular, geoGraticule, geoPath } from "d3-geo";
import { arrange, GAP, MARGIN, separate } from "./arrangement";
import type { Geography, MapData, Point } from "./geography";

/** In degrees. Our coastlines are too coarse for a board that spans less, which gets a plain sheet. */
const LEAST_SPAN = 1.5;
/** Pixels between the points of a coast. More would be slow to paint. */
const COAST_STEP = 2.5;

function spread(points: Point[], axis: number): number {
  const values = points.map((point) => point[axis]);
  return Math.max(...values) - Math.min(...values);
}

/** Centred on the cities, so that a board across the date line stays in one piece. */
function project(coordinates: Point[], width: number, height: number): GeoProjection {
  const cities = { type: "MultiPoint" as const, coordinates };
  const turned = geoEquirectangular().rotate([-geoCentroid(cities)[0] || 0, 0]);
  const across = (projection: GeoProjection) =>
    spread(
      coordinates.map((at) => projection(at) as Point),
      0,
    );
  const projection = across(turned) < 0.7 * across(geoEquirectangular()) ? turned : geoEquirectangular();
  return projection
    .fitExtent(
      [
        [MARGIN + GAP[0], MARGIN],
        [width - MARGIN - GAP[0], height - MARGIN],
      ],
      cities,
    )
    .clipExtent([
      [-width, -height],
      [2 * width, 2 * height],
    ]);
}

async function coasts(projection: GeoProjection): Promise<string> {
  const rings: Point[][] = [];
  geoPath(projection, {
    beginPath() {},
    arc() {},
    closePath() {},
    moveTo: (x, y) => rings.push([[x, y]]),
    lineTo(x, y) {
      const ring = rings[rings.length - 1];
      const [lastX, lastY] = ring[ring.length - 1];
      if (Math.hypot(x - lastX, y - lastY) >= COAST_STEP) ring.push([x, y]);
    },
  })((await import("./coasts")).land);
  return rings
    .filter((ring) => ring.length > 3)
    .map((ring) => `M${ring.map((point) => point.map((n) => n.toFixed(1))).join("L")}Z`)
    .join("");
}

export async function plot(board: MapData): Promise<Geography> {
  const room = Math.max(1, Math.sqrt(board.cities.length / 48));
  const [width, height] = [Math.round(1280 * room), Math.round(620 * room)];
  const located = board.cities.flatMap(({ id, lon, lat }) =>
    lon === undefined || lat === undefined ? [] : [{ id, at: [lon, lat] as Point }],
  );
  const coordinates = located.map(({ at }) => at);
  // A few coordinates among many cities would crowd the rest together.
  const span =
    2 * located.length > board.cities.length ? Math.max(spread(coordinates, 0), spread(coordinates, 1)) : 0;
  const projection = span ? project(coordinates, width, height) : null;
  const known = new Map(projection ? located.map(({ id, at }) => [id, projection(at) as Point]) : []);
  const points = separate(arrange(board, known, width, height), width, height);
  const real = projection && span >= LEAST_SPAN;
  const step = span > 40 ? 15 : 5;

  return {
    width,
    height,
    places: Object.fromEntries(board.cities.map((city, i) => [city.id, points[i].map(Math.round)])),
    land: real ? await coasts(projection) : `M12 12l${width - 24} 0 0 ${height - 24} ${24 - width} 0z`,
    borders: "",
    graticule: real ? (geoPath(projection).digits(1)(geoGraticule().step([step, step])()) ?? "") : "",
  };
}
