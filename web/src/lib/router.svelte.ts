import { leavePage } from "./ui/dialogs/questions.svelte";

let hash = $state(location.hash);

export const route = {
  get path(): string[] {
    return hash.slice(1).split("/").filter(Boolean);
  },
};

/** Goes to a page, such as "/table/ID". Addresses live in the fragment, so that links' tokens reach no log. */
export function navigate(path: string, { replace = false } = {}): void {
  history[leavePage() || replace ? "replaceState" : "pushState"](null, "", `#${path.replace(/^#/, "")}`);
  hash = location.hash;
  scrollTo(0, 0);
}

addEventListener("hashchange", () => {
  hash = location.hash;
});
