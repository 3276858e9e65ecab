import { decode, type ClientMessage, type Display, type ServerMessage } from "./protocol";
import { tabToken, tokenToOffer } from "./saved-login";

const heartbeatMs = 15_000;
const firstRetryMs = 500;
const longestRetryMs = 15_000;

/** A lost connection is retried automatically. A closed one waits for the Connect button. */
export type ConnectionState = "open" | "lost" | "closed";

export interface ConnectionHandlers {
  display(): Display;
  onMessage(message: ServerMessage): void;
  onState(state: ConnectionState): void;
}

/** The connection to the server, which reconnects to the same character by its token. */
export class Connection {
  private readonly token = tabToken();
  private socket: WebSocket | undefined;
  private heartbeat: number | undefined;
  private retry: number | undefined;
  private failures = 0;
  private heard = false;

  constructor(private readonly handlers: ConnectionHandlers) {
    addEventListener("online", () => {
      if (this.retry !== undefined) this.connect();
    });
  }

  get isOpen(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  connect(): void {
    this.dropSocket();
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.socket = new WebSocket(address);
    this.socket.onopen = () => {
      this.send({
        type: "hello",
        token: tokenToOffer(this.token.get()),
        ...this.handlers.display(),
      });
      this.handlers.onState("open");
    };
    this.socket.onmessage = (event: MessageEvent<string>) => {
      this.heard = true;
      for (const message of decode(event.data)) this.receive(message);
    };
    this.socket.onclose = () => this.reconnectLater();
    this.heard = false;
    this.heartbeat = window.setInterval(() => this.checkHeartbeat(), heartbeatMs);
  }

  send(message: ClientMessage): void {
    if (this.isOpen) this.socket?.send(JSON.stringify(message));
  }

  private receive(message: ServerMessage): void {
    this.handlers.onMessage(message);
    if (message.type === "data" && message.name === "Session.Token") {
      this.token.set(message.value);
    } else if (message.type === "pong") {
      this.failures = 0; // The retry delay resets only once a connection has lasted.
    } else if (message.type === "bye") {
      this.token.set(undefined);
      this.dropSocket();
      this.handlers.onState("closed");
    }
  }

  /** A connection can die without closing, as when a phone changes networks. */
  private checkHeartbeat(): void {
    if (this.heard) {
      this.heard = false;
      this.send({ type: "ping" });
    } else {
      this.reconnectLater();
    }
  }

  private reconnectLater(): void {
    this.dropSocket();
    const longest = Math.min(firstRetryMs * 2 ** this.failures++, longestRetryMs);
    // The jitter keeps everyone from coming back at once after a restart.
    this.retry = window.setTimeout(() => this.connect(), longest * (1 - Math.random() / 2));
    this.handlers.onState("lost");
  }

  private dropSocket(): void {
    clearInterval(this.heartbeat);
    clearTimeout(this.retry);
    this.retry = undefined;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }
}
