import { Box, Text, Transform, type TextProps } from 'ink';
import { useEffectEvent, useLayoutEffect, type PropsWithChildren, type ReactNode } from 'react';
import { shortenedApart, widest, widthOf } from '#report/columns.js';
import { useTask, type Work } from '../task.js';
import { paintOf, tone, type Tone } from '../theme.js';
import { Centre, FILL, Row, Stack, useMeasure } from './layout.js';

type ParagraphProps = PropsWithChildren<Tone & { readonly gap?: number }>;

/** Wrapped text. Ink starts the line after an exactly full one with a space, which this drops. */
export function Paragraph({ gap = 0, children, ...tone }: ParagraphProps) {
  const paint = paintOf(tone);
  return (
    <Row marginBottom={gap}>
      <Transform transform={(line, row) => paint(row > 0 ? line.replace(/^ /, '') : line)}>
        {children}
      </Transform>
    </Row>
  );
}

/** Paragraphs with a blank line after each. */
export function Paragraphs({ texts }: { readonly texts: readonly string[] }) {
  return texts.map((text, at) => (
    <Paragraph key={at} gap={1}>
      {text}
    </Paragraph>
  ));
}

/** One line, cut short if it must be. */
export const Line = (text: TextProps) => (
  <Row>
    <Text wrap="truncate" {...text} />
  </Row>
);

interface ColumnsProps {
  readonly rows: readonly (readonly ReactNode[])[];
  /** A letter for each column: l for words, r for figures, f for figures at the left, b for a Bar. */
  readonly align: string;
  /** A quiet first row. */
  readonly headings?: readonly string[];
  readonly gap?: number;
  readonly rowGap?: number;
}

const COLUMN_LAYOUTS = {
  l: { flexShrink: 1 },
  r: { alignItems: 'flex-end' },
  f: {},
  b: FILL,
} as const;

/** A small table. Where room is short the words give way, so that no figure is ever cut. */
export function Columns({ rows, align, headings, gap = 2, rowGap = 0 }: ColumnsProps) {
  const kinds = Array.from(align) as (keyof typeof COLUMN_LAYOUTS)[];
  return (
    <Row columnGap={gap}>
      {kinds.map((kind, at) => {
        const cells = rows.map((row) => row[at]);
        const props = { kind, heading: headings && (headings.at(at) ?? ''), rowGap };
        return kind === 'l' && cells.every((cell) => typeof cell === 'string') ? (
          <Names key={at} cells={cells} {...props} />
        ) : (
          <Column key={at} cells={cells} {...props} />
        );
      })}
    </Row>
  );
}

interface ColumnProps<Content = ReactNode> {
  readonly kind: keyof typeof COLUMN_LAYOUTS;
  readonly heading: string | undefined;
  readonly cells: readonly Content[];
  readonly rowGap: number;
}

function Column({ kind, heading, cells, rowGap }: ColumnProps) {
  return (
    <Stack rowGap={rowGap} {...COLUMN_LAYOUTS[kind]}>
      {heading !== undefined && (
        <Text {...tone.quiet} wrap="truncate">
          {heading || ' '}
        </Text>
      )}
      {cells.map((cell, row) => (
        <Box key={row} height={1}>
          {kind === 'b' ? cell : <Cell isFigure={kind !== 'l'}>{cell}</Cell>}
        </Box>
      ))}
    </Stack>
  );
}

/** Flexbox would cut their ends off, which may be where they differ. */
function Names({ cells, ...column }: ColumnProps<string>) {
  const [ref, size] = useMeasure();
  return (
    <Box ref={ref} width={widest([column.heading ?? '', ...cells])}>
      <Column cells={shortenedApart(cells, size?.width ?? Infinity)} {...column} />
    </Box>
  );
}

function Cell({ isFigure, children }: PropsWithChildren<{ readonly isFigure: boolean }>) {
  if (isFigure && typeof children === 'string') return <Counter>{children}</Counter>;
  return <Text wrap="truncate">{children}</Text>;
}

/** A line of one character, as long as flexbox makes it. It is the top border of an empty box. */
function Stroke({ of: top, share, tone }: { of: string; share: number; tone: Tone }) {
  if (share <= 0) return null;
  const none = { topLeft: '', topRight: '', left: '', right: '' };
  return (
    <Box
      width={`${Math.min(100, Math.round(100 * share))}%`}
      minWidth={1}
      borderStyle={{ ...none, top, bottom: '', bottomLeft: '', bottomRight: '' }}
      borderBottom={false}
      borderLeft={false}
      borderRight={false}
      borderColor={tone.color}
      borderDimColor={tone.dimColor}
    />
  );
}

interface BarProps {
  readonly share: number;
  readonly tone?: Tone;
  /** For a bar that grows to the left. */
  readonly justifyContent?: 'flex-end';
}

/** Fills a share of the room that is left in its row. Anything above nothing shows. */
export function Bar({ justifyContent, ...props }: BarProps) {
  return (
    <Box {...FILL} height={1} justifyContent={justifyContent}>
      <Stroke of="▆" tone={tone.accent} {...props} />
    </Box>
  );
}

export function ProgressBar({ share }: { readonly share: number }) {
  return (
    <Row height={1}>
      <Stroke of="━" share={share} tone={tone.accent} />
      <Stroke of="─" share={1 - Math.round(100 * share) / 100} tone={tone.quiet} />
    </Row>
  );
}

interface TaskProps<Subject, Result> {
  readonly begin: (subject: Subject) => Work<Result>;
  readonly subject: Subject;
  readonly onDone: (result: Result) => void;
  readonly children: string;
}

/** Long work whose result belongs in a screen's state. Meanwhile it shows how far it has come. */
export function Task<Subject, Result>({
  begin,
  subject,
  onDone,
  children,
}: TaskProps<Subject, Result>) {
  const { result, share } = useTask(begin, subject);
  const finish = useEffectEvent(onDone);
  useLayoutEffect(() => {
    if (result !== undefined) finish(result);
  }, [result]);
  return <Working share={share}>{children}</Working>;
}

/** What long work is doing, and how far it has come. */
export function Working({ share, children }: { share: number; children: string }) {
  return (
    <Centre rowGap={1}>
      <Line>{children}</Line>
      <Stack width="50%">
        <ProgressBar share={share} />
      </Stack>
    </Centre>
  );
}

/**
 * Finished lines of coloured text, which must fit their box: a picture, a chart, or rows that never
 * repeat. Ink is shown blanks and given the text only as it paints, because it would measure every
 * new string slowly and remember it for ever. Give a `width` for flexbox to place them by.
 */
export function Lines({ lines, width }: { lines: readonly string[]; width?: number }) {
  if (lines.length === 0 || width === 0) return null;
  return (
    <Row width={width} height={lines.length}>
      <Transform transform={(_, row) => lines.at(row) ?? ''}>
        {lines.map(() => ' ').join('\n')}
      </Transform>
    </Row>
  );
}

/** A short text whose figure rises with every key, and so must not be remembered either. */
export function Counter({ children: text, ...tone }: Tone & { readonly children: string }) {
  return <Lines lines={[paintOf(tone)(text)]} width={widthOf(text)} />;
}
