import { questions } from "$lib/ui/dialogs/questions.svelte";

/** Each key and what it does. Most press the button that carries the action as its `data-key`. */
export const KEYS: Record<string, string> = {
  "/": "typed",
  e: "main",
  u: "undo",
  r: "restart",
  w: "hold",
  h: "hint",
  a: "ask",
  c: "chat",
  Escape: "escape",
  "?": "keys",
};

export function shortcut(event: KeyboardEvent): string | undefined {
  const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
  if (event.defaultPrevented || event.repeat || event.altKey || questions.covering) return;
  if (typing && event.key !== "Escape") return;
  if (event.ctrlKey || event.metaKey) return event.key === "z" ? "undo" : undefined;
  return KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
}
