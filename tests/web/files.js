// What the tests of storage do with files and with the game's screens.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const FOLDER = mkdtempSync(join(tmpdir(), "pushout-web-"));
process.on("exit", () => rmSync(FOLDER, { recursive: true }));

// Flying to the right wins it.
export const corridor = (title) => `title = ${title}\n[map]\n######\n#P.X.#\n######\n`;

// Writes a file on the player's disk, and returns its path.
export function write(name, contents) {
  const path = join(FOLDER, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

// Drags real files or folders onto the page.
export async function drop(tab, ...files) {
  await tab.page.bringToFront();
  const session = await tab.page.context().newCDPSession(tab.page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
  await session.detach();
}

// Returns the file that `act` makes the page download.
export async function downloaded(tab, act) {
  const [download] = await Promise.all([tab.page.waitForEvent("download"), act()]);
  const name = download.suggestedFilename();
  const path = join(FOLDER, "downloads", name);
  await download.saveAs(path);
  return { name, path, bytes: readFileSync(path) };
}

export function list(tab, folder) {
  return tab.inGame(
    ({ FS }, path) =>
      FS.analyzePath(path).exists
        ? FS.readdir(path)
            .filter((name) => name[0] !== ".")
            .sort()
        : [],
    folder,
  );
}

// `x` and `y` are on the game's page of 1280 x 720.
export async function click(tab, x, y) {
  const box = await tab.page.locator("#canvas").boundingBox();
  const scale = Math.min(box.width / 1280, box.height / 720);
  await tab.page.mouse.move(box.width / 2 + (x - 640) * scale, box.height / 2 + (y - 360) * scale);
  await tab.frames(2);
  await tab.page.mouse.down();
  await tab.frames(2);
  await tab.page.mouse.up();
  await tab.frames(3);
}

export function message(tab, words) {
  return tab.page.locator("#messages p", { hasText: words }).waitFor();
}

// Whether the browser would ask before it leaves the page.
export function asksBeforeLeaving(tab) {
  return tab.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

// Drops a corridor under that name, and starts to play it.
export async function start(tab, name) {
  await drop(tab, write(`${name}.lvl`, corridor(name)));
  await tab.reach("play");
}

export async function win(tab, name) {
  await start(tab, name);
  await tab.page.keyboard.down("d");
  await tab.reach("results");
  await tab.page.keyboard.up("d");
}

// Opens an entry of the title's Workshop, by its place there.
export async function openWorkshop(tab, index, screen) {
  await tab.press("ArrowUp", "ArrowUp", "Enter", ...Array(index).fill("ArrowDown"), "Enter");
  await tab.reach(screen);
}
