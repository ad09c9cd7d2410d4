// game/platform/web/transfer.c is the other side of these.

interface Page {
  addSizeLimit(ending: string, bytes: number): void;
  startTransfers(bytes: number, files: number): void;
  download(name: string, bytes: Uint8Array<ArrayBuffer>): void;
  chooseFiles(): void;
  isStoring(): boolean;
  noteChange(path: string): void;
  noteExported(): void;
}

interface GameFiles {
  analyzePath(path: string): { exists: boolean; object: { isFolder: boolean } | null };
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
}

interface Game {
  _transfer_deliver(drop: number): void;
  _transfer_merge(): void;
  _transfer_export_all(): void;
  _transfer_keep(): number;
  _transfer_close(): void;
}
