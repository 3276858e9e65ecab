import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for a machine that is busy with other things. */
export const timeoutMs = 60_000;

/** Repeats an assertion until it holds. */
export async function eventually(check: () => Promise<void> | void): Promise<void> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(25);
  }
}
