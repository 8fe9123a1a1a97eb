import { opponentsWith, type GestureGame } from '../../../domain/gestures/game.js';
import { analyse, type Analysis } from '../../../domain/gestures/solver/analysis.js';
import { cycleRule } from '../../../domain/gestures/talker.js';
import { writeGame } from '../../../domain/pong/notation.js';
import { Catalogue } from '../../../domain/pong/catalogue.js';
import type { PongGame } from '../../../domain/pong/game.js';
import { alignColumns, pad, widest } from '../../../format/columns.js';
import type { Size } from '../../../platform/terminal/painter.js';
import { Lines } from '../../components/lines.js';
import { bestPlayBars, WORKING } from '../../drawing/best-play.js';
import { gallery } from '../../drawing/pictures.js';
import { clip, paragraph, paragraphs } from '../../drawing/text.js';
import { useTask } from '../../hooks/task.js';
import { theme } from '../../theme.js';
import type { Entry } from './entries.js';

const SAMPLE_CUPS = 2;

export function Preview({ of: subject }: { readonly of: Entry['preview'] }) {
  if (!('kind' in subject)) return <Lines of={({ width }) => paragraphs(subject, width)} />;
  if (subject.kind === 'pong') return <Lines of={(area) => pongPreview(subject, area)} />;
  return <GesturePreview game={subject} />;
}

function GesturePreview({ game }: { readonly game: GestureGame }) {
  const { result: analysis } = useTask(analyse, game);
  const draw = ({ width, height }: Size) => {
    const cycle = cycleRule(game);
    const words = [
      ...introduction(game, width),
      ...(cycle ? paragraph(cycle, width) : analysis ? ruleRows(game, analysis, width) : [WORKING]),
    ];
    return [...words, ...gallery(game.gestures, { width, height: height - words.length })];
  };
  return <Lines of={draw} />;
}

function introduction({ description }: GestureGame | PongGame, width: number): string[] {
  return description ? [...paragraph(description, width), ''] : [];
}

function ruleRows(game: GestureGame, analysis: Analysis, width: number): string[] {
  const names = game.gestures.map(
    (name, at) => `${theme.accent(game.keys.at(at) ?? '')} ${clip(name, 14)}`,
  );
  const nameWidth = widest(names) + 2;
  const barWidth = Math.max(11, Math.floor(width / 4));
  const beatsWidth = width - nameWidth - barWidth;
  const row = (name: string, beats: string, share: string) =>
    pad(name, nameWidth) + pad(clip(beats, beatsWidth - 2), beatsWidth) + share;
  const beaten = (at: number) => opponentsWith(game, at, 1).map((other) => game.gestures[other]);
  return [
    theme.quiet(row('', 'beats', 'best play')),
    ...bestPlayBars(game, analysis, barWidth).map((share, at) =>
      row(names[at], beaten(at).join(', '), share),
    ),
  ];
}

function pongPreview(game: PongGame, { width, height }: Size): string[] {
  const plays = game.plays.map(({ code, opponentLoses, throwerLoses, says = '' }) => [
    theme.accent(code),
    says,
    opponentLoses > 0 ? theme.win(`+${opponentLoses}`) : theme.loss(`-${throwerLoses}`),
  ]);
  const words = [
    ...introduction(game, width),
    ...alignColumns(plays, [], 1),
    theme.quiet('+ takes their cups, - costs your own'),
    '',
  ];
  const samples = new Catalogue(game, SAMPLE_CUPS).slice(0n, Math.max(0, height - words.length));
  return [...words, ...samples.map((sample) => theme.quiet(writeGame(sample)))];
}
