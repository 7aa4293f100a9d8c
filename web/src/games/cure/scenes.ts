/** The great moments. An infection or an epidemic is one, with all its dice and outbreaks. */
import { isOneOf, type SceneRule, TRIUMPHS } from "$lib/session/scenes";
import type { CureBox, CureView } from "./types";

/** With no more spaces left on the track than this, each is announced. */
const LAST_SPACES = 3;

const scattering = {
  holds: isOneOf("dice-drawn", "die-landed", "outbreak", "dice-moved"),
  times: { epidemic: 600, "dice-drawn": 420, "die-landed": 950, outbreak: 600, "dice-moved": 380 },
  together: ["die-landed"],
};

export const scenes: SceneRule<CureView, CureBox>[] = [
  { kind: "epidemic", opens: isOneOf("epidemic"), ...scattering },
  {
    kind: "infection",
    opens: ({ kind, from, to }) =>
      kind === "outbreak" ||
      (kind === "die-landed" && from !== "bag") ||
      (kind === "dice-drawn" && to === "drawn"),
    ...scattering,
  },
  ...TRIUMPHS,
  {
    kind: "countdown",
    opens: ({ kind, track }, later, view, box) =>
      kind === "biohazard" &&
      track === view.track &&
      box.infection_track.last - view.track <= LAST_SPACES &&
      !view.outcome &&
      later[0]?.kind !== "epidemic",
    times: { biohazard: 1400 },
  },
];
