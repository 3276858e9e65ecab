import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { eventually } from "../support/eventually";
import { phone, playTest } from "../support/game";
import { password, type Player } from "../support/player";

const tallPhone = { ...phone, viewport: { width: 390, height: 844 } };
const ways = { n: "north", e: "east", s: "south", w: "west", u: "up", d: "down" };

/** Taps a link, and returns the menu of what it offers. */
async function offersOf(player: Player, words: string): Promise<Locator> {
  const menu = player.page.locator("#offers");
  // News may scroll the link from under the finger.
  await eventually(async () => {
    await player.tapLink(words);
    await menu.waitFor({ timeout: 3000 });
  });
  return menu;
}

async function choose(player: Player, words: string, command: string): Promise<void> {
  await (await offersOf(player, words)).getByRole("button", { name: command, exact: true }).tap();
}

/** Waits until a command is the latest to be shown, and returns its reply on one line. */
async function replyTo(player: Player, command: string): Promise<string> {
  let reply = "";
  await eventually(async () => {
    reply =
      (await player.screen())
        .split(/V > (?=\S)/)
        .at(-1)
        ?.replace(/\s+/g, " ") ?? "";
    assert.ok(reply.startsWith(command) && reply.endsWith(">"), reply);
  });
  return reply;
}

async function walk(player: Player, path: string): Promise<void> {
  for (const letter of path) {
    const from = await player.screen();
    await player.button(new RegExp(`^Go ${ways[letter as keyof typeof ways]}`)).tap();
    await eventually(async () => {
      const screen = await player.screen();
      assert.ok(screen !== from && screen.endsWith(">"));
    });
  }
}

/** Kills a creature that is here, and loots it. Returns false if there is none. */
async function hunt(player: Player, line: string): Promise<boolean> {
  // A second look could not be told from the first.
  if (!(await replyTo(player, "")).startsWith("look")) await player.button("look").tap();
  if (!(await replyTo(player, "look")).includes(line)) return false;
  const kill = (await offersOf(player, line)).getByRole("button", { name: /^kill / }).first();
  if (!(await kill.isVisible())) {
    await player.page.locator("h1").tap(); // It has wandered somewhere peaceful.
    return false;
  }
  await kill.tap();
  await eventually(async () => assert.doesNotMatch(await replyTo(player, ""), /^look/));
  await player.button("look").waitFor();
  const loot = player.button(/^get all from .*corpse/);
  if (await loot.isVisible()) await loot.tap();
  return true;
}

async function leaveTheHouse(ada: Player): Promise<void> {
  await ada.tapLink("NORTH");
  await ada.isIn("The Drying Room");
  await walk(ada, "n");
  await choose(ada, "mud hook", "get hook");
  await ada.button("Bag").tap();
  await ada.page.getByRole("list", { name: "Carrying" }).getByText("a mud hook").tap();
  await ada.button("wield hook").tap();
  await ada.page.getByRole("list", { name: "Using" }).getByText("a mud hook").waitFor();
  await ada.button("Bag").tap();
  await walk(ada, "ee");
  await ada.sees("too dark");
  await walk(ada, "ee");
  await choose(ada, "door is closed", "open door east");
  await ada.sees("You open the door");
  await walk(ada, "e");
  await ada.button("kill crab").tap();
  await ada.button("flee").waitFor();
  await ada.button("get all from corpse").tap();
  await ada.sees("a brass button");
  while (await hunt(ada, "A cellar crab is holding"));

  await walk(ada, "su");
  await ada.isIn("Gauge Square");
}

async function avengeSid(ada: Player): Promise<void> {
  await walk(ada, "deeee");
  await ada.isIn("The Larks' Rest");
  await ada.button("quest list").tap();
  await choose(ada, "A Toe for a Toe", "quest join 1");
  const quest = ada.page.locator("#quest li");
  await quest.first().waitFor({ state: "attached" });
  const secondLevel = ada.page.getByText(/^Level [2-9] /);
  const isDone = async () => (await quest.count()) === 0 && (await secondLevel.count()) > 0;
  for (const way of "wwwwwwseeeenee".repeat(3)) {
    await walk(ada, way);
    while (!(await isDone()) && (await hunt(ada, "A shore crab is going")));
    while (!(await isDone()) && (await hunt(ada, "A sandhopper")));

    if (await isDone()) return;
  }
  assert.fail(`There was not enough to hunt:\n${await ada.screen()}`);
}

playTest("taps alone reach level 2, shop, finish a quest and win a bout", async (game) => {
  const ada = await game.visit(tallPhone);
  await ada.answer("Your name", "Ada");
  await ada.answer("Choose a password", password);
  await ada.answer("Repeat the password", password);

  await ada.tapLink("Tarryhithe");
  await ada.tapLink("female");
  await ada.tapLink("Warrior");
  await leaveTheHouse(ada);

  await walk(ada, "en");
  await ada.button("list").tap();
  await choose(ada, "mug of tea", "buy #1");
  await ada.sees("You buy a mug of tea");

  await walk(ada, "swss");
  await avengeSid(ada);

  await ada.button("quit").tap();
  await ada.tapLink("The Pits");
  await ada.button("create Ada").tap();
  await ada.button("train even").tap();
  await ada.button("card").tap();
  await ada.tapLink("goose");
  await ada.button("wary").tap();
  await ada.sees("Victory to Ada");
});

playTest("a player's words make no link, and an old link answers no question", async (game) => {
  const ada = await game.newcomer("Ada", tallPhone);
  await ada.type("say Type LOOK or 'quit'");
  await ada.sees("You say, 'Type LOOK");
  const links = ada.page.locator(".xterm-rows span[class*=xterm-underline]");
  assert.ok((await links.count()) > 0);
  const said = ada.page.locator(".xterm-rows > div", { hasText: "You say" });
  assert.equal(await said.locator("span[class*=xterm-underline]").count(), 0);

  await ada.type("password");
  await ada.page.locator("#command[type=password]").waitFor();
  await ada.tapLink("NORTH");
  await ada.sees("That button has to wait");
});

playTest("a thumb need not land on a link, and is asked if it falls between two", async (game) => {
  const ada = await game.newcomer("Ada", tallPhone);
  await ada.switchTo("arena");
  await ada.type("create Ada", "train even", "card");
  await ada.sees("like the look of");
  await ada.tapLink("wolf", 8);
  await ada.button("fight wolf").waitFor();
  await ada.button("fight boar").waitFor();
  await ada.page.locator("h1").tap();
  await ada.tapLink("pell", 18); // This is on the advice below the list.
  await ada.button("fight pell").waitFor();
  await ada.page.locator("h1").tap();
  await ada.tapLink("fight goose", 8); // No other link is near.
  await ada.sees("Ada against the goose");
});
