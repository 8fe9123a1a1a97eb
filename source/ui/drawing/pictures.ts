import { folded } from '../../domain/words.js';
import { widthOf } from '../../format/columns.js';
import type { Size } from '../../platform/terminal/painter.js';
import { PIGMENTS, theme, type Paint } from '../theme.js';
import { halfBlocks } from './pixels.js';
import { SPRITES } from './sprites.js';
import { blanks, centred, midHeight, paragraph, sideBySide } from './text.js';

const PIXELS = 18;
const PICTURE: Size = { width: PIXELS, height: PIXELS / 2 };

function hasPicture(name: string): boolean {
  return SPRITES.has(folded(name));
}

/** A gesture's picture, as large as the room allows, or else a plain card with its name. */
export function picture(name: string, room: Size, mirrored = false): string[] {
  const sprite = SPRITES.get(folded(name));
  const scale = Math.floor(Math.min(room.width / PICTURE.width, room.height / PICTURE.height));
  if (!sprite || scale < 1) return card(name, room);
  const size = PIXELS * scale;
  return halfBlocks(size, size, (x, y) => {
    const column = Math.floor((mirrored ? size - 1 - x : x) / scale);
    return PIGMENTS[sprite[Math.floor(y / scale)][column]];
  });
}

function card(name: string, room: Size, paint: Paint = theme.accent): string[] {
  const width = Math.min(room.width - 2, Math.max(PICTURE.width, widthOf(name) + 2));
  const height = Math.min(room.height, PICTURE.height) - 2;
  if (height < 1) return [];
  const words = midHeight(paragraph(name, width, theme.strong), height);
  const inside = centred([...words, ...blanks(height)].slice(0, height), width);
  return [
    paint(`╭${'─'.repeat(width)}╮`),
    ...inside.map((line) => paint('│') + line + paint('│')),
    paint(`╰${'─'.repeat(width)}╯`),
  ];
}

/** As many of a game's pictures as fit in a row. The last ones are what sets a variant apart. */
export function gallery(gestures: readonly string[], { width, height }: Size): string[] {
  const fitting = Math.floor(width / (PICTURE.width + 1));
  const shown = gestures.filter(hasPicture).slice(-fitting);
  if (height < PICTURE.height || fitting < 1) return [];
  const pictures = shown.map((name) => picture(name, PICTURE));
  return midHeight(sideBySide(pictures, Math.floor(width / shown.length)), height);
}
