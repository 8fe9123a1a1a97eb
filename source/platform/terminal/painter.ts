export interface Size {
  readonly width: number;
  readonly height: number;
}

const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const CLEAR_ROW = '\x1b[2K';

/** Turns whole frames into the few bytes that change the screen: only the rows that differ. */
export class Painter {
  private shown: readonly (string | undefined)[] = [];

  /** The screen's contents are unknown, as after a resize, so the next frame paints every row. */
  forget(): void {
    this.shown = [];
  }

  /** What to write so that the terminal shows this frame in its middle. */
  changes(frame: string, frameSize: Size, terminal: Size): string {
    const lines = frame.split('\n');
    const top = (terminal.height - frameSize.height) >> 1;
    const left = (terminal.width - frameSize.width) >> 1;
    const rows = Array.from({ length: terminal.height }, (_, row) => lines[row - top] ?? '');
    // Clearing the whole screen instead would push it into some terminals' scrollback.
    const changed = rows
      .map((row, y) =>
        row === this.shown[y] ? '' : `\x1b[${y + 1};${left + 1}H${CLEAR_ROW}${row}`,
      )
      .join('');
    this.shown = rows;
    return changed && BEGIN_UPDATE + changed + END_UPDATE;
  }
}
