let pathname = $state(location.pathname);

export const route = {
  get path(): string[] {
    return pathname.split("/").filter(Boolean);
  },
};

export function navigate(url: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", url);
  pathname = location.pathname;
  scrollTo(0, 0);
}

addEventListener("popstate", () => {
  pathname = location.pathname;
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.button !== 0;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  if (link.origin !== location.origin || link.getAttribute("href")?.startsWith("#")) return;
  event.preventDefault();
  navigate(link.href);
});
