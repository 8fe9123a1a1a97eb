import { Box } from 'ink';
import { useState } from 'react';
import { widest } from '../../format/columns.js';
import { paragraph, spread } from '../drawing/text.js';
import { COMMON } from '../input/key-table.js';
import { useShell, type Choice, type Question } from '../shell.js';
import { useArea } from './area.js';
import { Frame, type Heading } from './frame.js';
import { Lines } from './lines.js';
import { Menu, POINTER_WIDTH } from './menu.js';
import { Panel, PANEL_EDGES } from './panel.js';
import { Region } from './region.js';

const NARROWEST = 44;

interface Props {
  readonly heading: Heading;
  readonly question: Question;
}

export function Dialog({ heading, question }: Props) {
  const { keyboard, ask } = useShell();
  const [selected, select] = useState(0);
  const choose = ({ run }: Choice) => {
    ask(undefined);
    run?.();
  };
  const shortcuts = question.choices.flatMap((choice) =>
    choice.shortcut?.length === 1
      ? { keys: [choice.shortcut], about: choice.label, handle: () => choose(choice) }
      : [],
  );
  const bindings = [
    ...shortcuts,
    { ...COMMON.move, handle: keyboard.forward },
    { ...COMMON.choose, handle: keyboard.forward },
    { ...COMMON.back, handle: () => ask(undefined) },
  ];
  return (
    <Frame {...heading} bindings={bindings}>
      <Choices {...{ question, selected, select, choose }} />
    </Frame>
  );
}

interface ChoicesProps {
  readonly question: Question;
  readonly selected: number;
  readonly select: (index: number) => void;
  readonly choose: (choice: Choice) => void;
}

function Choices({ question: { title, text, choices }, selected, select, choose }: ChoicesProps) {
  const area = useArea();
  const wanted = Math.max(NARROWEST, widest(choices.map(({ label }) => label)) + 8);
  const width = Math.min(wanted, area.width - PANEL_EDGES.width);
  const room = area.height - PANEL_EDGES.height;
  const above = (text ? [...paragraph(text, width), ''] : []).slice(0, room - 2);
  const rows = Math.min(choices.length, room - above.length);
  const labels = choices.map(({ label, shortcut = '' }) =>
    spread(label, shortcut, width - POINTER_WIDTH),
  );
  return (
    <Box height={area.height} justifyContent="center" alignItems="center">
      <Panel
        title={title}
        width={width + PANEL_EDGES.width}
        height={above.length + rows + PANEL_EDGES.height}
      >
        <Lines of={above} />
        <Region height={rows}>
          <Menu
            labels={labels}
            selected={selected}
            onMove={select}
            onChoose={(index) => choose(choices[index])}
          />
        </Region>
      </Panel>
    </Box>
  );
}
