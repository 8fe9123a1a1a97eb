import { Text } from 'ink';
import { folded } from '../../domain/words.js';
import type { Size } from '../../platform/terminal/painter.js';
import { GLYPHS } from '../drawing/font.js';
import { halfBlocks } from '../drawing/pixels.js';
import { SPRITES } from '../drawing/sprites.js';
import { useShell } from '../shell.js';
import { paintOf, PIGMENTS, tone, type Tone } from '../theme.js';
import { Measured, Row } from './layout.js';
import { Lines } from './text.js';

const PIXELS = 18;
const GLYPH_HEIGHT = 5;
export const PICTURE: Size = { width: PIXELS, height: PIXELS / 2 };

type Sprite = readonly string[];

export const spriteOf = (name: string): Sprite | undefined => SPRITES.get(folded(name));

/** How many times its own size a picture can be in this room; 0 if it does not fit. */
export const scaleIn = ({ width, height }: Size): number =>
  Math.floor(Math.min(width / PICTURE.width, height / PICTURE.height));

interface PictureProps {
  readonly sprite: Sprite;
  readonly scale?: number;
  readonly mirrored?: boolean;
}

export function Picture({ sprite, scale = 1, mirrored = false }: PictureProps) {
  const size = PIXELS * scale;
  const lines = halfBlocks(size, size, (x, y) => {
    const column = Math.floor((mirrored ? size - 1 - x : x) / scale);
    return PIGMENTS[sprite[Math.floor(y / scale)][column]];
  });
  return <Lines lines={lines} width={size} />;
}

/** The pictures of these gestures in the room that is left, as large as lets all of them show. */
export function Gallery({ gestures }: { readonly gestures: readonly string[] }) {
  const sprites = gestures.map(spriteOf).filter((sprite) => sprite !== undefined);
  return (
    <Measured justifyContent="center">
      {({ width, height }) => {
        const places = (scale: number) =>
          Math.floor(width / (PICTURE.width * scale + 1)) *
          Math.floor(height / (PICTURE.height * scale));
        const scale = places(2) >= sprites.length ? 2 : 1;
        return (
          <Row flexWrap="wrap" justifyContent="space-evenly" columnGap={1}>
            {sprites.slice(0, places(scale)).map((sprite, at) => (
              <Picture key={at} sprite={sprite} scale={scale} />
            ))}
          </Row>
        );
      }}
    </Measured>
  );
}

/** The pixels of a text in large letters, unless it has a character that the font lacks. */
function pixelsOf(text: string): string[] | undefined {
  const glyphs = Array.from(text.toUpperCase(), (letter) => GLYPHS[letter]?.split(' '));
  if (!glyphs.every((glyph) => glyph !== undefined)) return undefined;
  return Array.from({ length: GLYPH_HEIGHT }, (_, y) => glyphs.map((glyph) => glyph[y]).join('.'));
}

interface LetteringProps {
  readonly text: string;
  readonly tone?: Tone;
  /** The most room that it may take. */
  readonly room: Size;
}

/** Large letters; or ordinary ones where those do not fit, or under --ascii cannot be read. */
export function Lettering({ text, room, tone: given = tone.plain }: LetteringProps) {
  const pixels = useShell().ascii ? undefined : pixelsOf(text);
  const fit = pixels && Math.min(room.width / pixels[0].length, (2 * room.height) / GLYPH_HEIGHT);
  const scale = Math.floor(fit ?? 0);
  if (!pixels || scale < 1) {
    return (
      <Row>
        <Text {...given} bold wrap="truncate">
          {text}
        </Text>
      </Row>
    );
  }
  const paint = paintOf(given);
  const width = pixels[0].length * scale;
  const lines = halfBlocks(width, GLYPH_HEIGHT * scale, (x, y) =>
    pixels[Math.floor(y / scale)][Math.floor(x / scale)] === '#' ? paint : undefined,
  );
  return <Lines lines={lines} width={width} />;
}
