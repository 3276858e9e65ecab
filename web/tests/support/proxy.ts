import { once } from "node:events";
import { createServer, request, type IncomingMessage, type ServerResponse } from "node:http";
import { connect, type AddressInfo } from "node:net";
import type { Duplex } from "node:stream";

const host = "127.0.0.1";
const folder = "/games/mudlark/";

/** A reverse proxy that puts the game under a sub-path, and whose WebSockets can be made to fail. */
export class Proxy {
  /** Whether new WebSockets are turned away. */
  refusing = false;
  /** How many WebSockets have been asked for. */
  attempts = 0;
  private readonly tunnels = new Set<[near: Duplex, far: Duplex]>();
  private readonly server = createServer((asked, answer) => this.forward(asked, answer));

  constructor(private readonly gamePort: number) {
    this.server.on("upgrade", (asked: IncomingMessage, near: Duplex) => this.tunnel(asked, near));
  }

  get url(): string {
    return `http://${host}:${(this.server.address() as AddressInfo).port}${folder}`;
  }

  async start(): Promise<void> {
    await once(this.server.listen(0, host), "listening");
  }

  drop(): void {
    for (const end of [...this.tunnels].flat()) end.destroy();
    this.tunnels.clear();
  }

  /** Nothing more gets through, but neither end is told. */
  stall(): void {
    for (const end of [...this.tunnels].flat()) end.unpipe();
  }

  stop(): void {
    this.drop();
    this.server.close();
    this.server.closeAllConnections();
  }

  private forward(asked: IncomingMessage, answer: ServerResponse): void {
    const path = inner(asked);
    if (!path) {
      answer.writeHead(404).end();
      return;
    }
    request({ host, port: this.gamePort, path, headers: asked.headers }, (reply) => {
      reply.pipe(answer.writeHead(reply.statusCode ?? 502, reply.headers));
    })
      .on("error", () => answer.destroy())
      .end();
  }

  private tunnel(asked: IncomingMessage, near: Duplex): void {
    this.attempts++;
    const path = inner(asked);
    if (this.refusing || !path) {
      near.destroy();
      return;
    }
    const far = connect(this.gamePort, host);
    const headers = Object.entries(asked.headers).map(
      ([name, value]) => `${name}: ${String(value)}`,
    );
    far.write([`GET ${path} HTTP/1.1`, ...headers, "", ""].join("\r\n"));
    near.pipe(far).pipe(near);
    near.on("error", () => far.destroy());
    far.on("error", () => near.destroy());
    this.tunnels.add([near, far]);
  }
}

function inner({ url }: IncomingMessage): string | undefined {
  return url?.startsWith(folder) ? url.slice(folder.length - 1) : undefined;
}
