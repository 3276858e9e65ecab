import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Builder } from "../support/builder";
import { playTest } from "../support/game";
import { program, type Server } from "../support/server";

const home = mkdtempSync(join(tmpdir(), "mudlark-studio-"));
const world = join(home, "mill");
let key = "";

async function startAlone(): Promise<Server> {
  const child = spawn(program, ["studio", world], {
    env: { ...process.env, XDG_STATE_HOME: home },
  });
  const closed = once(child, "close");
  const [line] = (await once(createInterface(child.stdout), "line")) as [string];
  const [, port = "", secret = ""] = /127\.0\.0\.1:(\d+)\/studio\/(#key=\S+)/.exec(line) ?? [];
  key = secret;
  const absent = () => assert.fail("A studio alone has no such thing.");
  const stop = async () => {
    child.kill();
    await closed;
    rmSync(home, { recursive: true });
  };
  return { port: Number(port), restart: absent, admin: absent, logIn: absent, stop };
}

async function makeRecords(ada: Builder): Promise<void> {
  await ada.follow("Objects");
  await ada.follow("New object");
  await ada.sees("a new object");
  await ada.choose("Type", "key");
  await ada.fill({ Name: "an iron key", Keywords: "key iron" });
  await ada.save("Made object");
  await ada.follow("New object");
  await ada.sees("a new object");
  await ada.choose("Type", "food");
  await ada.fill({ Name: "a floury bun", Keywords: "bun", Cost: "3", "Hours that it fills": "6" });
  await ada.save("Made object");

  await ada.follow("Triggers");
  await ada.follow("New trigger");
  await ada.fill({ Name: "The miller frets", Commands: "say Mind the sacks.\n%load% obj 999" });
  await ada.sees("object 999 does not exist");
  await ada.fill({ Commands: "say Mind the sacks, %actor.na" });
  await ada.page.keyboard.type("m");
  await ada.page.getByRole("option", { name: /^name/ }).click();
  await ada.page.keyboard.type("%.");
  await ada.save("Made trigger");

  await ada.follow("Mobs");
  await ada.follow("New mob");
  await ada.fill({
    Name: "the miller",
    Keywords: "miller",
    "Line in a room": "The miller is here.",
    Level: "10",
  });
  await ada.press("Roll from the level");
  await ada.field("sentinel").check();
  await ada.pick("Add a trigger", "frets");
  await ada.save("Made mob");

  await ada.follow("Shops");
  await ada.follow("New shop");
  await ada.pick("Keeper", "miller");
  await ada.pick("Add a product", "bun");
  await ada.sees("The shop will not trade until it has a room.");
  await ada.pick("Add a room", "The Flour Shop");
  await ada.save("Made shop");
}

async function digRooms(ada: Builder): Promise<void> {
  await ada.page.getByRole("link", { name: "The First Zone" }).click();
  const first = await ada.centreOf("The First Room");
  await ada.drag(first, { x: first.x + 170, y: first.y });
  await ada.saved("made room");
  await ada.page.getByRole("heading", { name: "A New Room" }).waitFor();
  await ada.fill({ Name: "The Flour Shop", Description: "Sacks. ".repeat(30) });
  await ada.save("Changed room");
  await ada.page.getByRole("application").press("Shift+ArrowUp");
  await ada.saved("made room");
  await ada.page.getByRole("heading", { name: "A New Room" }).waitFor();
  await ada.fill({ Name: "The Loft" });

  // What is left unsaved is listed, and Ctrl-S saves it with the focus outside its form.
  const unsaved = ada.page.getByRole("navigation", { name: "Not saved" });
  await ada.follow("Mobs");
  await unsaved.getByRole("link", { name: "room" }).click();
  await ada.page.getByRole("heading", { name: "The Loft" }).waitFor();
  await ada.page.getByRole("application").press("ControlOrMeta+s");
  await ada.saved("Changed room");
  await ada.fill({ Name: "A Slip" });
  await ada.follow("Mobs");
  await unsaved.getByRole("button", { name: "Discard" }).click();
  await unsaved.waitFor({ state: "detached" });
}

async function furnish(ada: Builder): Promise<void> {
  await ada.follow("Map");
  await ada.press("Add an object…");
  await ada.pick("Object", "iron key");
  await ada.save("Changed zone");
  await ada.page.getByRole("application").press("ArrowRight");
  await ada.page.getByRole("heading", { name: "The Flour Shop" }).waitFor();
  await ada.press("Add a mob…");
  assert.equal(await ada.field("Mob").inputValue(), "");
  await ada.pick("Mob", "miller");
  await ada.save("Changed zone");
  await ada.choose("Add to the miller", "Carrying");
  await ada.pick("Object", "bun");
  await ada.save("Changed zone");
  await ada.sees("carrying a floury bun");

  const [shop, loft] = [await ada.centreOf("The Flour Shop"), await ada.centreOf("The Loft")];
  await ada.page.mouse.click(shop.x, (shop.y + loft.y) / 2);
  await ada.choose("Door", "door");
  await ada.choose("After a reset it is", "locked");
  await ada.pick("Key", "iron key");
  await ada.save("changed zone");
}

playTest(
  "from an empty folder to a zone that a mortal plays through, with no vnum typed",
  async (game) => {
    const ada = new Builder(await game.blankPage());
    await ada.page.goto(`${game.proxy.url}studio/${key}`);
    await digRooms(ada);
    await makeRecords(ada);
    await furnish(ada);

    await ada.press("Play here");
    const frame = ada.page.frameLocator("iframe");
    for (const answer of ["f", "warrior"]) {
      await frame
        .getByText(answer === "f" ? "male, female" : "Which class")
        .first()
        .waitFor();
      await frame.locator("#command").fill(answer);
      await frame.locator("#command").press("Enter");
    }
    await frame.locator("#terminal").getByText("The Flour Shop").first().waitFor();

    // The game takes room from the map, which keeps the room in view.
    await ada.page.waitForFunction(() => {
      const [ring, map] = [".ring", ".map svg"].map((one) =>
        document.querySelector(one)?.getBoundingClientRect(),
      );
      return ring && map && ring.bottom < map.bottom && ring.right < map.right;
    });

    const script =
      "/join Ann\nget key\neast\n/expect Mind the sacks, Ann.\nlist\n/expect floury bun\nopen door\n/expect locked\nunlock door\nopen door\nnorth\n/expect The Loft\n";
    execFileSync(program, ["play", "--world", world], { input: script });
    execFileSync(program, ["check", world, "--strict"]);

    // Whoever lacks the key gets into neither the studio nor the game.
    const stranger = new Builder(await game.blankPage());
    await stranger.page.goto(`${game.proxy.url}studio/#key=guess`);
    await stranger.sees("Your sign-in has run out.");
    await stranger.page.goto(game.proxy.url);
    await stranger.sees("This game is private.");
  },
  startAlone,
);
