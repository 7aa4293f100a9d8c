import { hostKey } from "$lib/api/hostKey";

const HEARTBEAT = 20_000;
const PATIENCE = 10_000;
const LONGEST_WAIT = 8000;

interface Listener<Message> {
  message(message: Message): void;
  /** The server will not have us back, for the reason in the close code. */
  refused(code: number): void;
}

/** A WebSocket that mends itself, and notices when it has died quietly. */
export class Socket<Message> {
  state = $state<"connecting" | "open" | "dropped">("connecting");

  #socket: WebSocket | null = null;
  #timer = 0;
  #failures = 0;
  readonly #listening = new AbortController();

  constructor(
    private readonly path: () => string,
    private readonly listener: Listener<Message>,
  ) {
    const options = { signal: this.#listening.signal };
    addEventListener("online", () => this.#probe(), options);
    addEventListener("offline", () => this.#probe(), options);
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe(), options);
    this.#open();
  }

  send(message: object): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    this.#listening.abort();
    this.#release();
  }

  #open(): void {
    const key = hostKey();
    const address = location.origin.replace(/^http/, "ws") + this.path();
    const socket = new WebSocket(address, key ? ["lazaretto-key", key] : []);
    this.#socket = socket;
    this.#after(PATIENCE, () => this.#drop());
    socket.onmessage = ({ data }) => {
      this.state = "open";
      this.#failures = 0;
      this.#after(HEARTBEAT, () => this.#probe());
      this.listener.message(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      if (![4401, 4404, 4409].includes(code)) return this.#drop();
      this.close();
      this.listener.refused(code);
    };
  }

  #probe(): void {
    if (this.#socket) {
      this.send({ type: "ping" });
      this.#after(PATIENCE, () => this.#drop());
    } else this.#open();
  }

  #drop(): void {
    this.#release();
    this.state = "dropped";
    // Spread out, so that a restarted server is not met by every table at once.
    const wait = Math.min(LONGEST_WAIT, 400 * 2 ** this.#failures++) * (0.75 + Math.random() / 2);
    this.#after(wait, () => this.#open());
  }

  #release(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #after(time: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, time);
  }
}
