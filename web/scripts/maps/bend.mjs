// Bends Natural Earth's coastlines so that they follow cities which were nudged apart to be legible.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { geoPath, geoTransform } from "d3-geo";
import { feature, mesh } from "topojson-client";

const atlas = (name) =>
  JSON.parse(readFileSync(createRequire(import.meta.url).resolve(`world-atlas/${name}.json`), "utf8"));

/** Solves a linear system in place, by Gauss-Jordan elimination; each row ends in its right-hand sides. */
function solve(rows) {
  const n = rows.length;
  for (let i = 0; i < n; i++) {
    let best = i;
    for (let r = i; r < n; r++) if (Math.abs(rows[r][i]) > Math.abs(rows[best][i])) best = r;
    [rows[i], rows[best]] = [rows[best], rows[i]];
    rows[i] = rows[i].map((value, _, row) => value / row[i]);
    for (let r = 0; r < n; r++) {
      const factor = rows[r][i];
      if (r !== i) rows[r] = rows[r].map((value, c) => value - factor * rows[i][c]);
    }
  }
  return rows.map((row) => row.slice(n));
}

/** A thin-plate spline through pins of [lon, lat, x, y]. A higher `slack` is smoother and less exact. */
export function spline(pins, slack) {
  const terms = (lon, lat) => [
    ...pins.map(([a, b]) => {
      const squared = (lon - a) ** 2 + (lat - b) ** 2;
      return squared && (squared * Math.log(squared)) / 2;
    }),
    1,
    lon,
    lat,
  ];
  const weights = solve([
    ...pins.map(([lon, lat, x, y], i) => [...terms(lon, lat).map((v, j) => (i === j ? slack : v)), x, y]),
    ...[() => 1, (pin) => pin[0], (pin) => pin[1]].map((term) => [...pins.map(term), 0, 0, 0, 0, 0]),
  ]);
  return (lon, lat) => {
    const values = terms(lon, lat);
    return [0, 1].map((axis) => values.reduce((sum, value, i) => sum + value * weights[i][axis], 0));
  };
}

const area = (ring) =>
  Math.abs(ring.reduce((sum, [x, y], i) => sum + x * ring.at(i - 1)[1] - y * ring.at(i - 1)[0], 0)) / 2;

/** Visvalingam's method: drops the points that make the smallest triangles, which leaves soft coasts. */
function simplify(line, least) {
  let points = line;
  for (let limit = least / 16; limit <= least; limit *= 2) {
    for (let before = 0; before !== points.length; ) {
      before = points.length;
      let dropped = false;
      points = points.filter((point, i, all) => {
        dropped = !dropped && i > 0 && i < all.length - 1 && area([all[i - 1], point, all[i + 1]]) < limit;
        return !dropped;
      });
    }
  }
  return points;
}

function pathOf(points, closed) {
  const halves = points.map((point) => point.map((value) => Math.round(value * 2) / 2));
  const steps = halves.slice(1).map(([x, y], i) => `${x - halves[i][0]} ${y - halves[i][1]}`);
  return `M${halves[0].join(" ")}l${steps.join(" ")}${closed ? "z" : ""}`.replace(/ -/g, "-");
}

/** Projects a shape, cut to a box of [west, south, east, north] degrees, into lines of points. */
function trace(shape, project, [west, south, east, north]) {
  const lines = [];
  const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
  let last = null;
  const unwrapped = geoTransform({
    lineStart() {
      last = null;
      this.stream.lineStart();
    },
    point(lon, lat) {
      // Asia's coast crosses the date line, where longitude jumps.
      last = last === null ? lon : lon + 360 * Math.round((last - lon) / 360);
      this.stream.point(last, lat);
    },
  });
  geoPath(unwrapped, {
    moveTo: (lon, lat) => lines.push([[lon, lat]]),
    lineTo: (lon, lat) => lines.at(-1).push([lon, lat]),
    closePath() {},
  })(shape);
  const inside = ([lon, lat]) => lon > west && lon < east && lat > south && lat < north;
  return lines
    .map((line) => (line.some(([lon]) => lon < -190) ? line.map(([lon, lat]) => [lon + 360, lat]) : line))
    .filter((line) => line.some(inside))
    .map((line) => line.map(([lon, lat]) => project(clamp(lon, west, east), clamp(lat, south, north))));
}

function graticule(project, [west, south, east, north], step) {
  const range = (from, to, by) => {
    const first = Math.ceil(from / by);
    return Array.from({ length: Math.floor(to / by) - first + 1 }, (_, i) => (first + i) * by);
  };
  return [
    ...range(west, east, step).map((lon) => range(south, north, step / 15).map((lat) => project(lon, lat))),
    ...range(south, north, step).map((lat) => range(west, east, step / 15).map((lon) => project(lon, lat))),
  ];
}

/**
 * Makes a Geography (src/games/cities/map/geography.ts).
 * `places` gives each city's [x, y]; `pins` of [lon, lat, x, y] hold the coasts far from any city.
 */
export function bend({ cities, places, pins = [], width, height, box, scale, slack, step, detail = 1.2 }) {
  const held = [...cities.map((city) => [city.lon, city.lat, ...places[city.id]]), ...pins];
  const project = spline(held, slack);
  // The grid is ornament: bent as far as the coasts are, it would wobble.
  const grid = spline(held, 1000 * step ** 2);
  const world = atlas(`countries-${scale}`);
  const join = (lines, closed, least) => lines.map((line) => pathOf(simplify(line, least), closed)).join("");
  const spread = (line) => Math.hypot(line[0][0] - line.at(-1)[0], line[0][1] - line.at(-1)[1]) > 2;
  const coasts = trace(feature(world, world.objects.land), project, box).filter((ring) => area(ring) > 14);
  const borders = trace(
    mesh(world, world.objects.countries, (a, b) => a !== b),
    project,
    box,
  ).filter(spread);
  return {
    width,
    height,
    places,
    land: join(coasts, true, detail),
    borders: join(borders, false, detail * 3),
    graticule: join(graticule(grid, box, step), false, 0.5),
  };
}
