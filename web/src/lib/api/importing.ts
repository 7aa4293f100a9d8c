/** Files that a player has chosen. The server tells their kinds apart, and says where each goes. */

import { navigate } from "../router.svelte";
import { t } from "../text/i18n.svelte";
import { attempt } from "../ui/dialogs/notices.svelte";
import { ApiError, api } from "./client";
import { sendPosition } from "./positions";

type Destination = "table" | "campaign";

const LARGEST_FILE = 20_000_000;
const ENOUGH_TO_TELL = 100_000;
const PAGES: Record<string, Destination> = {
  save: "table",
  position: "table",
  campaign: "campaign",
  story: "campaign",
};

function kindOf(error: unknown): string {
  return error instanceof ApiError && error.code === "other-kind" ? String(error.details.found) : "";
}

/** Refuses a file that is too large to send. A backup often is, and its beginning shows what it is. */
export async function checkSize(file: Blob): Promise<void> {
  if (file.size <= LARGEST_FILE) return;
  const error = await api("POST", "/positions/import", file.slice(0, ENOUGH_TO_TELL)).catch((why) => why);
  if (kindOf(error) === "backup") throw error;
  throw new Error(t("error-file-too-large", { megabytes: LARGEST_FILE / 1_000_000 }));
}

async function open(page: Destination, file: File, name: string): Promise<void> {
  const made = await (page === "table"
    ? sendPosition<{ id: string }>("/tables/import", file)
    : api<{ id: string }>("POST", `/campaigns/import?${new URLSearchParams({ name })}`, file));
  if (made) navigate(`/${page}/${made.id}`);
}

/** Opens the chosen game or campaign, whichever it is. `name` is for a campaign. */
export async function importChosen(picker: HTMLInputElement, likely: Destination, name = ""): Promise<void> {
  const file = picker.files?.[0];
  picker.value = "";
  if (!file) return;
  await attempt(async () => {
    await checkSize(file);
    await open(likely, file, name).catch((error) => {
      const page = PAGES[kindOf(error)];
      if (!page) throw error;
      return open(page, file, name);
    });
  });
}
