import { has, t } from "$lib/text/i18n.svelte";
import { inSentence, type Kinds, named, variablesOf } from "$lib/text/names";
import { hostKey, KEY_HEADER, keepHostKey } from "./hostKey";
import type { Table } from "./types";

export const API = "/api/v1";

const PATIENCE = 60_000;
const RESENDS = [400, 1200, 3000];

interface Problem {
  error?: {
    code: string;
    details?: Record<string, unknown>;
    kinds?: Kinds;
    field?: string | null;
    message?: string;
  };
  table?: Table;
}

/** Away from a table, cities and seats go by what a file calls them. */
function nameInFile(kind: string, id: string | number): string {
  if (kind === "seat") return t("seat-in-file", { number: id });
  return inSentence("", kind, id, named("", kind === "card" ? "event" : kind, id));
}

export class ApiError extends Error {
  readonly code: string;
  readonly field: string;
  /** The message without the name of the file's field. */
  readonly reason: string;
  readonly details: Record<string, unknown>;
  readonly kinds?: Kinds;
  readonly table?: Table;

  /** The status is 0 when the server was not reached. */
  constructor(
    readonly status: number,
    { error, table }: Problem = {},
  ) {
    const id = `error-${error?.code}`;
    const fallback = error?.message ?? t(status ? "net-failed" : "net-unreachable", { status });
    const details = { field: error?.field ?? "", ...error?.details };
    const text = has(id) ? t(id, variablesOf(details, error?.kinds ?? {}, nameInFile)) : fallback;
    // A message about a bad file or option says what is wrong, but not where.
    super(error?.field && !text.includes(error.field) ? t("net-field", { field: error.field, text }) : text);
    this.reason = text;
    this.code = error?.code ?? "";
    this.field = error?.field ?? "";
    this.details = error?.details ?? {};
    this.kinds = error?.kinds;
    this.table = table;
  }
}

/** The whole of an answer that is no refusal. */
export async function send(method: string, path: string, body?: object): Promise<[string, Headers]> {
  const key = hostKey();
  let response: Response;
  let text: string;
  try {
    response = await fetch(API + path, {
      method,
      headers: { ...(body && { "Content-Type": "application/json" }), ...(key && { [KEY_HEADER]: key }) },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    });
    text = await response.text();
  } catch {
    throw new ApiError(0);
  }
  if (!response.ok) throw new ApiError(response.status, parse(text, response.headers));
  keepHostKey(response.headers.get(KEY_HEADER));
  return [text, response.headers];
}

function parse<T>(text: string, headers: Headers): T {
  return text && headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : (undefined as T);
}

export async function api<T = void>(method: string, path: string, body?: object): Promise<T> {
  return parse(...(await send(method, path, body)));
}

/** Posts under one request id, again if the network fails: the server acts on it at most once. */
export async function postOnce<T>(path: string, body: object): Promise<T> {
  // Plain HTTP on a home network has no crypto.randomUUID.
  const request = Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("");
  for (const delay of RESENDS) {
    try {
      return await api<T>("POST", path, { ...body, request });
    } catch (error) {
      if (!(error instanceof ApiError && [0, 502, 504].includes(error.status))) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return api<T>("POST", path, { ...body, request });
}
