import assert from "node:assert/strict";
import { eventually } from "../support/eventually";
import { phone, playTest, smallPhone } from "../support/game";

playTest("on a phone everything fits, and the map and chat are a tap away", async (game) => {
  const ada = await game.newcomer("Ada", phone);
  await ada.button("Go north").tap();
  await ada.sees("Clothes hang from racks overhead");

  const map = ada.page.getByRole("region", { name: "Map" });
  assert.ok(await map.isHidden());
  await ada.button("Map").tap();
  for (const part of [map, ada.input, ada.gauge("Moves"), ada.button("Go north")]) {
    const box = await part.boundingBox();
    assert.ok(box && box.x >= 0 && box.x + box.width <= phone.viewport.width);
    assert.ok(box.y >= 0 && box.y + box.height <= phone.viewport.height);
  }
  await ada.page.locator(".room[data-exit=n]").tap();
  await ada.isIn("The Hook Room");

  await ada.type("say ahoy");
  await ada.page.locator("#show-chat.unread").tap();
  await ada.page.getByRole("log", { name: "Chat" }).getByText("ahoy").waitFor();
  assert.ok(await map.isHidden());
});

playTest("a finger scrolls the terminal", async (game) => {
  const ada = await game.newcomer("Ada", phone);
  await ada.type("news", "say done");
  await ada.sees("You say, 'done'");
  const touch = await ada.page.context().newCDPSession(ada.page);
  for (const [type, y] of [
    ["touchStart", 200],
    ["touchMove", 300],
    ["touchMove", 500],
    ["touchEnd", 500],
  ] as const) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: 200, y }] });
  }
  await ada.button("↓ Newest").waitFor();
  assert.doesNotMatch(await ada.screen(), /You say/);
});

playTest("touch keys play a full-screen game", async (game) => {
  const ada = await game.newcomer("Ada", phone);
  const widest = () => Math.max(...ada.displays.map(({ columns }) => columns));
  await ada.type("roam");
  await ada.button("Up").tap();
  await ada.isIn("The Drying Room");
  assert.ok(widest() < 80);

  await ada.button("80×24").tap();
  await ada.button("Down").tap();
  await ada.isIn("The Receiving House");
  assert.ok(widest() >= 80);
  await ada.button("Escape").tap();
  await ada.input.waitFor();
});

playTest("the dungeon's menus can be tapped", async (game) => {
  const ada = await game.newcomer("Ada", phone);
  await ada.switchTo("dungeon");
  await ada.type("play");
  for (const choice of ["Hefty", "Female", "quiet, with", "Spend them for me"])
    await ada.tap(choice);
  await ada.button("Enter").tap();
  await ada.sees("Seattle");
  assert.ok(await ada.gauge("Health").isHidden());
  await ada.tap("go to a store", "span", -18); // A thumb need not be exact.
  await ada.sees("Go where?");
  await ada.press("Backspace", "Enter");
  await ada.tap("Space for more");
  await ada.tap("goes back");
  await ada.sees("Enter commands");
  await ada.tap("help");
  await ada.sees("How to play");
  await ada.tap("closes");
  await ada.sees("go to a store");
  await ada.press("Q");
  await ada.tap("Save, and come back");
  await ada.sees("Ada the Ninja is saved");
});

playTest("a door keeps its width when the phone is turned", async (game) => {
  const ada = await game.newcomer("Ada", { ...phone, viewport: { width: 760, height: 390 } });
  await ada.switchTo("asylum");
  await ada.sees("Sign as");
  const before = ada.displays.length;
  await ada.page.setViewportSize(phone.viewport);
  await eventually(() => assert.ok(ada.displays.length > before));
  assert.ok((ada.displays.at(-1)?.columns ?? 0) >= 80);
});

playTest(
  "a small phone has room for the names, a private reply and the news of a death",
  async (game) => {
    const ada = await game.visit(smallPhone);
    await ada.isAsked("Your name");
    await eventually(async () => assert.match(await ada.screen(), /High water is running late\./));
    await ada.create("Ada");
    assert.ok(
      await ada.page.locator("h1").evaluate((name) => name.scrollWidth <= name.clientWidth),
    );

    const bea = await game.newcomer("Bea");
    await bea.type("tell ada psst");
    await ada.button("Chat").tap();
    await ada.button("Reply").tap();
    await ada.type("what?");
    await bea.sees("Ada tells you, 'what?'");
    assert.equal(await bea.button("Reply").count(), 1); // Not for the tell that she sent.

    game.server.admin("grant", "bea");
    await bea.type("set ada hit -7");
    await bea.sees("is now -7");
    await ada.button("quit").tap();
    await ada.button("Find your corpse").tap();
    await ada.button("Walk to your corpse").waitFor();
    assert.ok(await ada.page.getByText("You have died.").isHidden());

    await ada.input.focus();
    await ada.switchTo("arena");
    await ada.type("create Ada");
    await ada.button("train even").waitFor();
    assert.ok(await ada.button("Walk to your corpse").isHidden());
  },
);
