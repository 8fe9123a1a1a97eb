import { useState } from 'react';
import type { Key } from '../../../platform/terminal/key-decoder.js';
import type { Size } from '../../../platform/terminal/painter.js';
import { Panel } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { cutTo, firstShown, listRow, paragraph } from '../../drawing/text.js';
import { useLatest } from '../../hooks/latest.js';
import { edited, fieldLine, fieldOf, textOf, type Field } from '../../input/field.js';
import { moved, turned } from '../../input/key-table.js';
import { useShell } from '../../shell.js';
import { theme } from '../../theme.js';
import { FORM_KEYS } from './keys.js';

const INDENT = '    ';

export interface Blank {
  readonly question: string;
  /** Shown between the question and what is typed. */
  readonly note?: string;
  readonly initial: string;
  /** With these, the answer is chosen instead of typed. */
  readonly choices?: readonly string[];
}

interface Props {
  readonly title: string;
  readonly blanks: readonly Blank[];
  /** May throw an InputError, and then the form stays as it is. */
  readonly save: (answers: string[]) => void;
  readonly cancel: () => void;
}

/** Questions one beneath another, then a Save button. Esc asks before it drops anything. */
export function FormScreen({ title, blanks, save, cancel }: Props) {
  const { ask } = useShell();
  const [fields, update] = useLatest(() => blanks.map(({ initial }) => fieldOf(initial)));
  const [row, setRow] = useState(0);
  const answers = fields.map(textOf);
  const blank = blanks.at(row);
  const choices = blank?.choices;

  const change = (edit: (field: Field) => Field) => update((now) => now.with(row, edit(now[row])));
  function type(key: Key): void {
    if (!choices) return change((field) => edited(field, key));
    const typed = choices.find((choice) => choice.toLowerCase() === key.text.toLowerCase());
    if (typed !== undefined) change(() => fieldOf(typed));
  }
  function leave(): void {
    if (answers.every((answer, at) => answer === blanks[at].initial)) return cancel();
    ask({
      title: 'Keep what you wrote?',
      choices: [
        { label: 'Save it', run: () => save(answers) },
        { label: 'Go on writing' },
        { label: 'Discard it', run: cancel },
      ],
    });
  }
  const move = (key: Key) => setRow(moved(row, key, blanks.length + 1));

  return (
    <Screen
      title="Feedback"
      keys={FORM_KEYS}
      on={{
        type: blank && type,
        cursor: blank && !choices && type,
        change: choices && ((key) => change(() => fieldOf(turned(choices, answers[row], key)))),
        move,
        next: blank && move,
        save: !blank && (() => save(answers)),
        back: leave,
      }}
    >
      <Panel title={title} lines={(area) => formLines(blanks, fields, row, area)} />
    </Screen>
  );
}

function formLines(
  blanks: readonly Blank[],
  fields: Field[],
  row: number,
  { width, height }: Size,
) {
  const room = width - INDENT.length;
  const sections = blanks.map(({ question, note, choices }, at) => {
    const text = textOf(fields[at]);
    const typed = at === row ? fieldLine(fields[at], room) : text || theme.quiet('·');
    const answer = choices ? `‹ ${text || 'no answer'} ›` : typed;
    const notes = note === undefined ? [] : cutTo(paragraph(note, room), Math.max(2, height - 4));
    return [
      ...paragraph(question, width - 2, theme.strong).map((line, at2) =>
        listRow(line, at === row && at2 === 0),
      ),
      ...[...notes, theme.accent(answer)].map((line) => INDENT + line),
    ];
  });
  sections.push(['', listRow('[ Save ]', row === blanks.length)]);
  const lines = sections.flat();
  const cursorLine = sections.slice(0, row + 1).flat().length - 1;
  const questionLine = cursorLine + 1 - sections[row].length;
  return lines.slice(Math.min(questionLine, firstShown(cursorLine, lines.length, height)));
}
