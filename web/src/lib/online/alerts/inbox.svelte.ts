import { api } from "$lib/api/client";
import type { Schemas } from "$lib/api/types";
import { language } from "$lib/text/i18n.svelte";

/** The seats, games and campaigns that others have taken from this visitor. */
class Inbox {
  #fetched = $state.raw<Schemas["Notice"][]>([]);
  #dismissed = $state.raw<string[]>([]);

  get first(): Schemas["Notice"] | undefined {
    return this.#fetched.find(({ id }) => !this.#dismissed.includes(id));
  }

  /** A failure needs no word: the server keeps a notice until it is dismissed. */
  check = (): void => {
    api<Schemas["Notices"]>("GET", `/notices?lang=${language.current}`).then(
      ({ notices }) => (this.#fetched = notices),
      () => {},
    );
  };

  dismiss(id: string): void {
    this.#dismissed = [...this.#dismissed, id];
    api("DELETE", `/notices/${id}`).catch(() => {});
  }
}

export const inbox = new Inbox();
