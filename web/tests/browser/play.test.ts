import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { eventually } from "../support/eventually";
import { desktop, playTest } from "../support/game";
import { password } from "../support/player";

/** Notes every reading of the gauges from now on, however briefly it is shown. */
async function recordGauges(page: Page): Promise<() => Promise<string>> {
  const readings = await page.locator("#gauges").evaluateHandle((gauges) => {
    const seen: string[] = [];
    new MutationObserver(() => {
      for (const gauge of gauges.querySelectorAll("[role=meter]:not([hidden])")) {
        seen.push(`${gauge.ariaLabel ?? ""}: ${gauge.ariaValueText ?? ""}`);
      }
    }).observe(gauges, { attributes: true, subtree: true });
    return seen;
  });
  return async () => (await readings.jsonValue()).join("\n");
}

playTest("a newcomer walks and fights, and the map and gauges follow", async (game) => {
  const ada = await game.newcomer("Ada");
  assert.equal(await ada.page.title(), "Tarryhithe");
  await ada.hasMapped("The Receiving House");
  await ada.gauge("Next level").getByText("0%", { exact: true }).waitFor();
  const readings = await recordGauges(ada.page);

  await ada.type("n", "get jersey", "wear jersey", "n", "get hook", "wield hook", "e");
  await ada.hasMapped("The Receiving House", "The Drying Room", "The Hook Room", "The Lamp Room");
  const moves = [...(await readings()).matchAll(/Moves: (\d+) of (\d+)/g)];
  assert.ok(moves.some(([, now, most]) => Number(now) < Number(most)));

  await ada.type("get lantern", "hold lantern", "e", "e", "open door", "e", "kill crab");
  await ada.isIn("The Crab Cellar");
  await ada.sees("You gain");
  await eventually(async () => assert.match(await readings(), /Next level: [1-9]\d*%/));
  assert.match(await readings(), /a cellar crab: \d+%/);
  await ada.gauge("a cellar crab").waitFor({ state: "hidden" });
});

playTest("exits are taken by a click on the map or on a button", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.page.locator(".room[data-exit=n]").click();
  await ada.sees("Clothes hang from racks");
  await ada.button("Go south to The Receiving House").click();
  await ada.isIn("The Receiving House");
  await ada.button("Go east").click();
  await ada.sees("You cannot go that way.");

  await ada.hasFocusOn(ada.input);
});

playTest("each character has a map of their own, which is remembered", async (game) => {
  const player = await game.newcomer("Ada");
  await player.type("n");
  await player.hasMapped("The Receiving House", "The Drying Room");
  await player.page.reload();
  await player.hasMapped("The Receiving House", "The Drying Room");

  await player.page.evaluate(() => sessionStorage.clear());
  await player.page.reload();
  await player.create("Bea");
  await player.hasMapped("The Receiving House");
});

playTest("markup and escape codes from another player stay text", async (game) => {
  const ada = await game.newcomer("Ada");
  const markup = "<img src=x onerror=alert(1)><b>&amp;";
  // The page would not send an escape code, so one is put into the message on its way.
  const bea = await game.visit(desktop, (page) =>
    page.routeWebSocket(/ws$/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => server.send(String(message).replaceAll("ESC", "\\u001b")));
    }),
  );
  await bea.create("Bea");
  await bea.type(`say ${markup}`, "say ESC[2JESC[41mred");

  await ada.sees("[41mred");
  await ada.sees(markup);
  assert.equal(await ada.page.locator(".xterm-bg-1").count(), 0);
  const remarks = ada.page.getByRole("log", { name: "Chat" });
  await remarks.getByText(markup).waitFor();
  assert.equal(
    await ada.page.locator("main img, aside img, .chat-message :not(b:first-child)").count(),
    0,
  );
});

playTest("a password is masked, and is neither shown nor remembered", async (game) => {
  const ada = await game.visit();
  await ada.answer("Your name", "Ada");
  await ada.isAsked("Choose a password");
  assert.equal(await ada.input.getAttribute("type"), "password");
  await ada.type(password, password);
  await ada.answer("Which game?", "1");
  await ada.answer("Are you male, female or neither?", "female");
  await ada.answer("Which class will you be?", "warrior");
  await ada.isIn("The Receiving House");
  assert.equal(await ada.input.getAttribute("type"), "text");

  const recalled = [];
  for (let presses = 0; presses < 5; presses++) {
    await ada.press("ArrowUp");
    recalled.push(await ada.input.inputValue());
  }
  assert.deepEqual(recalled, ["warrior", "female", "1", "Ada", "Ada"]);
  const everything = await ada.page.evaluate(() =>
    JSON.stringify([document.body.textContent, localStorage, sessionStorage]),
  );
  assert.match(everything, /Choose a password/);
  assert.ok(!everything.includes(password));
});

playTest("the policy is in force, and true colour still shows under it", async (game) => {
  const ada = await game.visit(desktop, (page) =>
    page.routeWebSocket(/ws$/, (socket) => {
      const text = "\x1b[38;2;1;2;3mexact\x1b[0m \x1b[31mthemed";
      socket.onMessage(() => socket.send(`${JSON.stringify({ type: "text", text })}\n`));
    }),
  );
  const colourOf = (word: string) =>
    ada.page
      .locator(".xterm-rows span", { hasText: word })
      .first()
      .evaluate((span) => getComputedStyle(span).color);
  await eventually(async () => {
    assert.equal(await colourOf("exact"), "rgb(1, 2, 3)");
    assert.equal(await colourOf("themed"), "rgb(224, 122, 102)");
  });
  assert.deepEqual(game.faults, []);

  await ada.page.evaluate(() => document.body.setAttribute("style", "color: red"));
  await eventually(() => assert.deepEqual(game.faults, ["style-src-attr"]));
  game.faults.pop();
});
