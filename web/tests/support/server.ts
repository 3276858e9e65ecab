import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export interface Server {
  port: number;
  restart(): void;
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

/** The real program, with no players. With no world, it has the starter world. */
export async function startServer(world?: string): Promise<Server> {
  const data = await mkdtemp(join(tmpdir(), "mudlark-web-"));
  const options = ["--port", "0", "--web-port", "0", "--data", data, "--seed", "1"];
  const child = spawn(program, ["serve", ...options, ...(world ? ["--world", world] : [])]);
  const closed = once(child, "close");
  let log = "";
  child.stderr.on("data", (bytes: Buffer) => (log += bytes.toString()));

  const stop = async () => {
    child.kill();
    await closed;
    await rm(data, { recursive: true });
  };
  for await (const line of createInterface(child.stdout)) {
    const [, telnet, web] = /telnet [\d.]+:(\d+), web http:\/\/[\d.]+:(\d+)\//.exec(line) ?? [];
    if (!web) continue;
    return {
      port: Number(web),
      restart: () => child.kill("SIGUSR2"),
      admin: (...words) => execFileSync(program, ["admin", ...words, "--data", data]).toString(),
      logIn: (name, password) => logIn(Number(telnet), name, password),
      stop,
    };
  }
  await stop();
  throw new Error(`${program} ended before it was ready:\n${log}`);
}
