import type { CitiesSession, CitiesView, Player } from "../cities/types";
import type { MapUiState } from "../cities/ui-state.svelte";

/** A key that is missing belongs to an expansion or a challenge that is not in play. */
export interface PandemicView extends CitiesView {
  players: (Player & { samples?: Record<string, number> | null })[];
  /** By city, how many infections its marker will still stop. */
  quarantines?: Record<string, number>;
}

export type PandemicSession = CitiesSession<PandemicView>;
export type PandemicUiState = MapUiState<PandemicView>;
