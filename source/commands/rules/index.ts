import type { Command } from 'commander';

export const addRulesCommands: (program: Command) => void = () => {};
