import assert from "node:assert/strict";
import { desktop, phone, playTest } from "../support/game";
import { obstaclesIn } from "../support/obstacles";

const upright = { ...phone, viewport: { width: 390, height: 844 } };
const sideways = { width: 844, height: 390 };

playTest("typing reaches the game, wherever the last click was", async (game) => {
  const ada = await game.newcomer("Ada");
  for (const place of ["h1", "#gauges", "#chat-messages", "#screen-reader", "#screen-reader"]) {
    await ada.page.locator(place).click();
    await ada.page.keyboard.type("say hi");
    assert.equal(await ada.input.inputValue(), "say hi", place);
    await ada.press("Escape");
  }
  await ada.page.locator("h1").click();
  await ada.press("ArrowUp");
  assert.equal(await ada.input.inputValue(), "warrior");

  await ada.press("Escape");
  await ada.type("roam");
  await ada.input.waitFor({ state: "hidden" });
  await ada.page.locator("h1").click();
  await ada.press("ArrowUp");
  await ada.isIn("The Drying Room");
  await ada.page.locator("h1").click();
  await ada.press("q");
  await ada.hasFocusOn(ada.input);
});

playTest(
  "a phone shows name, level and gold, and has room for thumbs and the game",
  async (game) => {
    const ada = await game.newcomer("Ada", upright);
    await ada.button("Map").tap();
    for (const size of [upright.viewport, sideways]) {
      await ada.page.setViewportSize(size);
      await ada.page.getByRole("heading", { name: "Ada" }).waitFor();
      await ada.page.getByText(/Level 1 .* \d+ gold/).waitFor();
      for (const button of await ada.page.locator("button:visible").all()) {
        const box = await button.boundingBox();
        const name = await button.innerText();
        assert.ok(box && box.width >= 44 && box.height >= 44, name);
        assert.ok(box.x + box.width <= size.width && box.y + box.height <= size.height, name);
      }
    }
    const stage = await ada.page.locator("#stage").boundingBox();
    assert.ok(stage && stage.height > 0.8 * sideways.height && stage.width > sideways.width / 2);
  },
);

playTest("screen reader mode follows the command, and takes hold in the dungeon", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.type("screenreader on");
  await ada.page.getByRole("log", { name: "Game" }).waitFor();
  await ada.type("screenreader auto");
  await ada.page.locator("#terminal").waitFor();

  await ada.switchTo("dungeon");
  await ada.type("play");
  await ada.sees("best quality");
  await ada.button("Screen reader").click();
  await ada.page.getByRole("log", { name: "Game" }).getByText("Step with n").waitFor();
});

for (const [name, device] of Object.entries({ desktop, upright })) {
  playTest(`axe-core finds nothing serious: ${name}`, async (game) => {
    const ada = await game.visit(device);
    const isClear = async () => assert.deepEqual(await obstaclesIn(ada.page), []);
    await ada.isAsked("Your name");
    await isClear();
    await ada.create("Ada");
    await ada.type("say hello");
    await ada.sees("You say");
    if (device === upright) await ada.button("Map").tap();
    await isClear();
    await ada.button("Screen reader").click();
    await isClear();
    await ada.button("Screen reader").click();
    await ada.type("quit");
    await ada.isAsked("Which game?");
    await isClear();
    await ada.type("dungeon", "play");
    await ada.sees("best quality");
    await isClear();
  });
}

playTest("roaming ends when a screen reader is switched on", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.type("roam");
  await ada.input.waitFor({ state: "hidden" });
  await ada.button("Screen reader").click();
  await ada.input.waitFor();
  await ada.input.focus();
  await ada.type("say back in lines");
  await ada.page.getByRole("log", { name: "Game" }).getByText("You say").waitFor();
});
