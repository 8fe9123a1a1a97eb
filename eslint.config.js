import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const folders = (...names) => ({
  regex: `^\\..*/(${names.join('|')})/`,
  message: 'Imports run one way; see docs/architecture.md.',
});
const react = { regex: '^(react|ink)(-|/|$)', message: 'Only ui/ draws.' };
const node = { regex: '^node:', message: 'Only platform/ and commands/ touch the machine.' };
const otherScreens = (regex) => ({ regex, message: 'No screen imports another.' });
const forbid = (files, ...patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const aboveDomain = ['format', 'platform', 'commands', 'ui'];

export default defineConfig(
  { ignores: ['dist', 'test/fixtures'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['cli.tsx', 'source/**/*.{ts,tsx}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
    },
  },
  { files: ['source/ui/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },

  forbid('source/domain/**/*.ts', react, node, folders(...aboveDomain)),
  forbid('source/domain/gestures/**/*.ts', react, node, folders(...aboveDomain, 'keeper', 'pong')),
  forbid('source/domain/pong/**/*.ts', react, node, folders(...aboveDomain, 'keeper', 'gestures')),
  forbid('source/domain/keeper/**/*.ts', react, node, folders(...aboveDomain, 'importer')),
  forbid('source/format/**/*.ts', react, node, folders('platform', 'commands', 'ui')),
  forbid('source/platform/**/*.ts', react, folders('format', 'commands', 'ui')),
  forbid('source/commands/**/*.ts', react, folders('ui')),
  forbid('source/ui/**/*.{ts,tsx}', folders('commands')),
  forbid('source/ui/components/**/*.{ts,tsx}', node, folders('commands', 'screens')),
  forbid('source/ui/screens/*.tsx', node, folders('commands'), otherScreens('^\\./')),
  forbid('source/ui/screens/*/*.{ts,tsx}', node, folders('commands'), otherScreens('^\\.\\./\\w')),
  {
    files: ['source/domain/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'Date', 'performance', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
