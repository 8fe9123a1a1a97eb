import SelectInput, { type IndicatorProps, type ItemProps } from 'ink-select-input';
import { Box } from 'ink';
import { useState } from 'react';
import { theme } from '../theme.js';
import { useArea } from './area.js';
import { Lines } from './lines.js';
import { Region } from './region.js';

interface Props {
  readonly labels: readonly string[];
  readonly selected: number;
  readonly onMove: (index: number) => void;
  readonly onChoose: (index: number) => void;
}

export const POINTER_WIDTH = 2;

function Pointer({ isSelected }: IndicatorProps) {
  return (
    <Box width={POINTER_WIDTH} flexShrink={0}>
      <Lines of={[isSelected ? theme.selected('❯') : '']} />
    </Box>
  );
}

function Item({ label, isSelected }: ItemProps) {
  return (
    <Region width={useArea().width - POINTER_WIDTH} height={1}>
      <Lines of={[isSelected ? theme.selected(label) : label]} />
    </Region>
  );
}

/** A list to choose from. Its screen hands it Up, Down and Enter with `keyboard.forward`. */
export function Menu({ labels, selected, onMove, onChoose }: Props) {
  const { height } = useArea();
  const [{ highlighted, jumps }, track] = useState({ highlighted: selected, jumps: 0 });
  if (selected !== highlighted) track({ highlighted: selected, jumps: jumps + 1 });
  function highlight(index: number) {
    track({ highlighted: index, jumps });
    onMove(index);
  }
  return (
    <SelectInput
      // It keeps its own place among the visible rows, so a jump or a resize starts it afresh.
      key={`${jumps} ${Math.min(height, labels.length)}`}
      items={labels.map((label, value) => ({ label, value }))}
      initialIndex={selected}
      limit={Math.max(1, height)}
      indicatorComponent={Pointer}
      itemComponent={Item}
      onHighlight={({ value }) => highlight(value)}
      onSelect={({ value }) => onChoose(value)}
    />
  );
}
