// Serves the site on loopback, under a sub-path and with no special header, and drives it in
// Chromium. A test fails when the page throws or asks for anything outside the site.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

const SITE = process.env.SITE ?? "build/web";
const SHOTS = process.env.SHOTS ?? "build/web-shots";
const SUB_PATH = "/games/my%20pushout/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const PATIENCE = 60_000; // milliseconds; without a GPU a frame can take a second

// Small, since every pixel is drawn by the CPU.
const VIEWPORT = { width: 640, height: 396 };

const server = createServer(async (request, response) => {
  const path = new URL(request.url, "http://localhost").pathname;
  const name = path.slice(SUB_PATH.length) || "index.html";
  const body = path.startsWith(SUB_PATH) && (await readFile(join(SITE, name)).catch(() => null));
  response.writeHead(body ? 200 : 404, {
    "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
  });
  response.end(body || "");
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
server.unref();

export const ADDRESS = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;

export function launch(...flags) {
  return chromium.launch({
    env: { ...process.env, LC_ALL: "C.UTF-8" }, // or it cannot open a file with a Japanese name
    executablePath:
      process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...flags],
  });
}

let browser;
export async function closeBrowser() {
  await (await browser)?.close();
  browser = undefined;
}

// One tab. `page` is Playwright's.
class Tab {
  constructor(page) {
    this.page = page;
  }

  screen() {
    return this.page.evaluate(() => document.body.dataset.screen);
  }

  // Waits until one of these screens is on top. The names are those of the game's ScreenTypes.
  async reach(...names) {
    const wanted = (list) => [...list, "stopped"].includes(document.body?.dataset.screen);
    await this.page.waitForFunction(wanted, names).catch(() => {});
    const found = await this.screen();
    assert.ok(
      names.includes(found),
      `wanted ${names}, found ${found}: ${await this.page.textContent("#status")}`,
    );
    await this.frames(2);
  }

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  // Presses each key, such as "F1" or "Control+s", and lets the game see it.
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(3);
    }
  }

  // Calls `run(game, value)` in the page, where `game` is Emscripten's module.
  async inGame(run, value) {
    const game = await this.page.evaluateHandle(
      async () => (await import(document.querySelector("script").src)).game,
    );
    return game.evaluate(run, value);
  }

  // The text of one of the game's files, or null.
  read(path) {
    return this.inGame(
      ({ FS }, path) =>
        FS.analyzePath(path).exists ? FS.readFile(path, { encoding: "utf8" }) : null,
      path,
    );
  }

  // Waits, frame by frame, until `check` gives something true, and returns that.
  async until(check) {
    for (const end = Date.now() + PATIENCE; Date.now() < end; await this.frames(2)) {
      const result = await check();
      if (result) return result;
    }
    assert.fail(`this never came true: ${check}`);
  }

  // How many pixels pass `matches(r, g, b)` in a box of the canvas, given as shares of its size.
  async countPixels([left, top, right, bottom], matches) {
    const box = await this.page.locator("#canvas").boundingBox();
    const { data } = PNG.sync.read(
      await this.page.screenshot({
        clip: {
          x: box.x + left * box.width,
          y: box.y + top * box.height,
          width: (right - left) * box.width,
          height: (bottom - top) * box.height,
        },
      }),
    );
    let count = 0;
    for (let at = 0; at < data.length; at += 4) count += matches(...data.subarray(at, at + 3));
    return count;
  }

  shot(name) {
    mkdirSync(SHOTS, { recursive: true });
    return this.page.screenshot({ path: join(SHOTS, `${name}.png`) });
  }
}

// A browser profile with nothing stored. `options` are those of Playwright's newContext.
export async function newProfile(options = {}, own) {
  browser ??= own ? undefined : launch();
  const context = await (own ?? (await browser)).newContext({
    viewport: VIEWPORT,
    locale: "en-GB",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE);
  const faults = [];
  const log = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => log.push(message.text()));
  context.on("request", (request) => {
    if (!request.url().startsWith(ADDRESS) && !/^(blob|data):/.test(request.url()))
      faults.push(`asked for ${request.url()}`);
  });
  return {
    context,
    faults,
    log,
    // Opens a tab at `address` and waits for one of the screens.
    async open(address = ADDRESS, ...screens) {
      const tab = new Tab(await context.newPage());
      await tab.page.goto(address, { waitUntil: "commit" });
      await tab.reach(...(screens.length > 0 ? screens : ["title"]));
      return tab;
    },
  };
}

// A test whose `run` gets `profile(options)`, which makes profiles that are checked and closed
// afterwards. `make test-web-quick` runs only those whose names end in "(quick)".
export function webTest(name, run) {
  test(name, { skip: process.env.QUICK && !name.endsWith("(quick)") }, async (t) => {
    const profiles = [];
    try {
      await run(
        async (...settings) => profiles[profiles.push(await newProfile(...settings)) - 1],
        t,
      );
      assert.deepEqual(
        profiles.flatMap((profile) => profile.faults),
        [],
      );
    } catch (error) {
      for (const line of profiles.flatMap((profile) => [...profile.log, ...profile.faults]))
        t.diagnostic(line);
      throw error;
    } finally {
      await Promise.allSettled(profiles.map((profile) => profile.context.close()));
    }
  });
}

if (process.env.NODE_TEST_CONTEXT) after(closeBrowser);
