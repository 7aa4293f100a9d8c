import { api } from "$lib/api/client";
import { settings } from "$lib/settings.svelte";
import { site } from "$lib/site.svelte";
import { attempt } from "$lib/ui/dialogs/notices.svelte";

/** Sets the one name that this visitor goes by, at every shared table and in every campaign. */
export function giveName(name: string): Promise<boolean> {
  return attempt(async () => {
    await api("PUT", "/name", { name });
    site.visitor = { ...site.visitor, name };
    settings.name = name;
  });
}
