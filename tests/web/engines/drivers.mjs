// Firefox and WebKit behind one small interface. Both need a display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { join } from "node:path";

import { WEB } from "../../../web/tools/paths.mjs";
import { listen } from "../../../web/tools/server.mjs";
import { eventually } from "../game.mjs";

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} open
 * @property {(expression: string) => Promise<any>} evaluate
 * @property {(from: Point, to: Point) => Promise<unknown>} drag
 * @property {(key: string, withControl?: boolean) => Promise<unknown>} press
 * @property {() => Promise<string>} screenshot a PNG in base 64
 * @property {() => Promise<unknown>} close
 */

const [WIDTH, HEIGHT] = [900, 640];

/** @returns {Promise<Driver>} */
export async function firefox() {
  const browser = await createRequire(join(WEB, "package.json"))("puppeteer-core").launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    // A headless Firefox has no WebGL 2.
    headless: false,
    defaultViewport: { width: WIDTH, height: HEIGHT },
  });
  const page = await browser.newPage();
  const { mouse, keyboard } = page;
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    async drag(from, to) {
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 2 });
      await mouse.up();
    },
    async press(key, withControl) {
      if (withControl) await keyboard.down("Control");
      await keyboard.press(key);
      if (withControl) await keyboard.up("Control");
    },
    screenshot: () => page.screenshot({ encoding: "base64" }),
    close: () => browser.close(),
  };
}

/** WebDriver's names for the keys that are not letters. */
const KEYS = /** @type {Record<string, string>} */ ({
  Control: "\uE009",
  Tab: "\uE004",
  Enter: "\uE007",
});

/** @returns {Promise<Driver>} */
export async function webkit() {
  const free = await listen(() => {});
  const { port } = new URL(free.url);
  free.close();
  const server = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    stdio: "ignore",
  });
  await once(server, "spawn");

  /** @type {(path: string, body?: object, method?: string) => Promise<any>} */
  async function call(path, body, method = body ? "POST" : "GET") {
    const request = { method, body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => call("status"));
  const options = { binary: process.env.MINIBROWSER, args: ["--automation"] };
  const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": options } };
  const { sessionId } = await call("session", { capabilities }).catch((error) => {
    server.kill();
    throw error;
  });
  const session = `session/${sessionId}`;

  /** @type {(type: string, actions: object[]) => Promise<unknown>} */
  const act = (type, actions) =>
    call(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  /** @param {Point} point */
  const moveTo = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  return {
    open: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) =>
      call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    drag: (from, to) =>
      act("pointer", [
        moveTo(from),
        { type: "pointerDown", button: 0 },
        moveTo(to),
        { type: "pointerUp", button: 0 },
      ]),
    press(key, withControl) {
      const values = [...(withControl ? ["Control"] : []), key].map((it) => KEYS[it] ?? it);
      return act("key", [
        ...values.map((value) => ({ type: "keyDown", value })),
        ...values.reverse().map((value) => ({ type: "keyUp", value })),
      ]);
    },
    screenshot: () => call(`${session}/screenshot`),
    close: () => call(session, undefined, "DELETE").finally(() => server.kill()),
  };
}
