import type { Session } from "$lib/session/types";
import type { BoardData, CitiesAids, CitiesView } from "../cities/types";
import type { MapUiState } from "../cities/ui-state.svelte";

export interface IberiaView extends CitiesView {
  options: { patients: boolean; diseases: string[] };
  /** Colour to city. */
  hospitals: Record<string, string>;
  researched: string[];
  railways: string[];
  railways_left: number;
  purification: Record<string, number>;
  tokens_left: number;
  prevention: string | null;
  known?: CitiesView["known"] & { player_top?: string[] };
}

export interface IberiaBoard extends BoardData {
  limits: BoardData["limits"] & { tokens: number };
  /** Each historical disease's colour. */
  diseases: Record<string, string>;
  /** The role that holds the prevention token. */
  prevention_role: string;
}

/** A step that a patient could take when the turn ends. */
export interface PatientStep {
  colour: string;
  from: string;
  to: string;
  causes: "outbreak" | "overrun" | null;
}

export interface IberiaAids extends CitiesAids {
  patients?: PatientStep[];
}

export type IberiaSession = Session<IberiaView, IberiaBoard, IberiaAids>;
export type IberiaUiState = MapUiState<IberiaView, IberiaBoard>;
