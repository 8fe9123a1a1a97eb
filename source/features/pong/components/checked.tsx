// The result of a check on screen: a report, and a page for each kind of game that is wrong.
import type { ReactNode } from 'react';
import { capitalized, grouped, printable } from '#domain/words.js';
import { pad, shortenedApart, widest } from '#report/columns.js';
import type { Report } from '#report/model.js';
import { captureKeys } from '#ui/capture.js';
import { FILL, Panel } from '#ui/components/layout.js';
import { Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { SCROLL, USUAL, withSubject } from '#ui/keys.js';
import { inView, List, listKey } from '#ui/parts/list.js';
import { pageKey, Tabs } from '#ui/parts/pages.js';
import { captureOf, Reports } from '#ui/parts/report.js';
import type { KeyTable } from '#ui/screen.js';
import { tone } from '#ui/theme.js';
import type { Faults } from '../report/faults.js';

export interface Checked {
  readonly report: Report;
  readonly faults?: ReadonlyMap<string, Faults>;
}

export interface CheckedState {
  /** Absent while the check is under way. */
  readonly result?: Checked;
  readonly page: string;
  readonly selected: number;
}

export const AT_VERDICT = { page: 'Verdict', selected: 0 };

export const CHECK_AGAIN = {
  keys: [],
  does: 'check again',
  about: 'Read the file again',
  button: 'Check again',
};
export const SET_CUPS = {
  keys: [],
  does: 'set cups',
  about: 'Check it for another number of cups',
  button: 'Cups',
};

const pagesOf = ({ result }: CheckedState) => [AT_VERDICT.page, ...(result?.faults?.keys() ?? [])];

export const checkedTabs = (state: CheckedState) =>
  state.result?.faults && <Tabs names={pagesOf(state)} current={state.page} />;

/** A whole key table, with a screen's own keys in the middle. */
export function checkedKeys<State extends CheckedState, Action>(
  state: State,
  own: KeyTable<State, Action> = [],
): KeyTable<State, Action> {
  const { result, page, selected } = state;
  const faults = result?.faults?.get(page);
  const turn = pageKey<State>(pagesOf(state), state);
  return [
    faults ? listKey(faults.shown.length) : SCROLL,
    withSubject(
      faults && { catalogue: faults.catalogue, ...faults.shown[selected].game },
      { keys: [], does: 'replay', about: 'Step through this game', button: 'Replay' },
      (game, shell) => shell.open({ screen: 'replay', ...game }),
    ),
    {
      ...turn,
      update: (_, key, rows) => ({ ...(turn.update?.(state, key, rows) ?? state), selected: 0 }),
    },
    ...own,
    ...Object.values(captureKeys(result && captureOf('verdict', result.report))),
    ...USUAL,
  ];
}

interface Props {
  readonly title: string;
  readonly state: CheckedState;
  /** Shown until there is a result. */
  readonly children?: ReactNode;
}

export function CheckedPages({ title, state: { result, page, selected }, children }: Props) {
  const faults = result?.faults?.get(page);
  if (faults) return <FaultList faults={faults} selected={selected} />;
  return (
    <Panel title={printable(title)} {...FILL}>
      {result ? <Reports reports={[result.report]} /> : children}
    </Panel>
  );
}

function FaultList({ faults: { title, shown }, selected }: { faults: Faults; selected: number }) {
  const { width, height } = useShell().size;
  const { place, text, reason } = shown[selected];
  const placeWidth = widest(shown.map((fault) => fault.place));
  const visible = inView(selected, shown.length, height);
  const texts = shortenedApart(
    visible.map((at) => shown[at].text),
    width - placeWidth - 8,
  );
  return (
    <>
      <Panel title={`${grouped(selected + 1)} of ${title}`} {...FILL}>
        <List count={shown.length} selected={selected}>
          {(at) => `${pad(shown[at].place, placeWidth)}  ${texts[at - visible[0]]}`}
        </List>
      </Panel>
      <Panel title={capitalized(place)} height={height >= 20 ? 6 : 3}>
        <Paragraph {...tone.loss}>{reason}</Paragraph>
        <Paragraph>{text}</Paragraph>
      </Panel>
    </>
  );
}
