// What game/platform/web/keyboard.c and clipboard.c call.
interface Page {
  keyCharacter(code: string): number;
  placeCaret(x: number, y: number, height: number): void;
  endTyping(): void;
  copyText(text: string): boolean;
  pastedText(): string;
}
