import { createRequire } from "node:module";
import { geoArea } from "d3-geo";
import type { FeatureCollection, MultiPolygon, Position } from "geojson";
import { feature } from "topojson-client";
import type { Topology } from "topojson-specification";
import type { Plugin } from "vite";

const MODULE = "virtual:land";
/** Degrees between the points that are kept. */
const STEP = 0.12;
/** Points are rounded to this many in a degree, as `coasts.ts` expects. */
const GRID = 25;

export function land(scale: string): MultiPolygon {
  const topology: Topology = createRequire(import.meta.url)(`world-atlas/land-${scale}.json`);
  return (feature(topology, topology.objects.land) as FeatureCollection<MultiPolygon>).features[0].geometry;
}

function thin(ring: Position[]): Position[] {
  const kept: Position[] = [];
  for (const [x, y] of ring) {
    const last = kept.at(-1);
    if (!last || Math.hypot(x - last[0], y - last[1]) >= STEP)
      kept.push([Math.round(x * GRID), Math.round(y * GRID)].map((n) => n / GRID));
  }
  return [...kept, kept[0]];
}

/** The world's land in a fraction of the atlas's bytes: each outline is a list of steps on the grid. */
export function coarseLand(): Plugin {
  return {
    name: "lazaretto-land",
    resolveId: (id) => (id === MODULE ? `\0${id}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const outlines = land("50m")
        .coordinates.map(([outline]) => thin(outline))
        // Thinning can turn an islet inside out, which on a sphere would make it the whole world.
        .filter((ring) => ring.length > 4 && geoArea({ type: "Polygon", coordinates: [ring] }) < Math.PI)
        .map((ring) =>
          ring.flatMap((point, index) =>
            point.map((n, axis) => Math.round(GRID * (n - (ring[index - 1]?.[axis] ?? 0)))),
          ),
        );
      return `export default ${JSON.stringify(outlines)};`;
    },
  };
}
