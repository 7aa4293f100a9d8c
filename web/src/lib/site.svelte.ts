import { api } from "./api/client";
import type { Catalogue, Description, Visitor } from "./api/types";

/** What this server offers and who we are to it; known before any page is drawn. */
class Site {
  catalogue = $state.raw<Catalogue>({ games: [], bots: [], languages: [] });
  visitor = $state.raw<Visitor>({ host: false, name: "", addresses: [], reach: "machine" });

  async enter(): Promise<void> {
    await this.identify();
    this.catalogue = await api("GET", "/games");
  }

  async identify(key?: string): Promise<void> {
    this.visitor = await api("POST", "/session", { key });
  }

  describe(game: string): Description | undefined {
    return this.catalogue.games.find(({ id }) => id === game);
  }

  /** The bots worth sitting beside, weakest first. */
  get bots(): string[] {
    const { bots } = this.catalogue;
    return bots.length > 1 ? bots.filter((name) => name !== "random") : bots;
  }

  /** A link to a page, at an address that other devices can reach if there is one. */
  link(path: string): string {
    const loopback = /^(localhost|127\.|\[::1\])/.test(location.hostname);
    return `${(loopback && this.visitor.addresses[0]) || location.origin}/#${path}`;
  }
}

export const site = new Site();
