import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { architecture, PURE } from './scripts/lint/architecture.js';

/** A feature may import only those before it. */
export const FEATURES = [
  'importer',
  'games',
  'bots',
  'analysis',
  'play',
  'history',
  'feedback',
  'pong',
  'grading',
  'workshop',
  'tournament',
];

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
  {
    files: ['source/**/*.{ts,tsx}'],
    plugins: { architecture },
    rules: { 'architecture/layers': ['error', ...FEATURES], 'architecture/no-cycle': 'error' },
  },
  {
    files: ['source/**/*.tsx', 'source/ui/**/*.ts'],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    files: PURE,
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'performance', 'setTimeout'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'Pure code may not read the clock.',
        },
      ],
    },
  },
);
