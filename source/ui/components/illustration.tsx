import type { GestureGame } from '#domain/gestures/game.js';
import type { Size } from '#platform/terminal/painter.js';
import { useShell } from '../context.js';
import { diagram } from '../drawing/diagram.js';
import { Measured, Row } from './layout.js';
import { Picture, PICTURE, spriteOf, type Sprite } from './pictures.js';
import { Lines } from './text.js';

/** The rows that the pictures must leave for a diagram to join them. */
const ROOM_FOR_BOTH = 13;

/** The game as a circle of gestures and arrows, in the room that is left. */
export function Diagram({ game, pointed }: { game: GestureGame; pointed?: number }) {
  const { ascii } = useShell();
  return <Measured>{(room) => <Lines lines={diagram(game, room, { pointed, ascii })} />}</Measured>;
}

/** Without the blank columns at its sides, so that more pictures fit in a row. */
function trimmed(sprite: Sprite): Sprite {
  const inked = sprite.filter((row) => /[^.]/.test(row));
  const left = Math.min(...inked.map((row) => row.search(/[^.]/)));
  const right = Math.max(...inked.map((row) => row.search(/\.*$/)));
  return sprite.map((row) => row.slice(left, right));
}

/** Every gesture's picture at the largest scale that fits in this room, if there is one. */
export function galleryOf({ gestures }: GestureGame, { width, height }: Size) {
  const pictures = gestures.map(spriteOf);
  if (!pictures.every((sprite) => sprite !== undefined)) return undefined;
  const sprites = pictures.map(trimmed);
  function atScale(scale: number) {
    let [rows, used] = [1, 0];
    for (const [{ length }] of sprites) {
      if (used + length * scale > width) [rows, used] = [rows + 1, 0];
      used += length * scale + 1;
    }
    return { sprites, scale, height: rows * PICTURE.height * scale };
  }
  return [2, 1].map(atScale).find((gallery) => gallery.height <= height);
}

/** In the room that is left, all of a game's pictures, or its diagram, or both. */
export function Illustration({ game }: { readonly game: GestureGame }) {
  const { ascii } = useShell();
  function draw(room: Size) {
    const gallery = galleryOf(game, room);
    const rest = { ...room, height: room.height - (gallery?.height ?? 0) };
    return (
      <>
        <Row flexWrap="wrap" justifyContent="space-evenly" columnGap={1}>
          {gallery?.sprites.map((sprite, at) => (
            <Picture key={at} sprite={sprite} scale={gallery.scale} />
          ))}
        </Row>
        {rest.height >= (gallery ? ROOM_FOR_BOTH : 0) && (
          <Lines lines={diagram(game, rest, { ascii })} />
        )}
      </>
    );
  }
  // It takes a panel's padding too, which is just what three pictures need in the menu.
  return (
    <Measured justifyContent="center" marginX={-1}>
      {draw}
    </Measured>
  );
}
