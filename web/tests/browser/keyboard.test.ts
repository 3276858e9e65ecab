import assert from "node:assert/strict";
import { eventually } from "../support/eventually";
import { playTest } from "../support/game";
import { password } from "../support/player";

playTest("Tab completes commands and words, and otherwise leads to the exits", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.write("exami");
  await ada.press("Tab");
  await ada.write(" dimm");
  await ada.press("Tab");
  assert.equal(await ada.input.inputValue(), "examine dimmock");

  await ada.press("Escape", "Tab");
  await ada.hasFocusOn(ada.button("Go north"));
  await ada.press("Enter");
  await ada.isIn("The Drying Room");
  await ada.press("Enter");
  await ada.isIn("The Hook Room");
  await ada.hasFocusOn(ada.button("Go north"));
  await ada.press("Shift+Tab");
  await ada.hasFocusOn(ada.input);
});

playTest("the page keys scroll back, and typing after a click goes to the line", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.type("news", "news", "news", "say done");
  await ada.sees("You say, 'done'");
  await ada.press(...Array<string>(10).fill("PageUp"));
  await ada.sees("Your name: Ada");
  await ada.button("↓ Newest").waitFor();

  await ada.page.locator("#terminal").click();
  await ada.page.keyboard.type("say again\n");
  await ada.sees("You say, 'again'");
});

playTest("pasted lines are sent one by one, and a line has a limit", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.paste("n\r\nn\nloo");
  await ada.isIn("The Hook Room");
  assert.equal(await ada.input.inputValue(), "loo");
  await eventually(async () => assert.match(await ada.screen(), /^The Hook Room/m));

  await ada.press("Escape");
  await ada.type("s".padEnd(4097));
  await ada.sees("over the limit of 4096 bytes, so it was not sent");
  await ada.press("Backspace", "Enter");
  await ada.isIn("The Drying Room");
});

playTest("a full-screen game takes each key, and gives the screen back", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.type("say before", "roam");
  await ada.input.waitFor({ state: "hidden" });
  await ada.press("ArrowUp");
  await ada.isIn("The Drying Room");
  await ada.sees("Peg the laundress");
  assert.doesNotMatch(await ada.screen(), /before/);

  await ada.press("Shift+Tab");
  await ada.hasFocusOn(ada.button("Keys"));
  await ada.press("Tab", "q");
  await ada.hasFocusOn(ada.input);
  await ada.sees("You say, 'before'");
});

playTest("a link dropped in a full-screen game comes back to the line", async (game) => {
  const ada = await game.newcomer("Ada");
  await ada.type("say before", "roam");
  await ada.input.waitFor({ state: "hidden" });
  game.proxy.drop();
  await ada.page.locator("[data-connection=open]:not(.full-screen)").waitFor();
  await ada.type("say after");
  await ada.sees("You say, 'after'");
  await ada.sees("You say, 'before'");
});

playTest("a screen reader gets a live log of plain lines", async (game) => {
  const ada = await game.visit();
  await ada.isAsked("Your name");
  await ada.press("Shift+Tab", "Shift+Tab", "Space");
  await ada.page.getByRole("button", { name: "Screen reader", pressed: true }).waitFor();
  await eventually(() => assert.equal(ada.displays.at(-1)?.screen_reader, true));

  await ada.page.reload();
  await ada.page.getByRole("textbox", { name: "Your name" }).waitFor();
  await ada.create("Ada");
  assert.equal(ada.displays.at(-1)?.screen_reader, true);
  await ada.type("n");
  const log = ada.page.getByRole("log", { name: "Game" });
  await log.getByText("The Drying Room", { exact: true }).waitFor();
  const lines = await log.locator("p").allTextContents();
  assert.deepEqual(
    lines.filter((line) => line.trim() === "" || /\p{Cc}/u.test(line) || line.includes(password)),
    [],
  );
  assert.ok(await ada.page.locator("#terminal").isHidden());
  assert.match((await ada.gauge("Health").getAttribute("aria-valuetext")) ?? "", /^\d+ of \d+$/);
});
