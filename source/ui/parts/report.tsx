// Any report on screen: scrolled by SCROLL, and copied and saved by `captureKeys`.
import { useMemo } from 'react';
import { fitColumns, shortened } from '#report/columns.js';
import {
  heading,
  note,
  printableGrid,
  sectionsOf,
  type Block,
  type Report,
} from '#report/model.js';
import { asText } from '#report/text.js';
import { joinLines, writeReport } from '#report/write.js';
import type { Capturable } from '../capture.js';
import { Measured } from '../components/layout.js';
import { ScrollRows } from '../components/scroll.js';
import { Lines } from '../components/text.js';
import { theme } from '../theme.js';

const FORMATS = ['text', 'markdown', 'svg'] as const;

export function captureOf(name: string, report: Report): Capturable {
  return {
    name,
    formats: FORMATS,
    write: (format) =>
      joinLines(writeReport(report, FORMATS.find((known) => known === format) ?? 'text')),
  };
}

/** One after another, in the room that is left. */
export function Reports({ reports }: { readonly reports: readonly Report[] }) {
  return <Measured>{({ width }) => <ReportLines reports={reports} width={width} />}</Measured>;
}

function ReportLines({ reports, width }: { reports: readonly Report[]; width: number }) {
  const lines = useMemo(() => {
    const rule = ['', theme.quiet('─'.repeat(width))];
    return reports.flatMap((report) => [...rule, ...linesOf(report, width)]).slice(rule.length + 1);
  }, [reports, width]);
  return (
    <ScrollRows count={lines.length}>
      {(visible) => <Lines lines={visible.map((at) => lines[at])} />}
    </ScrollRows>
  );
}

/** As in plain text, with a blank line before each section, but in colour and cut to fit. */
function linesOf({ title, subtitle, sections }: Report, width: number): string[] {
  const top = [title !== undefined && heading(title), subtitle !== undefined && note(subtitle)];
  return sectionsOf({ sections: [top, ...sections] }).flatMap((blocks) => [
    '',
    ...blocks.flatMap((block) => blockLines(block, width)),
  ]);
}

function blockLines(block: Block, width: number): string[] {
  const plain = (of: Block) =>
    asText({ sections: [of], width }).map((line) => shortened(line, width));
  if (typeof block === 'string') return plain(block);
  switch (block.kind) {
    case 'heading':
      return plain(block).map(theme.selected);
    case 'note':
      return plain(block).map(theme.quiet);
    case 'table': {
      const { headings, rows, align } = block;
      const lines = fitColumns(printableGrid(headings ? [headings, ...rows] : rows), width, align);
      return headings ? lines.with(0, theme.quiet(lines[0])) : lines;
    }
    default:
      return plain(block);
  }
}
