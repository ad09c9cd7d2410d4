// What the page downloads and when, and what it says when it cannot start.
import assert from "node:assert/strict";
import { ADDRESS, launch, webTest } from "./harness.js";

const status = (tab) => tab.page.textContent("#status");
const sizeOf = (tab, path) => tab.inGame(({ FS }, path) => FS.stat(path).size, path);

// Holds back the requests that match until the function that it returns is called.
async function hold(context, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(pattern, (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

// Notes the loudest sample that the game hands to the browser.
function listenToSound() {
  const create = AudioContext.prototype.createScriptProcessor;
  window.loudest = 0;
  AudioContext.prototype.createScriptProcessor = function (...settings) {
    const node = create.apply(this, settings);
    const measure = (event) =>
      (window.loudest = Math.max(window.loudest, ...event.outputBuffer.getChannelData(0)));
    queueMicrotask(() => node.addEventListener("audioprocess", measure)); // after SDL's
    return node;
  };
}

webTest(
  "the title comes within 5 MB, and sound and Japanese follow (quick)",
  async (profile, t) => {
    const player = await profile({ locale: "ja-JP" });
    await player.context.addInitScript(listenToSound);
    const releaseData = await hold(player.context, "**/data.bin");
    const releaseLater = await hold(player.context, "**/later/*");
    const sizes = [];
    player.context.on("response", (response) =>
      sizes.push(response.body().then((body) => body.length)),
    );

    const opening = player.open();
    const page = await player.context.waitForEvent("page");
    await page.waitForFunction(() => document.getElementById("progress")?.value > 0.1);
    assert.ok(await page.isVisible("#progress"));
    assert.equal(await page.textContent("#status"), "読み込み中…");
    releaseData();
    const tab = await opening;
    const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
    player.context.removeAllListeners("response");
    t.diagnostic(`${bytes} bytes before the title`);
    assert.ok(bytes > 1e6 && bytes <= 5e6, `${bytes} bytes`);
    assert.ok(await page.isHidden("#cover"));

    // The third entry is not lit, and the demo is dark behind the menu.
    const inkOfEntry = () => tab.countPixels([0.07, 0.47, 0.2, 0.52], (r, g, b) => r + g + b > 540);
    await tab.frames(10);
    const inkWithoutFont = await inkOfEntry();
    releaseLater();
    await tab.until(async () => (await inkOfEntry()) > inkWithoutFont + 20);

    await tab.until(() => sizeOf(tab, "/assets/sound/music/title.ogg"));
    await tab.press("ArrowDown");
    await tab.until(() => page.evaluate(() => window.loudest > 0.01));
    assert.deepEqual(
      player.log.filter((line) => /error|warning/.test(line)),
      [],
    );
  },
);

webTest("a browser that wants a press is silent until the first one", async (profile) => {
  const browser = await launch("--autoplay-policy=document-user-activation-required");
  try {
    const player = await profile({}, browser);
    // Playwright's own calls into a page count as a press, so the page reports by itself.
    await player.context.addInitScript(() => {
      const Original = AudioContext;
      window.AudioContext = class extends Original {
        constructor(options) {
          super(options);
          setInterval(() => console.log(`${document.body.dataset.screen} ${this.state}`), 100);
        }
      };
    });
    const page = await player.context.newPage();
    const hear = (pattern) => page.waitForEvent("console", (line) => pattern.test(line.text()));
    await page.goto(ADDRESS, { waitUntil: "commit" });
    assert.equal((await hear(/^title /)).text(), "title suspended");
    await page.keyboard.press("ArrowDown");
    await hear(/^title running/);
  } finally {
    await browser.close();
  }
});

webTest("music that does not come is named, and the game goes on", async (profile) => {
  const player = await profile();
  await player.context.route("**/later/title*", (route) => route.fulfill({ status: 503 }));
  const tab = await player.open();
  assert.match(await tab.page.textContent("#messages .problem"), /title.ogg.*HTTP 503/);
  await player.context.unroute("**/later/title*");
  await tab.until(() => sizeOf(tab, "/assets/sound/music/title.ogg"));
  assert.equal(await tab.screen(), "title");
});

webTest("a download that is missing or cut short is named", async (profile) => {
  const player = await profile();
  await player.context.route("**/data.bin", (route) => route.fulfill({ status: 404 }));
  assert.match(await status(await player.open(ADDRESS, "stopped")), /data.bin: HTTP 404/);
  await player.context.route("**/data.bin", async (route) =>
    route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 100_000) }),
  );
  assert.match(
    await status(await player.open(ADDRESS, "stopped")),
    /could not be loaded \(data.bin/,
  );
});

webTest("a browser without WebGL is told so", async (profile) => {
  const browser = await launch("--disable-3d-apis");
  try {
    const player = await profile({}, browser);
    const tab = await player.open(ADDRESS, "stopped");
    assert.match(await status(tab), /needs WebGL/);
    await tab.shot("no-webgl");
  } finally {
    await browser.close();
  }
});

webTest("the licences name every library and font", async () => {
  const licences = await (await fetch(`${ADDRESS}licences.txt`)).text();
  for (const name of ["libsdl2", "freetype", "expat", "libzip", "fonts-play", "fonts-mplus"]) {
    assert.ok(licences.includes(`==> ${name}.txt <==`), name);
    assert.match(licences, new RegExp(`^${name} \\d`, "m"));
  }
});
