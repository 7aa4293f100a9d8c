import { mount, unmount } from "svelte";
import LevelDialog from "../ui/dialogs/LevelDialog.svelte";
import { ApiError, api } from "./client";

function askLevel(game: string): Promise<string | null> {
  return new Promise((resolve) => {
    const answer = (level: string | null): void => void unmount(dialog).then(() => resolve(level));
    const dialog = mount(LevelDialog, { target: document.body, props: { game, answer } });
  });
}

/** Posts a file, and asks for the level if it is a position without one. Null if the question is dismissed. */
export async function sendPosition<T>(path: string, file: object): Promise<T | null> {
  try {
    return await api<T>("POST", path, file);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "level-needed")) throw error;
    const level = await askLevel(String(error.details.game));
    return level === null ? null : api<T>("POST", `${path}?difficulty=${level}`, file);
  }
}
