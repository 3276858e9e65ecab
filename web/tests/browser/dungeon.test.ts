import assert from "node:assert/strict";
import type { BrowserContextOptions } from "playwright-core";
import { eventually } from "../support/eventually";
import { desktop, phone, playTest, type Game } from "../support/game";
import { password, type Player } from "../support/player";

async function atTheDungeon(game: Game, device: BrowserContextOptions): Promise<Player> {
  const ada = await game.visit(device);
  await ada.answer("Your name", "Ada");
  await ada.answer("Choose a password", password);
  await ada.answer("Repeat the password", password);
  await ada.answer("Which game?", "dungeon");
  await ada.sees("begin a run");
  return ada;
}

/** Townsfolk may cut a walk short, so it is taken up again until it ends in a store. */
async function walkToStore(setOff: () => Promise<string>): Promise<void> {
  for (let tries = 0; tries < 20; tries++) {
    if ((await setOff()).includes("Undo a trade")) return;
  }
  assert.fail("The store was never reached.");
}

/** Goes by the menu of places, and returns the screen once that has closed. */
async function goOnScreen(player: Player, open: () => Promise<void>, choose: () => Promise<void>) {
  await open();
  await player.sees("Go where?");
  await choose();
  await eventually(async () => assert.doesNotMatch(await player.screen(), /Go where/));
  return player.screen();
}

async function cashOf(player: Player): Promise<string> {
  const cash = [...(await player.screen()).matchAll(/\$[\d,]+ in hand/g)].at(-1)?.[0];
  assert.ok(cash);
  return cash;
}

/** Types a line, and returns the answer to it. */
async function replyTo(player: Player, line: string): Promise<string> {
  const before = (await player.screen()).length;
  await player.type(line);
  let reply = "";
  await eventually(async () => {
    const fresh = (await player.screen()).slice(before);
    reply = fresh.slice(fresh.indexOf(line) + line.length);
    // The last prompt may have come in after the echo.
    reply = reply.replace(/^.*> ?$/gm, "").trim();
    assert.notEqual(reply, "");
  });
  return reply;
}

playTest("the dungeon fills the screen, and a dropped link loses no move", async (game) => {
  const ada = await atTheDungeon(game, desktop);
  await ada.type("play");
  await ada.sees("best quality");
  await ada.press("ArrowDown", "Enter", "f", "a", "*", "Enter");
  await ada.sees("Seattle");
  await ada.press("E");
  await ada.sees("You eat");

  game.proxy.drop();
  await ada.sees("You are back");
  await ada.press("i");
  await ada.sees("9 Packed Lunches");

  await ada.press("Backspace");
  await walkToStore(() =>
    goOnScreen(
      ada,
      () => ada.press("_"),
      () => ada.press("a"),
    ),
  );
  for (const key of ["h", "j", "k", "l", "2", "ArrowRight"]) {
    for (let repeat = 0; repeat < 5; repeat++) await ada.page.keyboard.down(key);
    await ada.page.keyboard.up(key);
  }
  await ada.press("=");
  await ada.sees("There is no trade to take back");
});

playTest("on a phone, taps buy one thing or several, and take a trade back", async (game) => {
  const ada = await atTheDungeon(game, phone);
  await ada.type("play");
  for (const choice of ["Hefty", "Female", "quiet, with", "Spend them for me"])
    await ada.tap(choice);
  await ada.sees("Your name?");
  await ada.button("Enter").tap();
  await walkToStore(() =>
    goOnScreen(
      ada,
      () => ada.tap("go to a store"),
      () => ada.tap("Bar and grill"),
    ),
  );
  const cash = await cashOf(ada);
  await ada.tap("Packed Lunches");
  await ada.sees("You buy a Packed Lunch");
  assert.notEqual(await cashOf(ada), cash);
  await ada.tap("Undo a trade");
  await ada.sees("You take back the purchase of a Packed Lunch");
  assert.equal(await cashOf(ada), cash);

  await ada.tap("Buy several");
  await ada.sees("Buy several of what?");
  await ada.tap("Packed Lunches");
  await ada.sees("Buy how many?");
  await ada.press("3");
  await ada.button("Enter").tap();
  await ada.sees("You buy 3 Packed Lunches");
  await ada.tap("goes back");
  await ada.sees("go to a store");
});

playTest("in lines, on a phone, only what is named is done", async (game) => {
  const ada = await atTheDungeon(game, phone);
  await ada.button("Screen reader").tap();
  await ada.page.getByRole("log", { name: "Game" }).waitFor();
  await ada.type("play", "hefty female ninja spend");
  await ada.sees("Your name?");
  assert.match(await replyTo(ada, "back"), /best quality/);
  await ada.type("hefty female ninja spend", "Ada");
  await ada.sees("runs this town");
  assert.match(await replyTo(ada, "drink antidote"), /^Nothing answers to 'antidote'/);
  assert.doesNotMatch(await replyTo(ada, "help"), /Tab|Enter|arrows/);

  await walkToStore(() => replyTo(ada, "go bar"));
  const cash = await cashOf(ada);
  const purchase = await replyTo(ada, "buy 2 patching");
  assert.match(purchase, /^You buy 2 Potions of Patching Up/);
  assert.doesNotMatch(purchase, /Lunch/);
  assert.match(await replyTo(ada, "undo"), /^You take back/);
  assert.equal(await cashOf(ada), cash);
  assert.match(await replyTo(ada, "up"), /^This is as high as the city goes/);
});
