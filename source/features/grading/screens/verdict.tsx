// A check that is finished: a student's page, or the verdict on some tables.
import type { Route } from '#ui/routes.js';
import type { Screen } from '#ui/screen.js';
import {
  AT_VERDICT,
  checkedKeys,
  CheckedPages,
  checkedTabs,
  type CheckedState,
} from '#features/pong/components/index.js';

type State = Route<'verdict'> & CheckedState;

export const verdictScreen: Screen<Route<'verdict'>, State> = {
  open: (route) => ({ ...route, ...AT_VERDICT }),
  keys: (state) => checkedKeys(state),
  heading: (state) => ({ title: state.heading, status: checkedTabs(state) }),
  View: ({ state }) => <CheckedPages title={state.subject} state={state} />,
};
