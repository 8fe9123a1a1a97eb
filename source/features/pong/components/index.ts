export {
  AT_VERDICT,
  CHECK_AGAIN,
  checkedKeys,
  CheckedPages,
  checkedTabs,
  SET_CUPS,
  type Checked,
  type CheckedState,
} from './checked.js';
export { PongPreview } from './preview.js';
export { savedScoreItem } from './resume.js';
