import chalk, { type ChalkInstance, type ForegroundColorName } from 'chalk';

export interface Tone {
  readonly color?: ForegroundColorName;
  readonly bold?: boolean;
  readonly dimColor?: boolean;
  readonly inverse?: boolean;
}

/**
 * Colours by purpose, as props for Text. All are among the terminal's own sixteen, so that they
 * suit its background. `win` always means good for you, and `loss` bad for you.
 */
export const tone = {
  plain: {},
  strong: { bold: true },
  quiet: { dimColor: true },
  accent: { color: 'cyan' },
  selected: { color: 'cyan', bold: true },
  badge: { color: 'cyan', bold: true, inverse: true },
  win: { color: 'green' },
  loss: { color: 'red' },
  warning: { color: 'red', bold: true },
  team1: { color: 'magenta' },
  team2: { color: 'blue' },
} as const satisfies Record<string, Tone>;

/** A gain, a loss or neither, for the person who reads it. */
export const toneFor = (sign: number): Tone =>
  sign === 0 ? tone.quiet : sign > 0 ? tone.win : tone.loss;

/** Colours a string, for pictures and charts. */
export type Paint = (text: string) => string;

export function paintOf({ color, bold, dimColor, inverse }: Tone): Paint {
  const styles = [color, bold && 'bold', dimColor && 'dim', inverse && 'inverse'] as const;
  const paint = styles.reduce<ChalkInstance>((all, style) => (style ? all[style] : all), chalk);
  return (text) => paint(text);
}

/** The same tones, as paints. */
export const theme = Object.fromEntries(
  Object.entries(tone).map(([purpose, props]) => [purpose, paintOf(props)]),
) as Record<keyof typeof tone, Paint>;

/** The colours of pictures, by their letters there. */
export const PIGMENTS: Partial<Record<string, Paint>> = {
  '#': theme.plain,
  s: chalk.gray,
  r: chalk.red,
  y: chalk.yellow,
  g: chalk.green,
  b: chalk.blue,
  c: chalk.cyan,
};

// eslint-disable-next-line no-control-regex -- these are escape sequences
const COLOUR_CODES = /\x1b\[(?:[349]|10)\dm/g;

/**
 * Turns styles on, even under CI=true, and returns a filter for frames. NO_COLOR concerns colour
 * alone, and chalk could only drop bold and inverse along with it.
 */
export function chooseColour({ NO_COLOR, FORCE_COLOR }: NodeJS.ProcessEnv) {
  const off = FORCE_COLOR === undefined ? NO_COLOR : ['0', 'false'].includes(FORCE_COLOR);
  chalk.level = 1;
  return (frame: string): string => (off ? frame.replace(COLOUR_CODES, '') : frame);
}
