import assert from "node:assert/strict";
import { eventually } from "../support/eventually";
import { desktop, playTest } from "../support/game";
import { password } from "../support/player";

playTest("a dropped link comes back to the same character, time after time", async (game) => {
  const ada = await game.newcomer("Ada");
  const notice = ada.page.getByText("The link is down");
  for (const room of ["The Drying Room", "The Hook Room"]) {
    game.proxy.refusing = true;
    game.proxy.drop();
    await notice.waitFor();
    await ada.type("north");
    assert.equal(await ada.input.inputValue(), "north");

    const { attempts } = game.proxy;
    await eventually(() => assert.ok(game.proxy.attempts > attempts));
    game.proxy.refusing = false;
    await notice.waitFor({ state: "hidden" });
    await ada.press("Enter");
    await ada.isIn(room);
  }
  await ada.hasMapped("The Receiving House", "The Drying Room", "The Hook Room");
});

playTest("the page comes back by itself after the server restarts", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.type("north");
  await ada.isIn("The Drying Room");
  game.server.restart();
  await eventually(() => assert.ok(game.proxy.attempts > 1));
  await ada.page.locator("[data-connection=open]").waitFor();
  await ada.type("north");
  await ada.isIn("The Hook Room");
});

playTest("a link that dies without a word is noticed", async (game) => {
  const ada = await game.visit(desktop, (page) => page.clock.install());
  await ada.create("Ada");
  game.proxy.stall();
  await eventually(async () => {
    if (game.proxy.attempts === 1) await ada.page.clock.fastForward(1000);
    assert.ok(game.proxy.attempts > 1);
  });
  await ada.page.locator("[data-connection=open]").waitFor();
  await ada.type("n");
  await ada.isIn("The Drying Room");
});

playTest("a reload needs no password, but a used token does not work again", async (game) => {
  const ada = await game.newcomer("Ada");
  const used = await ada.page.evaluate(() => Object.entries<string>(sessionStorage));
  await ada.page.reload();
  await ada.page.getByRole("heading", { name: "Ada" }).waitFor();

  await ada.page.evaluate((entries) => {
    for (const [key, value] of entries) sessionStorage.setItem(key, value);
  }, used);
  await ada.page.reload();
  await ada.answer("Your name", "Ada");
  await ada.answer("Password", password);
  await ada.answer("Which game?", "1");
  await ada.isIn("The Receiving House");
});

playTest("half a password is not unmasked when the link drops", async (game) => {
  const ada = await game.visit();
  await ada.answer("Your name", "Ada");
  await ada.isAsked("Choose a password");
  await ada.write("eleven min");
  game.proxy.drop();
  await ada.isAsked("Your name");
  assert.equal(await ada.input.inputValue(), "");
});

playTest("after a deliberate close, the page waits to be asked", async (game) => {
  const first = await game.visit(desktop, (page) => page.clock.install());
  await first.create("Ada");
  const second = await game.visit();
  await second.answer("Your name", "Ada");
  await second.answer("Password", password);

  await first.hasFocusOn(first.button("Connect again"));
  await first.page.clock.fastForward("05:00");
  assert.equal(await first.page.evaluate(() => sessionStorage.length), 0);
  await first.press("Enter");
  await first.isAsked("Your name");
  await first.hasFocusOn(first.input);
  assert.equal(game.proxy.attempts, 3);
});
