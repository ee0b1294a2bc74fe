import type { Tab } from './display';
import type { Notice } from './move-context';
import type { CampaignId } from './schemas';
import type { ResultSelection } from './selection';

/** Describes what the screen should do after a move. */
export interface MoveOutcome {
  /** Undo shows this as the move's name. */
  label?: string;
  /** Moves that follow one another and have the same `burst` are undone as one, as typing is. */
  burst?: string;
  /** The move cannot be undone, and neither can any move before it. */
  isFinal?: boolean;
  selected?: ResultSelection;
  /** This tab opens. An empty string closes the tab, which gives the result its space. */
  stage?: Tab | '';
  notice?: Notice;
  /** When Undo has come back to this move, it says this instead of going on to the newest entry. */
  whyNoUndo?: string;
  /** This campaign is opened after the move. */
  opens?: CampaignId;
}
