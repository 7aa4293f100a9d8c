/** The world map and its ways of travel, which Pandemic and Legacy share. */
import Car from "@lucide/svelte/icons/car";
import FlaskConical from "@lucide/svelte/icons/flask-conical";
import HandGrab from "@lucide/svelte/icons/hand-grab";
import HandHelping from "@lucide/svelte/icons/hand-helping";
import Helicopter from "@lucide/svelte/icons/helicopter";
import HousePlus from "@lucide/svelte/icons/house-plus";
import PlaneLanding from "@lucide/svelte/icons/plane-landing";
import PlaneTakeoff from "@lucide/svelte/icons/plane-takeoff";
import Repeat from "@lucide/svelte/icons/repeat";
import Syringe from "@lucide/svelte/icons/syringe";
import Users from "@lucide/svelte/icons/users";
import map from "./map/world.json";
import type { MapConfig } from "./types";

const waters = [
  { text: "map-sea-pacific", x: 100, y: 424 },
  { text: "map-sea-atlantic", x: 506, y: 530 },
  { text: "map-sea-indian", x: 884, y: 512 },
];

export const world: MapConfig = {
  geography: { ...map, waters },
  travel: {
    drive: Car,
    direct: PlaneLanding,
    charter: PlaneTakeoff,
    shuttle: Repeat,
    gather: Users,
    deploy: Helicopter,
  },
  ground: ["drive"],
  actions: { treat: Syringe, build: HousePlus, give: HandHelping, take: HandGrab, cure: FlaskConical },
  infectionSteps: ["forecast-order", "resilient-card"],
};
