import type { Command } from 'commander';

export const addSolveCommand: (program: Command) => void = () => {};
