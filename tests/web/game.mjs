// Plays the game from outside, knowing only what the page tells a screen reader.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { render } from "../../web/tools/app.mjs";
import { ROOT } from "../../web/tools/paths.mjs";

/** @import { Frame, Page } from "../../web/tools/chromium.mjs" */
/** @typedef {[from: number, to: number, cards: number]} Move columns count from 1 */

/** Only a failing test waits this long. */
export const PATIENCE_MS = 120_000;

/** @param {string} name */
const fixture = (name) => readFileSync(join(ROOT, "tests/fixtures", name), "utf8");

export const WIN_OF_DEAL_1 = fixture("win-deal-1.txt")
  .trim()
  .split("\n")
  .map((line) => /** @type {Move} */ (line.split(" ").map(Number)));

/** Column 2 goes on column 1. The hearts then take two moves: 3 to 4, and 4 to 3. */
export const SPADES_ONE_MOVE_AWAY = [
  "KS QS JS TS 9S 8S 7S",
  "6S 5S 4S 3S 2S AS",
  "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H AH",
  "2H",
  ...Array(6).fill(":"),
].join("\n");

/** @param {number} deal one of those in boards.txt */
export function boardOf(deal) {
  const lines = fixture("boards.txt").split("\n");
  const start = lines.indexOf(`# deal ${deal}`) + 1;
  return lines.slice(start, start + 10).map((line) => line.split(" "));
}

/**
 * Repeats an assertion until it holds.
 * @param {() => unknown} check
 */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(40);
  }
}

export class Game {
  /**
   * @param {Page} page
   * @param {Frame} frame
   */
  constructor(page, frame = page.mainFrame()) {
    this.page = page;
    this.frame = frame;
  }

  async ready() {
    const outcome = this.frame.locator("#curtain[hidden], #reload:not([hidden])");
    await outcome.waitFor({ state: "attached" });
    const curtain = this.frame.locator("#curtain");
    assert.ok(await curtain.isHidden(), await curtain.innerText());
    await this.frame.locator("[data-column]").first().waitFor({ state: "attached" });
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** The cards of each column, buried card first. */
  board() {
    return this.frame.$$eval("[data-column]", (columns) =>
      columns.map((column) => [...column.children].map((card) => card.getAttribute("data-card"))),
    );
  }

  /** @param {(string | null)[][]} board */
  async shows(board) {
    await eventually(async () => assert.deepEqual(await this.board(), board));
  }

  /** @param {RegExp} pattern */
  async says(pattern) {
    const log = this.frame.locator("#announcements p");
    await eventually(async () => assert.match((await log.allTextContents()).join("\n"), pattern));
  }

  /** What a screen reader reads, a line to an element: the table and its controls, or a dialog. */
  text() {
    return this.frame.$$eval("#controls :not([role=application])", (elements) =>
      elements
        .map((it) => it.ariaLabel ?? (it.childElementCount ? "" : it.textContent))
        .filter(Boolean)
        .join("\n"),
    );
  }

  /** @param {RegExp} pattern */
  async reads(pattern) {
    await eventually(async () => assert.match(await this.text(), pattern));
  }

  /** The name of the element that has the focus. */
  focused() {
    return this.frame.$eval("#controls :focus", (it) => it.ariaLabel ?? it.textContent ?? "");
  }

  /**
   * Presses Tab until the focus is on this control.
   * @param {RegExp} name
   */
  async tabTo(name) {
    const passed = [];
    while (passed.length < 60) {
      const before = await this.frame.$("#controls [tabindex='0']");
      await this.page.keyboard.press("Tab");
      await this.frame.waitForFunction((it) => it !== document.activeElement, before);
      passed.push(await this.focused());
      if (name.test(passed[passed.length - 1])) return;
    }
    assert.fail(`Tab does not reach ${name}, only ${passed.join(" | ")}`);
  }

  /**
   * As a screen reader does.
   * @param {RegExp} name
   */
  async press(name) {
    const button = this.frame.locator("#controls button:not([aria-disabled])", { hasText: name });
    await button.first().dispatchEvent("click");
  }

  /**
   * With the mouse, where the control is drawn.
   * @param {RegExp} name
   */
  async tap(name) {
    const box = await this.frame
      .locator("#controls button", { hasText: name })
      .first()
      .boundingBox();
    assert.ok(box);
    await this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2, { delay: 300 });
  }

  /** @param {string} text */
  async paste(text) {
    await this.frame.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  async askForFirstHint() {
    await this.page.keyboard.press("h");
    await this.says(/This is help/);
    await this.page.keyboard.press("h");
  }

  /**
   * Opens a dialog of the menu, and then any of that one's.
   * @param {string[]} titles
   */
  async openFromMenu(...titles) {
    await this.press(/^Menu/);
    await this.reads(/^Simple Simon\n[^]*^Puzzles/m);
    for (const title of titles) {
      await this.press(new RegExp(`^${title}`));
      await this.reads(new RegExp(`^${title}`));
    }
  }

  /**
   * Presses a control that opens a file chooser, and chooses a file.
   * @param {RegExp} control
   * @param {string} name
   * @param {Buffer} buffer
   */
  async chooseFile(control, name, buffer, mimeType = "application/octet-stream") {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.press(control),
    ]);
    await chooser.setFiles({ name, buffer, mimeType });
  }

  /** @param {string} name one of the profile's files */
  stored(name) {
    return this.frame.evaluate((name) => localStorage.getItem(`simple-simon/${name}`) ?? "", name);
  }

  /** Width and height in physical pixels. */
  surface() {
    return this.frame.$eval("canvas", ({ width, height }) => [width, height]);
  }

  /** Red, green and blue, as drawn in the middle of the last column's last card. */
  async cardColour() {
    const box = await this.frame.locator('[data-column="10"] > :last-child').boundingBox();
    assert.ok(box);
    const clip = { x: box.x + box.width / 2, y: box.y + box.height / 2, width: 1, height: 1 };
    return [...(await this.pixels(clip)).subarray(0, 3)];
  }

  /** Every channel of every pixel of the first column. */
  async columnPixels() {
    const clip = await this.frame.getByRole("button", { name: "Column 1:" }).boundingBox();
    assert.ok(clip);
    return this.pixels(clip);
  }

  /** @param {{ x: number, y: number, width: number, height: number }} clip */
  async pixels(clip) {
    const png = (await this.page.screenshot({ clip, scale: "css" })).toString("base64");
    const size = `width="${clip.width}" height="${clip.height}"`;
    const image = `<image ${size} href="data:image/png;base64,${png}"/>`;
    return render(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`, clip.width)
      .pixels;
  }

  /**
   * Where to take hold of a move's cards, and where to let go.
   * @param {Move} move
   */
  async path([from, to, count]) {
    const card = this.frame.locator(`[data-column="${from}"] > :nth-last-child(${count})`);
    const [source, column] = await Promise.all([
      card.boundingBox(),
      this.frame.locator(`[data-column="${to}"]`).boundingBox(),
    ]);
    assert.ok(source && column);
    const y = source.y + Math.min(source.height / 2, 12);
    return [
      { x: source.x + source.width / 2, y },
      { x: column.x + column.width / 2, y },
    ];
  }

  /** @param {Move} move */
  async drag(move) {
    const { mouse } = this.page;
    const [start, end] = await this.path(move);
    await this.#expect(move, async () => {
      await mouse.move(start.x, start.y);
      await mouse.down();
      await mouse.move(end.x, end.y, { steps: 2 });
      await mouse.up();
    });
  }

  /** @param {Move} move */
  async dragByTouch(move) {
    const screen = await this.page.context().newCDPSession(this.page);
    const [start, end] = await this.path(move);
    const midway = { x: (start.x + end.x) / 2, y: start.y + 60 };
    await this.#expect(move, async () => {
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [midway] });
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    });
  }

  /**
   * @param {Move} move
   * @param {() => Promise<void>} make
   */
  async #expect([from, to, count], make) {
    const board = await this.board();
    const target = board[to - 1];
    target.push(...board[from - 1].splice(-count));
    const suit = target.at(-1)?.[1];
    const wholeSuit = [..."KQJT98765432A"].map((rank) => rank + suit);
    if (target.slice(-13).join() === wholeSuit.join()) target.splice(-13);
    await make();
    await this.shows(board);
  }
}
