// Playing blind: by the page's elements alone, as a phone's screen reader does.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";

import { WEB } from "../../web/tools/paths.mjs";
import { SPADES_ONE_MOVE_AWAY, eventually } from "./game.mjs";
import { visit } from "./visit.mjs";

/** @import { Game } from "./game.mjs" */

const AXE = createRequire(join(WEB, "package.json")).resolve("axe-core/axe.min.js");

/** @param {Game} game */
async function axeFindsNothing({ page }) {
  /** @type {{ id: string, nodes: { html: string }[] }[]} */
  const violations = await page.evaluate("axe.run().then((found) => found.violations)");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

test("a game is won, reviewed and set up by its elements, in which axe finds nothing", async (t) => {
  const { context, play } = await visit(t, { device: { viewport: { width: 360, height: 640 } } });
  await context.addInitScript({ path: AXE });
  const game = await play();
  const { page } = game;
  await page.evaluate(() => {
    navigator.storage.persist = async () => !(document.body.dataset.asked = "yes");
  });
  /** @type {(...query: Parameters<typeof page.getByRole>) => Promise<void>} */
  const has = (role, state) => page.getByRole(role, state).waitFor({ state: "attached" });

  await game.reads(/^Foundations: empty\.\nNew to Simple Simon\?/m);
  await game.reads(/^Deal number: .*1\nTimeline: Moves 0\nTime 0:00$/m);
  await has("button", { name: "Undo", disabled: true });
  await axeFindsNothing(game);

  await game.paste(SPADES_ONE_MOVE_AWAY);
  await game.reads(/^Column 4: 2 of hearts/m);
  await game.askForFirstHint();
  await game.says(/Move the .+column \d/);
  await game.press(/^Column 2:/);
  await has("button", { name: "Column 2:", pressed: true });
  // Once it is in use, a finger finds a card, and pressing that presses its column.
  const { x = 0, y = 0 } = (await page.locator("[data-card='7S']").boundingBox()) ?? {};
  await page.evaluate(`document.elementFromPoint(${x + 5}, ${y + 5}).click()`);
  await game.says(/The spades are complete/);
  assert.equal(await page.getAttribute("body", "data-asked"), null);
  for (const column of [3, 4, 4, 3]) await game.press(new RegExp(`^Column ${column}:`));
  await has("dialog", { name: "You won!" });
  assert.equal(await page.getAttribute("body", "data-asked"), "yes");
  await axeFindsNothing(game);

  await game.press(/^Review/);
  await has("img", { name: "Graph of the slips" });
  await page.getByRole("slider", { name: "Timeline" }).fill("1");
  await game.says(/at move 1/i);
  await axeFindsNothing(game);

  await game.openFromMenu("Statistics");
  await game.reads(/^Your shelf/m);
  await axeFindsNothing(game);
  await game.press(/^All figures/);
  await has("columnheader", { name: "Best time" });
  await has("row", { name: /^Other 0 0/ });
  await axeFindsNothing(game);
  await game.press(/^Back$/);
  await has("dialog", { name: "Statistics" });
  for (const title of ["Daily deal", "Cards", "How to play", "Settings"]) {
    await game.press(/^Back$/);
    await game.press(new RegExp(`^${title}`));
    await has("dialog", { name: title });
    await axeFindsNothing(game);
  }

  // The dialog is built anew for each change, and the reader must keep its place.
  const sound = await page.getByRole("switch", { name: "Sound", checked: true }).elementHandle();
  await game.press(/^Sound/);
  await eventually(async () => assert.equal(await sound?.getAttribute("aria-checked"), "false"));
  assert.equal(await game.focused(), "Sound");
  await has("radio", { name: "Language: System", checked: true });
  await game.press(/^Your data/);
  await game.reads(/has not promised to keep them/);
});
