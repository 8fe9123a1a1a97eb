import { Box, Transform } from 'ink';
import { clip } from '../drawing/text.js';
import { useArea, type Drawing } from './area.js';

/**
 * Draws lines, cut to fit their area. Ink is shown blanks and given the text only as it paints,
 * because it would measure every new string slowly and remember it for ever.
 */
export function Lines({ of: drawing }: { readonly of: Drawing }) {
  const area = useArea();
  const lines = (typeof drawing === 'function' ? drawing(area) : drawing).slice(0, area.height);
  if (lines.length === 0) return null;
  return (
    <Box height={lines.length} flexGrow={0} flexShrink={0}>
      <Transform transform={(_, row) => clip(lines[row], area.width)}>
        {lines.map(() => ' ').join('\n')}
      </Transform>
    </Box>
  );
}
