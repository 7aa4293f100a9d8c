// Writes The Cure's six globes, each of radius 100. Run `node scripts/maps/globes.mjs` in web/.
import { readFileSync, writeFileSync } from "node:fs";
import { geoArea, geoAzimuthalEqualArea, geoPath } from "d3-geo";
import { feature } from "topojson-client";

const here = (path) => new URL(path, import.meta.url);
const atlas = JSON.parse(readFileSync(here("../../node_modules/world-atlas/land-110m.json"), "utf8"));
const land = feature(atlas, atlas.objects.land).features[0].geometry;
land.coordinates = land.coordinates.filter((coordinates) => geoArea({ type: "Polygon", coordinates }) > 6e-4);

/** Each region's longitude, latitude, and the angle from there to the globe's rim. */
const VIEWS = [
  [-98, 44, 42],
  [12, 51, 24],
  [100, 32, 44],
  [79, 19, 21],
  [18, 1, 45],
  [-62, -20, 42],
];
const STEP = 3;

const globes = VIEWS.map(([lon, lat, angle]) => {
  const projection = geoAzimuthalEqualArea()
    .rotate([-lon, -lat])
    .clipAngle(angle)
    .translate([0, 0])
    .scale(50 / Math.sin((angle * Math.PI) / 360));
  const rings = [];
  const pen = {
    moveTo: (x, y) => rings.push([[Math.round(x), Math.round(y)]]),
    lineTo(x, y) {
      const ring = rings.at(-1);
      const [a, b] = ring.at(-1);
      if (Math.hypot(x - a, y - b) >= STEP) ring.push([Math.round(x), Math.round(y)]);
    },
    closePath() {},
  };
  geoPath(projection, pen)(land);
  const steps = (ring) => ring.slice(1).flatMap(([x, y], i) => [x - ring[i][0], y - ring[i][1]]);
  return rings
    .filter((ring) => ring.length > 3)
    .map((ring) => `M${ring[0].join(" ")}l${steps(ring).join(" ")}z`.replaceAll(" -", "-"))
    .join("");
});
writeFileSync(here("../../src/games/cure/board/globes.json"), `${JSON.stringify(globes, null, 2)}\n`);
