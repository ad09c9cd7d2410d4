// Knows just enough of a level's syntax to colour it and to find the map. The game does the reading.

/** @typedef {{ text: string, section: string, row?: number }} LevelLine `row` is that of the map */
/** @typedef {[text: string, look: string]} Token */

const HEADING = /^\s*\[\s*(\w+)[^\]]*\]/;
const WORDS = /(\/\/.*)|("(?:[^"\\]|\\.)*"?)|([a-z_]\w*(?=\s*=))|(-?\d*\.?\d+\b)|\w+|[^]/gi;
const WORD_LOOKS = ["", "comment", "string", "key", "number"];
const FREE_TEXT = /^(\s*(?:title|author|briefing|debriefing|objective))(.*)/i;

/** @type {Record<string, string>} */
const TILE_LOOKS = { "#": "wall", ".": "floor", " ": "floor", P: "heading", X: "heading" };

/**
 * @param {string} text
 * @returns {LevelLine[]}
 */
export function splitLevel(text) {
  let section = "";
  let rows = 0;
  return text.split("\n").map((line) => {
    const heading = HEADING.exec(line);
    section = heading?.[1]?.toLowerCase() ?? section;
    const isRow = section === "map" && !heading && !/^\s*(\/\/|$)/.test(line);
    return { text: line, section, row: isRow ? rows++ : undefined };
  });
}

/**
 * @param {LevelLine} line
 * @returns {Token[]}
 */
export function colourLine({ text, section, row }) {
  if (row !== undefined)
    return [...text.matchAll(/(.)\1*/gu)].map(([run, tile = ""]) => [
      run,
      TILE_LOOKS[tile] ?? "thing",
    ]);
  if (/^\s*[#;]/.test(text)) return [[text, "comment"]];
  if (HEADING.test(text)) return [[text, "heading"]];
  const [, key, words = ""] = (section === "" && FREE_TEXT.exec(text)) || [];
  if (key)
    return [
      [key, "key"],
      [words, ""],
    ];
  return [...text.matchAll(WORDS)].map((match) => [
    match[0],
    WORD_LOOKS[match.findIndex((group, index) => index > 0 && group)] ?? "",
  ]);
}

/**
 * The centre of the tile at that place in the text, as [objects] would give it.
 * @param {LevelLine[]} lines
 * @param {number} index of the line
 * @param {number} column from 0
 */
export function tileAt(lines, index, column) {
  const row = lines[index]?.row;
  if (row === undefined) return undefined;
  const indent = lines.reduce(
    (least, line) => (line.row === undefined ? least : Math.min(least, line.text.search(/\S/))),
    Infinity,
  );
  return column < indent ? undefined : { x: column - indent + 0.5, y: row + 0.5 };
}
