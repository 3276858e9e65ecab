import { tabToken } from "../saved-login";
import { StoredValue } from "../stored-value";
import type { Events, Methods, Params, Presence, Result } from "./protocol";

const retryMs = 1500;

export interface LinkState {
  phase: "connecting" | "signed-out" | "ready" | "lost";
  game: string;
  account: string;
  /** Why one is signed out. */
  reason: string;
  /** It goes up whenever what the page shows may be out of date. */
  version: number;
  presence: Presence[];
}

type Message = { [Name in keyof Events]: { name: Name; value: Events[Name] } }[keyof Events];

/** The connection to the server, which comes back by itself and signs in again. */
export class Link {
  state: LinkState = {
    phase: "connecting",
    game: "",
    account: "",
    reason: "",
    version: 0,
    presence: [],
  };
  onTrace: ((line: Events["Studio.Trace"]) => void) | undefined;

  private readonly token = new StoredValue("sessionStorage", "studio-token");
  private readonly listeners = new Set<() => void>();
  private readonly waiting = new Map<number, (reply: Events["Studio.Reply"]) => void>();
  private socket: WebSocket | undefined;
  private lastId = 0;

  constructor() {
    // The key of `mudlark studio` should not stay in the address bar, or the history.
    const key = /^#key=(.+)/.exec(location.hash)?.[1];
    if (key) {
      this.token.set(key);
      history.replaceState(null, "", location.pathname);
    }
    this.connect();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  get isOpen(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  call<M extends keyof Methods>(method: M, params: Params<M>): Promise<Result<M>> {
    return new Promise((resolve, reject) => {
      if (!this.isOpen) throw new Error("The server cannot be reached just now.");
      const id = ++this.lastId;
      this.waiting.set(id, ({ result, error }) =>
        error ? reject(new Error(error)) : resolve(result as Result<M>),
      );
      this.socket?.send(JSON.stringify({ type: "request", id, method, params }));
    });
  }

  async signIn(proof: Params<"sign_in">): Promise<void> {
    try {
      const { token, account } = await this.call("sign_in", proof);
      this.token.set(token);
      this.update({ phase: "ready", account, reason: "", version: this.state.version + 1 });
    } catch (error) {
      if (this.isOpen) this.end(wordsOf(error));
      else this.update({ reason: wordsOf(error) });
    }
  }

  /** It does not wait for the server, which may be out of reach. */
  signOut(): void {
    this.call("sign_out", {}).catch(() => undefined);
    this.end("You have signed out.");
  }

  update(changes: Partial<LinkState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }

  private end(reason: string): void {
    // "Play here" may have let this tab into the game, as the same account.
    if (this.token.get()) tabToken("..").set(undefined);
    this.token.set(undefined);
    this.update({ phase: "signed-out", account: "", reason });
  }

  private connect(): void {
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.socket = new WebSocket(address));
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello" }));
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      for (const line of data.split("\n")) if (line) this.receive(JSON.parse(line) as Message);
    };
    socket.onclose = () => {
      for (const [id, settle] of this.waiting)
        settle({ id, error: "The connection was lost before the server answered." });
      this.waiting.clear();
      if (this.state.phase === "ready") this.update({ phase: "lost" });
      setTimeout(() => this.connect(), retryMs * (0.5 + Math.random()));
    };
  }

  private receive(message: Message): void {
    switch (message.name) {
      case "Studio.Hello": {
        const token = this.token.get();
        this.update({ game: message.value.name, ...(token ? {} : { phase: "signed-out" }) });
        if (token) void this.signIn({ token });
        break;
      }
      case "Studio.Reply":
        this.waiting.get(message.value.id)?.(message.value);
        this.waiting.delete(message.value.id);
        break;
      case "Studio.Changed": {
        this.update({ version: this.state.version + 1 });
        return;
      }
      case "Studio.Presence": {
        this.update({ presence: message.value });
        return;
      }
      case "Studio.Trace":
        return this.onTrace?.(message.value);
      case "Studio.Ended": {
        this.end(message.value.reason);
        return;
      }
    }
  }
}

export function wordsOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
