import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export interface Server {
  port: number;
  restart(): void;
  stop(): Promise<void>;
}

/** The real program, with the starter world and no players. */
export async function startServer(): Promise<Server> {
  const program = process.env.MUDLARK ?? "../build/dev/bin/mudlark";
  const data = await mkdtemp(join(tmpdir(), "mudlark-web-"));
  const options = ["--port", "0", "--web-port", "0", "--data", data, "--seed", "1"];
  const child = spawn(program, ["serve", ...options]);
  const closed = once(child, "close");
  let log = "";
  child.stderr.on("data", (bytes: Buffer) => (log += bytes.toString()));

  const stop = async () => {
    child.kill();
    await closed;
    await rm(data, { recursive: true });
  };
  for await (const line of createInterface(child.stdout)) {
    const port = /web http:\/\/127\.0\.0\.1:(\d+)\//.exec(line)?.[1];
    if (port) return { port: Number(port), restart: () => child.kill("SIGUSR2"), stop };
  }
  await stop();
  throw new Error(`${program} ended before it was ready:\n${log}`);
}
