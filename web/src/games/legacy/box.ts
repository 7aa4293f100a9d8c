/** The stickers that lie open in Legacy's box, which the server's description of the game does not list. */
export const SCARS =
  "demoralized germophobic haunted insomniac intimidated obsessed overcautious regretful".split(" ");
export const UPGRADES = "archive-access flexible forecaster grizzled local-connections pilot".split(" ");
export const SCAR_SLOTS = 2;
