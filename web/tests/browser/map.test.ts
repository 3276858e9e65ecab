import assert from "node:assert/strict";
import { eventually } from "../support/eventually";
import { phone, playTest, type Game } from "../support/game";
import type { Player } from "../support/player";

async function tapRoom(player: Player, name: string): Promise<void> {
  await player.page.locator(".room", { hasText: name }).click();
}

async function explorer(game: Game): Promise<Player> {
  const ada = await game.newcomer("Ada");
  await ada.type("n", "n", "e");
  await ada.isIn("The Lamp Room");
  return ada;
}

playTest("the map zooms, has labels, and walks to a far room", async (game) => {
  const ada = await explorer(game);
  const label = ada.page.locator(".room-label", { hasText: "Hook Room" });
  const width = async () => (await ada.page.locator("#you").boundingBox())?.width ?? NaN;
  await label.waitFor();
  const before = await width();
  await ada.button("Zoom out").click();
  assert.ok((await width()) < before);
  assert.ok(await label.isHidden());
  await tapRoom(ada, "The Receiving House");
  await ada.isIn("The Receiving House");
  await ada.button("Stop walking").waitFor({ state: "hidden" });
});

playTest("a walk stops at a fight", async (game) => {
  const steps: string[] = [];
  let ambush = false;
  // The starter world's first rooms are safe, so the fight is added to what the server says.
  const ada = await game.visit(undefined, (page) =>
    page.routeWebSocket(/ws$/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => {
        const { type, text } = JSON.parse(String(message)) as { type: string; text: string };
        if (type === "command") steps.push(text);
        server.send(message);
      });
      server.onMessage((message) => {
        const value = { name: "Ada", level: 1, gold: 0, position: "fighting", enemy: "a gull" };
        const status = JSON.stringify({ type: "data", name: "Char.Status", value });
        const isThere = ambush && String(message).includes("Room.Info");
        socket.send(String(message) + (isThere ? status : ""));
      });
    }),
  );
  await ada.create("Ada");
  await ada.type("n", "n");
  await ada.isIn("The Hook Room");
  await ada.button("Zoom out").click();
  ambush = true;
  await tapRoom(ada, "The Receiving House");
  await ada.gauge("a gull").waitFor();
  await ada.button("Stop walking").waitFor({ state: "hidden" });
  assert.deepEqual(steps, ["south"]);
});

playTest("a corpse is marked until its owner gets back to it", async (game) => {
  const ada = await explorer(game);
  const boss = await game.newcomer("Bea");
  game.server.admin("grant", "bea");
  await boss.type("set ada hit -7");
  await ada.type("score");
  await ada.gauge("Health").getByText("-7").waitFor();
  await ada.type("quit");
  await ada.button("Walk to your corpse").waitFor();
  await boss.type("transfer ada");
  await ada.isIn("The Receiving House");
  await ada.page.reload();
  await ada.page
    .locator(".room:has(.corpse)", { hasText: "The Lamp Room" })
    .waitFor({ state: "attached" });
  await ada.button("Walk to your corpse").click();
  await ada.isIn("The Lamp Room");
  assert.equal(await ada.page.locator(".corpse").count(), 0);
});

playTest("a character who is made again starts a new map", async (game) => {
  const ada = await explorer(game);
  await ada.type("delete", "ada");
  await ada.answer("Which game?", "1");
  await ada.answer("Are you male, female or neither?", "female");
  await ada.answer("Which class will you be?", "warrior");
  await ada.hasMapped("The Receiving House");
});

playTest("a pinch zooms the map, and a drag moves it without walking", async (game) => {
  const ada = await game.newcomer("Ada", phone);
  await ada.button("Map").tap();
  const you = async () => (await ada.page.locator("#you").boundingBox()) ?? assert.fail();
  const touch = await ada.page.context().newCDPSession(ada.page);
  const before = await you();
  const gesture = async (...frames: number[][]) => {
    for (const [at, xs] of frames.entries()) {
      const touchPoints = xs.map((x, id) => ({ x, y: before.y - 45, id }));
      await touch.send("Input.dispatchTouchEvent", {
        type: at ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await gesture([195], [225], [255]);
  await eventually(async () => assert.ok((await you()).x > before.x + 40));
  await gesture([150, 210], [130, 230], [110, 250]);
  await eventually(async () => assert.ok((await you()).width > 1.5 * before.width));
  await ada.hasMapped("The Receiving House");
});
