/** Words the server's recap of a game. */
import type { Session } from "$lib/session/types";
import { t } from "$lib/text/i18n.svelte";
import type { Recap, Story } from "./types";

/** Of a seat's deeds, beside its cures. */
const MOST_DEEDS = 3;
/** With more than this share left of every margin, there is no narrow escape to tell of. */
const AMPLE = 0.5;

function whyOf(session: Session): string {
  const shortage = session.log.find(({ fact }) => fact.kind === "supply-empty")?.fact;
  if (shortage) return session.t("end-lost-cubes-city", session.variables(shortage));
  const id = `end-${session.view.outcome}`;
  return session.has(id) ? session.t(id) : t("end-lost");
}

function closenessOf(session: Session, { margins, tallies, objectives_short: short }: Recap): string {
  if (!margins.length) return "";
  if (session.view.outcome === "won") {
    const { kind, left, of } = margins.reduce((a, b) => (b.left / b.of < a.left / a.of ? b : a));
    return session.t(left / of > AMPLE ? "recap-won-easily" : `recap-won-${kind}`, { count: left });
  }
  if (short) return session.t("recap-lost-objectives", { count: short });
  const { colours } = session.board as { colours: string[] };
  return session.t("recap-lost", { count: tallies.cures, all: colours.length });
}

function deedsOf(session: Session, { cures, deeds }: Recap["seats"][number]): string[] {
  // Everybody travels, so that says least about a seat.
  const weight = ([deed, count]: [string, number]): number => (deed === "journeys" ? 0 : count);
  const most = Object.entries(deeds).sort((a, b) => weight(b) - weight(a));
  const told = [["cures", cures.length] as const, ...most.slice(0, MOST_DEEDS)].filter(([, count]) => count);
  return told.map(([deed, count]) => session.t(`recap-deed-${deed}`, { count }));
}

/** The verdict needs no recap, and so is there at once. */
export function storyOf(session: Session, recap: Recap | undefined): Story {
  const won = session.view.outcome === "won";
  return {
    won,
    title: session.t(won ? "end-title-won" : "end-title-lost"),
    why: whyOf(session),
    closeness: recap ? closenessOf(session, recap) : "",
    tallies: Object.entries(recap?.tallies ?? {}).map(([name, count]) => ({
      label: session.t(`end-tally-${name}`, { count }),
      count,
    })),
    team: session.view.players.map(({ role }, seat) => ({
      name: session.seatName(seat),
      role,
      cures: recap?.seats[seat].cures ?? [],
      deeds: recap ? deedsOf(session, recap.seats[seat]) : [],
    })),
  };
}
