/** Changing who is seated, without losing what was entered for them. */
import type { Description } from "$lib/api/types";
import { aside, type Draft, type Editor, taken } from "$lib/game/editing";

/** A seat that was taken away comes back as it was. */
export function seat(draft: Draft, count: number, game: Description, editor: Editor): void {
  const left: Draft[] = draft.players.splice(count);
  const waiting: Draft[] = [...left, ...(aside(draft).players ?? [])];
  while (draft.players.length < count) {
    const free = (role: string): boolean => !draft.players.some((player: Draft) => player.role === role);
    const player = waiting.shift() ?? editor.player(game);
    if (!player.role || !free(player.role)) {
      taken(player, editor.belongings ?? []);
      player.role = game.roles.find(free);
    }
    draft.players.push(player);
  }
  aside(draft).players = waiting;
  draft.turn = Math.min(draft.turn ?? 0, count - 1);
  editor.reseated?.(draft, left);
}

/** A role that another seat has is swapped with it. Each takes its belongings along. */
export function cast(draft: Draft, index: number, role: string, game: Description, editor: Editor): void {
  const keys = ["role", ...(editor.belongings ?? [])];
  const player = draft.players[index];
  const holder =
    !game.repeating_roles?.includes(role) && draft.players.find((other: Draft) => other.role === role);
  const leaving = taken(player, keys);
  if (holder) {
    Object.assign(player, taken(holder, keys));
    Object.assign(holder, leaving);
    return;
  }
  const roles = { ...aside(draft).roles, [leaving.role]: leaving };
  aside(draft).roles = roles;
  Object.assign(player, roles[role], { role });
  editor.reseated?.(draft, [leaving]);
}
