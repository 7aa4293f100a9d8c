import { api } from "$lib/api/client";
import type { Schemas } from "$lib/api/types";
import { onRemembered, recall, remember } from "$lib/browser/storage";

type Result = Schemas["ExpertResult"];

/** A day's first table of one game. It is kept here, so that deleting old games breaks no streak. */
export interface Daily {
  day: string;
  game: string;
  table: string;
  yours?: Result;
  expert?: Result;
}

const KEY = "daily";
const DAY = 86_400_000;

let dailies = $state.raw<Daily[]>(recall(KEY, []));
onRemembered(KEY, () => (dailies = recall(KEY, [])));

/** Days change at midnight UTC. */
export function dayOf(time = Date.now()): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function todays(game: string): Daily | undefined {
  return dailies.find((one) => one.day === dayOf() && one.game === game);
}

export function dailyAt(table: string): Daily | undefined {
  return dailies.find((one) => one.table === table);
}

export function keep(daily: Daily): void {
  dailies = [...dailies.filter(({ day, game }) => day !== daily.day || game !== daily.game), daily];
  remember(KEY, dailies);
}

/** The days in a row with a finished deal, up to today, or up to yesterday while today's is still to play. */
export function streak(): number {
  const played = new Set(dailies.filter(({ yours }) => yours).map(({ day }) => day));
  const last = Date.now() - (played.has(dayOf()) ? 0 : DAY);
  let days = 0;
  while (played.has(dayOf(last - days * DAY))) days += 1;
  return days;
}

// The server plays one deal at a time for each visitor.
let asking: Promise<unknown> = Promise.resolve();

/** Only once the player has finished, as it would give the deal away. */
export function askExpert(table: string): Promise<void> {
  const answer = asking.then(async () => {
    const daily = dailyAt(table);
    if (!daily?.yours || daily.expert) return;
    const { game, day } = daily;
    keep({ ...daily, expert: await api<Result>("POST", "/deals/daily/expert", { game, day }) });
  });
  asking = answer.catch(() => {});
  return answer;
}
