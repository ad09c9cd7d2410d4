// The messages about links and the text box. game/app/share/side_talk.c is the other end.

interface Page {
  takeSideMessage(): string | undefined;
  giveSideMessage(message: string): void;
}

interface SideRequests {
  /** The address that links start with. */
  site: { site: string };
  /** Plays the level in an address, if it has one. */
  open: { address: string };
  /** Goes back to a level after a reload. */
  resume: { path: string; editing: boolean };
  box: { shown: boolean; focused: boolean };
  /** The box's whole text, and the revision that it was typed over. Each gets an `answer`. */
  typed: { revision: number; text: string };
  save: object;
  play: object;
  /** Asks for a `link`. */
  copy: object;
  /** The link is on the clipboard. */
  copied: object;
}

interface LevelAtHand {
  /** See game/app/share/subject.h. */
  origin: "own" | "link" | "shipped" | "starter" | "pack" | "hidden";
  path: string;
  name: string;
  title: string;
  editing: boolean;
  playing: boolean;
  busy: boolean;
  unsaved: boolean;
}

interface LevelProblem {
  /** From 1, or 0 for the whole level. */
  line: number;
  column: number;
  error: boolean;
  message: string;
}

interface SideNews {
  level: LevelAtHand;
  /** The game has changed the text. What was typed does not come back. */
  text: { revision: number; text: string };
  answer: { taken: boolean };
  problems: { problems: LevelProblem[]; plays: boolean };
  link: { address: string; warning: string };
}

/** What a tab keeps over a reload. */
interface TabMemory {
  boxShown: boolean;
  level: SideRequests["resume"];
  /** Typing that the game may not have stored yet. */
  unsent: { path: string; text: string };
}
