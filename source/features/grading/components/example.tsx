import { Lines } from '#ui/components/text.js';

const EXAMPLE = [
  '               R   P   S    Tot',
  'Computer R     0 -15  19      4',
  '         P    17   0 -13      4',
  '         S   -15  21   0      6',
  '       Tot     2   6   6 14/100',
];

/** A summary table as a student's program might print it. */
export function ExampleTable() {
  return <Lines lines={EXAMPLE} width={EXAMPLE[0].length} />;
}
