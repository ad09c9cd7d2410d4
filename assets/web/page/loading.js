// Downloads what the title needs, and makes the game with its files in place.
import { FIRST_BYTES } from "./contents.js";
import { causeOf } from "./page.js";
import createGame from "./program.js";

const TAR_BLOCK = 512;

/**
 * @param {string} name of a file that site.sh compressed
 * @param {(bytes: number) => void} [count] is told of each piece that arrives
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(name, count = () => {}) {
  const counter = new TransformStream({
    transform(piece, next) {
      count(piece.length);
      next.enqueue(piece);
    },
  });
  try {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const unpacked = response.body
      .pipeThrough(counter)
      .pipeThrough(new DecompressionStream("gzip"));
    return await new Response(unpacked).arrayBuffer();
  } catch (error) {
    throw new Error(`${name}: ${causeOf(error)}`);
  }
}

/**
 * @param {GameFiles} files
 * @param {ArrayBuffer} archive in the ustar format
 */
export function unpack(files, archive) {
  const tar = new Uint8Array(archive);
  const decoder = new TextDecoder();
  for (let at = 0; tar[at];) {
    /** @type {(start: number, length: number) => string} */
    const field = (start, length) =>
      decoder.decode(tar.subarray(at + start, at + start + length)).split("\0")[0];
    const path = `/${field(345, 155)}/${field(0, 100)}`;
    const size = parseInt(field(124, 12), 8);
    at += TAR_BLOCK;
    if (path.endsWith("/")) files.mkdirTree(path);
    else files.writeFile(path, tar.subarray(at, at + size), { canOwn: true });
    at += Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}

/**
 * @param {object} options for Emscripten's module
 * @param {(share: number) => void} showProgress from 0 to 1
 * @returns {Promise<Game>} whose main has not been called
 */
export async function loadGame(options, showProgress) {
  let bytes = 0;
  /** @param {number} more */
  const count = (more) => showProgress((bytes += more) / FIRST_BYTES);
  const [game, data] = await Promise.all([
    download("program.bin", count).then((wasmBinary) =>
      createGame({ page: {}, wasmBinary, ...options }),
    ),
    download("data.bin", count),
  ]);
  unpack(game.FS, data);
  return game;
}
