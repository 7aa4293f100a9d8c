/** What the table says of Iberia's own pieces, in tips and to screen readers. */
import { list } from "$lib/text/i18n.svelte";
import type { PopupContent } from "../cities/ui-state.svelte";
import type { IberiaSession, IberiaUiState, PatientStep } from "./types";

/** The seat that holds the prevention token, or -1. */
export const preventionSeat = ({ view, board }: IberiaSession): number =>
  view.players.findIndex(({ role }) => role === board.prevention_role);

const cityList = (session: IberiaSession, cities: string[]): string =>
  list(cities.map((city) => session.name("city", city)));

export const patientSteps = (session: IberiaSession): PatientStep[] =>
  session.animating ? [] : (session.aids?.patients ?? []);

export function patientText(session: IberiaSession, step: PatientStep): string {
  const rivals = patientSteps(session).filter(({ colour }) => colour === step.colour);
  const words = session.t(rivals.length > 1 ? "iberia-patient-may" : "iberia-patient-will", {
    colourId: step.colour,
    from: session.name("city", step.from),
    to: session.name("city", step.to),
  });
  return step.causes ? `${words} ${session.t(`iberia-patient-${step.causes}`)}` : words;
}

export function cityNotes(session: IberiaSession, city: string): string[] {
  const { view, board } = session;
  const regions = Object.keys(board.regions ?? {}).filter((id) => board.regions?.[id].includes(city));
  const tokens = regions.reduce((sum, region) => sum + (view.purification[region] ?? 0), 0);
  const tracks = view.railways
    .map((link) => link.split(":"))
    .flatMap(([a, b]) => (a === city ? [b] : b === city ? [a] : []));
  return [
    board.cities.some(({ id, port }) => id === city && port) && session.t("iberia-city-port"),
    tracks.length > 0 && session.t("iberia-city-railways", { cities: cityList(session, tracks) }),
    regions.includes(view.prevention ?? "") && session.t("iberia-city-nursed"),
    tokens > 0 && session.t("iberia-city-tokens", { count: tokens }),
    ...patientSteps(session)
      .filter(({ from, to }) => from === city || to === city)
      .map((step) => patientText(session, step)),
  ].filter((note) => note !== false);
}

export function regionNotes(session: IberiaSession, region: string): string[] {
  const count = session.view.purification[region] ?? 0;
  return [
    session.t("iberia-region-cities", { cities: cityList(session, session.board.regions?.[region] ?? []) }),
    count > 0 && session.t("iberia-region-tokens", { count }),
    session.view.prevention === region && session.t("iberia-region-nursed"),
  ].filter((note) => note !== false);
}

export function regionPopup({ session, view, choices }: IberiaUiState, region: string): PopupContent {
  const city = view.players[view.turn].city ?? "";
  const acting = session.can("end") && !choices.length;
  const beside = session.board.regions?.[region].includes(city);
  const refusal = beside ? (session.reason("purify") ?? session.t("error-purify-needs-card")) : null;
  return {
    title: session.name("region", region),
    topic: "water",
    notes: regionNotes(session, region),
    offers: [],
    refusal: acting ? refusal : null,
  };
}

export const diseasePopup = (session: IberiaSession, disease: string): PopupContent => ({
  title: session.name("disease", disease),
  topic: `disease-${disease}`,
  colour: session.board.diseases[disease],
  notes: [session.t(`disease-${disease}-effect`), session.t(`disease-${disease}-history`)],
  offers: [],
});

/** The handler of something that opens its popup when clicked. */
export const opening = (ui: IberiaUiState, content: () => PopupContent) => ({
  onclick: (event: Event) => ui.open({ anchor: event.currentTarget as Element, content }),
});
