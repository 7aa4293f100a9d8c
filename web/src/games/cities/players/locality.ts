/** The corner of the map that a city's card shows, in a box from -REACH to REACH about the city. */
import { type Chart, type Point, pathOf, ringsOf } from "../map/geography";

export const REACH = 50;
/** How many such boxes would span the map. */
const ACROSS = 6;

const drawn = new WeakMap<Chart, { shores: Point[][]; cities: Map<string, Locality> }>();

interface Locality {
  land: string;
  links: string;
}

function draw(chart: Chart, shores: Point[][], city: string): Locality {
  const centre = chart.at(city);
  const scale = (2 * REACH * ACROSS) / chart.geography.width;
  const near = (point: Point) => point.map((at, axis) => Math.round((at - centre[axis]) * scale)) as Point;
  // Whatever lies outside is pressed flat against the box, where only its corners are needed.
  const clip = (ring: Point[]): Point[] =>
    ring
      .map((point) => near(point).map((at) => Math.max(-REACH, Math.min(REACH, at))) as Point)
      .filter(([x, y], i, all) => x !== all[i - 1]?.[0] || y !== all[i - 1][1]);
  const ways = chart.neighbours(city).map((other) => chart.between(city, other)[0]);
  return {
    land: shores
      .map(clip)
      .map((ring) => (ring.length > 2 ? `M${ring.join(" ")}z` : ""))
      .join(""),
    links: pathOf(ways.map(([from, to]) => [near(from), near(to)])),
  };
}

export function localityOf(chart: Chart, city: string): Locality {
  const known = drawn.get(chart) ?? { shores: ringsOf(chart.geography.land), cities: new Map() };
  drawn.set(chart, known);
  if (!known.cities.has(city)) known.cities.set(city, draw(chart, known.shores, city));
  return known.cities.get(city);
}
