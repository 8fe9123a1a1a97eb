import chalk from 'chalk';

export type Paint = (text: string) => string;

/** Colours by purpose, all from the terminal's own sixteen, so that they suit its background. */
export const theme = {
  plain: (text: string) => text,
  strong: chalk.bold,
  quiet: chalk.dim,
  accent: chalk.cyan,
  selected: chalk.cyan.bold,
  badge: chalk.cyan.inverse.bold,
  cursor: chalk.inverse,
  win: chalk.green,
  loss: chalk.red,
  warning: chalk.red.bold,
  team1: chalk.red,
  team2: chalk.blue,
} satisfies Record<string, Paint>;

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

/** Gains, losses and nothing, from the side that the sign belongs to. */
export function paintFor(sign: number): Paint {
  if (sign === 0) return theme.quiet;
  return sign > 0 ? theme.win : theme.loss;
}

/** Left to itself, chalk ignores NO_COLOR and takes CI=true to mean that there is no terminal. */
export function chooseColour({ NO_COLOR, FORCE_COLOR }: NodeJS.ProcessEnv): void {
  const off = FORCE_COLOR === undefined ? NO_COLOR : ['0', 'false'].includes(FORCE_COLOR);
  chalk.level = off ? 0 : 1;
}
