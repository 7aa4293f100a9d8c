/** Natural Earth's unbent coastlines, fetched only for a player's own board. */
import { feature } from "topojson-client";
import type { Topology } from "topojson-specification";
import atlas from "world-atlas/land-110m.json";

const topology = atlas as unknown as Topology;

export const land = feature(topology, topology.objects.land);
