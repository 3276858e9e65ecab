import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { timeoutMs } from "../support/eventually";
import { findChromium } from "../support/game";

const markup = "</script><b>Loft</b>";
const files = {
  wld:
    "#100\nYard~\nCobbles.\n~\n1 0 1\nD0\n~\n~\n0 -1 101\nS\n" +
    `#101\n${markup}~\nDust.\n~\n1 0 0\nD2\n~\n~\n0 -1 100\nS\n$\n`,
  mob: "#100\nowl~\na café owl~\nAn owl.\n~\n~\nb 0 0 S\n1 20 9 1d4+4 1d2+0\n0 0\n8 8 0\n$\n",
  zon: "#1\nThe Barn~\n199 8 2\nM 0 100 1 101\nS\n$\n",
};

test("a builder's atlas is searched and followed, and shows markup as text", async (t) => {
  const world = await mkdtemp(join(tmpdir(), "mudlark-atlas-"));
  t.after(() => rm(world, { recursive: true }));
  for (const [kind, text] of Object.entries(files)) {
    await mkdir(join(world, kind));
    await writeFile(join(world, kind, `1.${kind}`), text);
  }
  const atlas = join(world, "atlas.html");
  execFileSync(process.env.MUDLARK ?? "../build/dev/bin/mudlark", [
    "map",
    world,
    "--output",
    atlas,
  ]);

  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu"],
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(timeoutMs);
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  const shows = (heading: string) => page.locator("#details h2", { hasText: heading }).waitFor();

  await page.goto(`${pathToFileURL(atlas).href}#room=100`);
  await shows("Yard");
  await page.keyboard.press("/");
  await page.keyboard.type("cafe");
  await page.locator("#results").getByRole("link", { name: "a café owl" }).click();
  await shows("a café owl");
  assert.equal(await page.locator(".room.marked").getAttribute("data-room"), "101");
  await page.locator(".room.marked").click();
  await shows(markup);

  assert.equal(await page.locator("b", { hasText: "Loft" }).count(), 0);
  assert.deepEqual(faults, []);
});
