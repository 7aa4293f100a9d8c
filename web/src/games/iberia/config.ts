import Binoculars from "@lucide/svelte/icons/binoculars";
import Caravan from "@lucide/svelte/icons/caravan";
import Droplet from "@lucide/svelte/icons/droplet";
import Droplets from "@lucide/svelte/icons/droplets";
import HandGrab from "@lucide/svelte/icons/hand-grab";
import HandHelping from "@lucide/svelte/icons/hand-helping";
import HousePlus from "@lucide/svelte/icons/house-plus";
import Microscope from "@lucide/svelte/icons/microscope";
import Repeat from "@lucide/svelte/icons/repeat";
import Sailboat from "@lucide/svelte/icons/sailboat";
import Stethoscope from "@lucide/svelte/icons/stethoscope";
import TrainFront from "@lucide/svelte/icons/train-front";
import TrainTrack from "@lucide/svelte/icons/train-track";
import { linkId } from "../cities/map/geography";
import type { MapConfig } from "../cities/types";
import IberiaKeyMark from "./map/IberiaKeyMark.svelte";
import map from "./map/peninsula.json";
import { stopsBetween } from "./map/railways";
import { cityNotes, regionNotes } from "./notes";
import type { IberiaView } from "./types";

const waters = [
  { text: "iberia-sea-atlantic", x: 56, y: 262 },
  { text: "iberia-sea-mediterranean", x: 1040, y: 462 },
];

export const config: MapConfig<IberiaView> = {
  geography: { ...map, waters },
  travel: { carriage: Caravan, train: TrainFront, ship: Sailboat },
  ground: ["carriage", "train"],
  passengers: ["carriage", "train", "ship"],
  actions: {
    treat: Stethoscope,
    railway: TrainTrack,
    purify: Droplets,
    hospital: HousePlus,
    give: HandHelping,
    take: HandGrab,
    research: Microscope,
  },
  icons: { irrigate: Droplet, swap: Repeat, foresee: Binoculars },
  key: { entries: ["port", "railway", "tokens", "prevention", "patient"], Mark: IberiaKeyMark },

  target([verb, first, second], view) {
    if (verb === "purify" || verb === "irrigate") return { kind: "region", id: first };
    // Two railways in a row are laid by a click on the farther one.
    if (verb === "railway")
      return { kind: "link", id: linkId(first, second ?? view.players[view.turn].city) };
    return undefined;
  },

  stages(leg, view) {
    const stops = leg.verb === "train" ? stopsBetween(view.railways, leg.from, leg.to) : [leg.from, leg.to];
    return stops.slice(1).map((to, i) => ({ verb: leg.verb, from: stops[i], to }));
  },

  cured: (view) => view.researched,
  buildings: (view) =>
    Object.fromEntries(Object.entries(view.hospitals).map(([colour, city]) => [city, colour])),
  cityNotes,
  regionNotes,
};
