import { attempt } from "$lib/ui/dialogs/notices.svelte";
import { API, send } from "./client";

const LINGER = 60_000;

export function saveFile(name: string, content: string | Blob): void {
  const file = typeof content === "string" ? new Blob([content], { type: "application/json" }) : content;
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari asks first, and reads the file afterwards.
  setTimeout(() => URL.revokeObjectURL(href), LINGER);
}

/** Follows `<a download>` links to the API. Left alone, they would carry no host key and show no refusal. */
export function fetchDownloads(): void {
  document.addEventListener("click", follow, { capture: true });
}

function follow(event: MouseEvent): void {
  const href = (event.target as Element).closest(`a[download][href^="${API}/"]`)?.getAttribute("href");
  if (!href) return;
  event.preventDefault();
  attempt(async () => {
    const [text, headers] = await send("GET", href.slice(API.length));
    saveFile(headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1] ?? "lazaretto.json", text);
  });
}
