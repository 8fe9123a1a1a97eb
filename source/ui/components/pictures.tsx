import { folded } from '#domain/words.js';
import { shortened } from '#report/columns.js';
import type { Size } from '#platform/terminal/painter.js';
import { useShell } from '../context.js';
import { FACES } from '../drawing/faces.js';
import { GLYPHS } from '../drawing/font.js';
import { halfBlocks } from '../drawing/pixels.js';
import { SPRITES } from '../drawing/sprites.js';
import { paintOf, PIGMENTS, tone, type Tone } from '../theme.js';
import { Measured, Row } from './layout.js';
import { Counter, Lines } from './text.js';

const PIXELS = 18;
const GLYPH_HEIGHT = 5;
/** However little room there is, no score is cut. */
const SHORTEST_CUT = '1,000,000'.length;
export const PICTURE: Size = { width: PIXELS, height: PIXELS / 2 };

export type Sprite = readonly string[];

export const spriteOf = (name: string): Sprite | undefined => SPRITES.get(folded(name));

/** How many times its own size a picture is drawn in this room, up to 2; 0 if it does not fit. */
export const scaleIn = ({ width, height }: Size): number =>
  Math.floor(Math.min(2, width / PICTURE.width, height / PICTURE.height));

interface PictureProps {
  readonly sprite: Sprite;
  readonly scale?: number;
  readonly mirrored?: boolean;
}

export function Picture({ sprite, scale = 1, mirrored = false }: PictureProps) {
  const width = sprite[0].length * scale;
  const lines = halfBlocks(width, PIXELS * scale, (x, y) => {
    const column = Math.floor((mirrored ? width - 1 - x : x) / scale);
    return PIGMENTS[sprite[Math.floor(y / scale)][column]];
  });
  return <Lines lines={lines} width={width} />;
}

/** Sunk a little, and with the colour gone out of it. */
const crestfallen = (face: Sprite): Sprite =>
  face.map((row, y) => (y < 2 ? row.replace(/./g, '.') : face[y - 2].replace(/[^.]/g, 's')));

/** A Thinker's face in the room that is left, if it has one and that fits. */
export function Face({ of: id, isCrestfallen }: { of: string; isCrestfallen?: boolean }) {
  const face = FACES.get(id);
  const sprite = isCrestfallen ? face && crestfallen(face) : face;
  return (
    <Measured alignItems="center" justifyContent="center">
      {(room) => sprite && scaleIn(room) > 0 && <Picture sprite={sprite} scale={scaleIn(room)} />}
    </Measured>
  );
}

/** As many of these Thinkers' faces as fit in the room that is left. */
export function Faces({ of: ids }: { readonly of: readonly string[] }) {
  const sprites = ids.map((id) => FACES.get(id)).filter((face) => face !== undefined);
  const fitting = ({ width, height }: Size) =>
    Math.floor((width + 2) / (PICTURE.width + 2)) * Math.floor((height + 1) / (PICTURE.height + 1));
  return (
    <Measured alignItems="center" justifyContent="center">
      {(room) => (
        <Row flexWrap="wrap" justifyContent="center" columnGap={2} rowGap={1}>
          {sprites.slice(0, fitting(room)).map((sprite, at) => (
            <Picture key={at} sprite={sprite} />
          ))}
        </Row>
      )}
    </Measured>
  );
}

/** The pixels of a text in large letters, unless it has a character that the font lacks. */
function pixelsOf(text: string): string[] | undefined {
  const glyphs = Array.from(text.toUpperCase(), (letter) => GLYPHS[letter]?.split(' '));
  if (!glyphs.every((glyph) => glyph !== undefined)) return undefined;
  return Array.from({ length: GLYPH_HEIGHT }, (_, y) => glyphs.map((glyph) => glyph[y]).join('.'));
}

function letteringScale(pixels: readonly string[] | undefined, { width, height }: Size): number {
  return pixels ? Math.floor(Math.min(width / pixels[0].length, (2 * height) / GLYPH_HEIGHT)) : 0;
}

export const fitsInLettering = (text: string, room: Size) =>
  letteringScale(pixelsOf(text), room) > 0;

interface LetteringProps {
  readonly text: string;
  readonly tone?: Tone;
  /** The most room that it may take. */
  readonly room: Size;
}

/** Large letters; or ordinary ones where those do not fit, or under --ascii cannot be read. */
export function Lettering({ text, room, tone: given = tone.plain }: LetteringProps) {
  const pixels = useShell().ascii ? undefined : pixelsOf(text);
  const scale = letteringScale(pixels, room);
  if (!pixels || scale < 1) {
    return (
      <Counter {...given} bold>
        {shortened(text, Math.max(room.width, SHORTEST_CUT))}
      </Counter>
    );
  }
  const paint = paintOf(given);
  const width = pixels[0].length * scale;
  const lines = halfBlocks(width, GLYPH_HEIGHT * scale, (x, y) =>
    pixels[Math.floor(y / scale)][Math.floor(x / scale)] === '#' ? paint : undefined,
  );
  return <Lines lines={lines} width={width} />;
}
