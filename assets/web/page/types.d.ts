// The functions that the game and the page call in each other.

/** What the game calls, from game/platform/web. The module that defines each adds it. */
interface Page {
  fileIsReady(path: string): boolean;
  showState(screen: string, language: string): void;
  showError(text: string): void;
  gpuName(): string;
  setFullscreen(wanted: boolean): void;
  isFullscreen(): boolean;
}

/** The part of Emscripten's file system that the page uses. */
interface GameFiles {
  mkdirTree(path: string): void;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, data: Uint8Array | string, options?: { canOwn?: boolean }): void;
}

/** Emscripten's module. */
interface Game {
  page: Page;
  FS: GameFiles;
  SDL2: { audioContext?: AudioContext };
  callMain(argumentList: string[]): void;
  ccall(name: string, result: string | null, types: string[], values: unknown[]): unknown;
  _frame_loop_step(): number;
  _SDL_ResetKeyboard(): void;
}

interface Navigator {
  keyboard?: {
    lock(codes: string[]): Promise<void>;
    getLayoutMap(): Promise<ReadonlyMap<string, string>>;
  };
  connection?: { saveData: boolean };
}

// The build writes these two.
declare module "*/program.js" {
  export default function createGame(options: object): Promise<Game>;
}
declare module "*/contents.js" {
  export const FIRST_BYTES: number;
  export const LATER: string[];
}
