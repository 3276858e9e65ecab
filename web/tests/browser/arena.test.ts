import assert from "node:assert/strict";
import { playTest, smallPhone } from "../support/game";

playTest("the arena has gauges, and a dropped link returns to the fight", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.switchTo("arena");
  await ada.isIn("The Stands");
  await ada.type("create Maxima", "train even", "fight ram");
  await ada.isIn("The Pits");
  await ada.gauge("the ram").waitFor();
  await ada.gauge("Wind").waitFor();
  assert.equal(await ada.gauge("Mana").count(), 0);
  assert.equal(await ada.page.title(), "The Pits");

  game.proxy.drop();
  await ada.sees("Maxima is back with us");
  await ada.type("yield");
  await ada.sees("Victory to the ram!");

  await ada.type("quit");
  await ada.answer("Which game?", "realm");
  await ada.gauge("Mana").waitFor();
  await ada.page.getByText("Level 1 human warrior").waitFor();
});

playTest("on a phone, a bout's buttons all fit, and a stable is run by taps", async (game) => {
  const ada = await game.newcomer("Ada", smallPhone);
  await ada.switchTo("arena");
  await ada.type("create Ada", "train even", "fight bear");
  await ada.gauge("the bear").waitFor();
  assert.ok(await ada.page.locator("#exits").isHidden());
  for (const viewport of [{ width: 640, height: 360 }, smallPhone.viewport]) {
    await ada.page.setViewportSize(viewport);
    const row = (await ada.page.locator("#buttons").boundingBox()) ?? assert.fail();
    for (const name of ["1 dodge", "2 block", "3 counter", "wary", "yield"]) {
      const box = await ada.button(name).boundingBox();
      assert.ok(box && box.height >= 44 && box.x + box.width <= viewport.width, name);
      assert.ok(box.y + box.height <= Math.min(row.y + row.height, viewport.height), name);
    }
  }
  await ada.button("2 block").tap();
  await ada.sees("> 2 block");
  await ada.input.focus();
  await ada.press("3");
  await ada.sees("> 3 counter");
  await ada.button("yield").tap();
  await ada.button("card").waitFor();
  await ada.page.locator("#exits").waitFor();

  await ada.type("crowd", "noble Livius");
  await ada.button("market").tap();
  await ada.sees("the missing points");
  const name =
    /^(\w+), an? |^(\w+), the /m
      .exec(await ada.screen())
      ?.slice(1)
      .join("") ?? "";
  await ada.tapLink(name);
  await ada.sees(`${name} signs with a thumb`);
  await ada.button("fixtures").tap();
  await ada.sees("whether or not you are here");
  await ada.tapLink("hard");
  await ada.sees(`${name}'s orders: hard foes`);
});

playTest("a screen reader gets the arena's tables as sentences", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.button("Screen reader").click();
  await ada.switchTo("arena");
  await ada.type("create Ada", "train even", "instinct on", "moves");
  await ada.sees("answer 50% of signals");
  const log = ada.page.getByRole("log", { name: "Game" });
  await log.getByText(/1 dodge.*Smash.*stops it/).waitFor();
  await ada.type("fight goose");
  await ada.sees("The referee drops the cloth");
  await ada.type("1");
  await ada.sees("You have left that to your 'instinct'");
});
