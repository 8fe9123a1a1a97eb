import gifenc from 'gifenc';

const { applyPalette, GIFEncoder, quantize } = gifenc;
const COLOURS = 64;

/** A looping GIF of `{ image, milliseconds }` frames. */
export function animation(frames) {
  const gif = GIFEncoder();
  for (const { image, milliseconds } of frames) {
    const pixels = new Uint8Array(image.pixels);
    const palette = quantize(pixels, COLOURS);
    gif.writeFrame(applyPalette(pixels, palette), image.width, image.height, {
      palette,
      delay: milliseconds,
    });
  }
  gif.finish();
  return gif.bytes();
}
