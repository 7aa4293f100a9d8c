/** What can float beside the board, one at a time. */
export type Panel = "hint" | "coach" | "chat" | "typed" | "missed";

/** What can be opened over the table. */
export type Overlay = "howto" | "seats" | "settings" | "keys" | "end";
