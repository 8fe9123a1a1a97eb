// The least that any Ink program does: the baseline for starting up.
import { render, Text } from 'ink';

render(<Text>Hello from Ink</Text>);
