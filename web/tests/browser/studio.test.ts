import assert from "node:assert/strict";
import { Builder } from "../support/builder";
import { eventually } from "../support/eventually";
import { playTest } from "../support/game";
import { password } from "../support/player";

playTest("two builders work at once, each only in what is theirs", async (game) => {
  const ada = await Builder.signIn(game, "Ada", "admin");
  const wren = await Builder.signIn(game, "Wren", "builder");
  await ada.open("#/zone/2/settings");
  await ada.fill({ Builders: "Wren" });
  await ada.save("Changed zone 2");

  for (const one of [ada, wren]) await one.open("#/zone/2/room/200");
  await ada.sees("Wren also has this open.");
  await wren.fill({ Description: "Half typed" });
  await ada.fill({ Name: "Ada's Square" });
  await ada.save("Changed room 200");
  await wren.page.locator(".room", { hasText: "Ada's Square" }).waitFor();

  // Neither a reload nor a restart loses her typing, and saving it keeps Ada's name.
  await wren.page.reload();
  assert.equal(await wren.field("Description").inputValue(), "Half typed");
  game.server.restart();
  await wren.sees("The connection is lost.");
  await wren.page.getByText("The connection is lost.").waitFor({ state: "hidden" });
  await wren.save("Changed room 200");
  await ada.page.getByRole("figure").getByText("Half typed").waitFor();
  assert.equal(await ada.field("Name").inputValue(), "Ada's Square");

  await wren.open("#/zone/1/room/100");
  await wren.sees("Zone 1 is not yours to work in.");
  const changes = [{ do: "set", field: "name", value: "Mine" }];
  assert.equal(
    (await wren.request("record.save", { type: "room", key: "100", changes })).error,
    "Zone 1 is not yours to work in.",
  );

  await ada.open("#/history");
  await ada.page.getByText("Wren changed room 200").click();
  await ada.sees("+Half typed");
  await ada.press("Undo edit 3");
  await ada.saved("Undid edit 3");

  await ada.open("#/players/Wren");
  await ada.press("Role: builder…");
  await ada.choose("Role", "none");
  await ada.press("Change the role");
  await wren.sees("your account has no such role");
});

const markup = `<img src=x onerror="reportError('ran')"><b id="made">&amp;</b>`;

playTest("markup stays text in every field, and every page is accessible", async (game) => {
  const ada = await Builder.signIn(game, "Ada", "owner");
  const bob = await game.newcomer("Bob");
  for (const line of [`bug ${markup}`, `report ada ${markup}`, "drop flask"]) await bob.type(line);

  const records = [
    "zone/2/room/200",
    "zone/2/mob/200",
    "zone/2/object/200",
    "zone/2/shop",
    "zone/2/quest",
    "zone/2/trigger/200",
    "zone/2/settings",
    "library/help/MARKUP",
    "library/social/smile",
    "library/text/news",
  ];
  for (const route of records) {
    await ada.open("#/zone");
    await ada.page.getByRole("heading", { name: "Zones" }).waitFor();
    await ada.open(`#/${route}`);
    await ada.page.getByRole("button", { name: "Save" }).waitFor();
    // These have a syntax of their own.
    const isKey = (label: string) =>
      /library|shop/.test(route) && ["Name", "Keywords"].includes(label);
    for (const input of await ada.page
      .locator(".slot.line input, .slot.text textarea, .cm-content")
      .all()) {
      if (!isKey(await input.evaluate((one) => one.parentElement?.textContent ?? "")))
        await ada.replace(input, markup);
    }
    await ada.save("Saved.");
    assert.deepEqual(await ada.obstacles(), [], route);
  }

  const pages = {
    zone: markup,
    "zone/2/room/201": markup,
    "zone/2/findings": markup,
    "zone/2/balance": "Fight them all",
    "library/file/ruleset.toml": "extends",
    findings: "warning",
    history: "Ada changed room 200",
    server: "Bob, level 1",
    players: "Nobody is banned.",
    "players/Bob": "Issue a password code",
    reports: markup,
    log: "grant Ada owner",
  };
  for (const [route, text] of Object.entries(pages)) {
    await ada.open(`#/${route}`);
    await ada.page.locator("main").getByText(text).locator("visible=true").first().waitFor();
    assert.deepEqual(await ada.obstacles(), [], route);
    assert.equal(await ada.page.locator("#made").count(), 0, route);
  }
});

playTest("signing out of the studio leaves the tab out of the game too", async (game) => {
  const ada = await Builder.signIn(game, "Ada", "admin");
  await ada.open("#/zone/2/room/200");
  await ada.press("Play here");
  await ada.page.frameLocator("iframe").locator("#command:enabled").waitFor();
  const hasToken = () =>
    ada.page.evaluate(() => Object.keys(sessionStorage).some((key) => key.endsWith(":token")));
  assert.equal(await hasToken(), true);
  await ada.press("Sign out Ada");
  await ada.sees("You have signed out.");
  assert.equal(await hasToken(), false);

  game.proxy.refusing = true;
  game.proxy.drop();
  const { attempts } = game.proxy;
  await eventually(() => assert.ok(game.proxy.attempts > attempts));
  await ada.fill({ Name: "Ada", Password: password });
  await ada.press("Sign in");
  await ada.sees("The server cannot be reached just now.");
});

playTest("a page whose query is refused says why", async (game) => {
  const ada = await Builder.signIn(game, "Ada", "admin");
  await ada.page.evaluate(() => {
    const send = Reflect.get(WebSocket.prototype, "send");
    WebSocket.prototype.send = function (data: string) {
      send.call(this, data.replace(/"method":"[^"]*"/, '"method":"unknown"'));
    };
  });
  const refusal = ada.page.getByRole("alert").getByText("no such request").first();
  for (const route of ["findings", "history", "zone/2", "library", "reports", "log"]) {
    await ada.open(`#/${route}`);
    await refusal.waitFor();
    await ada.open("#/zone");
    await refusal.waitFor({ state: "detached" });
  }
});
