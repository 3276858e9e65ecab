import { decode, type ClientMessage, type Display, type ServerMessage } from "./protocol";
import { Stored } from "./stored";

const heartbeatMs = 15_000;
const firstRetryMs = 500;
const longestRetryMs = 15_000;

/** A link that is lost comes back by itself; one that is closed waits to be asked. */
export type LinkState = "open" | "lost" | "closed";

export interface LinkUser {
  display(): Display;
  onMessage(message: ServerMessage): void;
  onState(state: LinkState): void;
}

/** The connection to the server, which finds its way back to the same character. */
export class Link {
  private readonly token = new Stored("sessionStorage", "token");
  private socket: WebSocket | undefined;
  private heartbeat: number | undefined;
  private retry: number | undefined;
  private failures = 0;
  private heard = false;

  constructor(private readonly user: LinkUser) {
    addEventListener("online", () => {
      if (this.retry !== undefined) this.connect();
    });
  }

  get isOpen(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  connect(): void {
    this.abandon();
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.socket = new WebSocket(address);
    this.socket.onopen = () => {
      this.send({ type: "hello", token: this.token.get(), ...this.user.display() });
      this.user.onState("open");
    };
    this.socket.onmessage = (event: MessageEvent<string>) => {
      this.heard = true;
      for (const message of decode(event.data)) this.receive(message);
    };
    this.socket.onclose = () => this.lose();
    this.heard = false;
    this.heartbeat = window.setInterval(() => this.beat(), heartbeatMs);
  }

  send(message: ClientMessage): void {
    if (this.isOpen) this.socket?.send(JSON.stringify(message));
  }

  private receive(message: ServerMessage): void {
    this.user.onMessage(message);
    if (message.type === "data" && message.name === "Session.Token") {
      this.token.set(message.value);
    } else if (message.type === "pong") {
      this.failures = 0; // Only a link that has lasted a while ends the backing off.
    } else if (message.type === "bye") {
      this.token.set(undefined);
      this.abandon();
      this.user.onState("closed");
    }
  }

  /** A link can die without a word, as when a phone changes networks. */
  private beat(): void {
    if (this.heard) {
      this.heard = false;
      this.send({ type: "ping" });
    } else {
      this.lose();
    }
  }

  private lose(): void {
    this.abandon();
    const longest = Math.min(firstRetryMs * 2 ** this.failures++, longestRetryMs);
    // The jitter keeps everyone from coming back at once after a restart.
    this.retry = window.setTimeout(() => this.connect(), longest * (1 - Math.random() / 2));
    this.user.onState("lost");
  }

  private abandon(): void {
    clearInterval(this.heartbeat);
    clearTimeout(this.retry);
    this.retry = undefined;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }
}
