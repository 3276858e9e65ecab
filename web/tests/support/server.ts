import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export interface Server {
  port: number;
  restart(): void;
  /** With the same data and web port. SIGKILL is a crash. */
  stopAndStart(signal: NodeJS.Signals): Promise<void>;
  /** Runs `mudlark admin`. */
  admin(...words: string[]): string;
  /** By telnet, as far as the menu. */
  logIn(name: string, password: string): Promise<void>;
  stop(): Promise<void>;
}

async function logIn(port: number, name: string, password: string): Promise<void> {
  const socket = connect(port, "127.0.0.1");
  socket.write(`${name}\n${password}\n`);
  for await (const line of createInterface(socket)) {
    if (line.includes("Type a number")) break;
  }
  socket.destroy();
}

export const program = process.env.MUDLARK ?? "../build/dev/bin/mudlark";

interface Running {
  child: ChildProcess;
  closed: Promise<unknown>;
  telnet: number;
  web: number;
}

async function serve(options: string[], webPort: number): Promise<Running> {
  const child = spawn(program, ["serve", "--web-port", String(webPort), ...options]);
  const closed = once(child, "close");
  let log = "";
  child.stderr.on("data", (bytes: Buffer) => (log += bytes.toString()));
  for await (const line of createInterface(child.stdout)) {
    const [, telnet, web] = /telnet [\d.]+:(\d+), web http:\/\/[\d.]+:(\d+)\//.exec(line) ?? [];
    if (web) return { child, closed, telnet: Number(telnet), web: Number(web) };
  }
  await closed;
  throw new Error(`${program} ended before it was ready:\n${log}`);
}

/** The real program, with no players. With no world, it has the starter world. */
export async function startServer(world?: string): Promise<Server> {
  const data = await mkdtemp(join(tmpdir(), "mudlark-web-"));
  const options = [
    "--port",
    "0",
    "--data",
    data,
    "--seed",
    "1",
    ...(world ? ["--world", world] : []),
  ];
  let running = await serve(options, 0).catch(async (error: unknown) => {
    await rm(data, { recursive: true });
    throw error;
  });
  const end = async (signal: NodeJS.Signals) => {
    running.child.kill(signal);
    await running.closed;
  };
  return {
    port: running.web,
    restart: () => running.child.kill("SIGUSR2"),
    stopAndStart: async (signal) => {
      await end(signal);
      running = await serve(options, running.web);
    },
    admin: (...words) => execFileSync(program, ["admin", ...words, "--data", data]).toString(),
    logIn: (name, password) => logIn(running.telnet, name, password),
    stop: async () => {
      await end("SIGTERM");
      await rm(data, { recursive: true });
    },
  };
}
