import { dequal } from 'dequal/lite';
import type { Library } from '../engine/library';
import { FIRST_CAMPAIGN, type Change, type MoveOutcome } from '../game/core';
import { createStateDeriver, type StateDeriver } from './derive-state';
import type { Pending, Persistence } from './persistence';
import type { ScreenStore } from './screen-store';
import { hasNoPlay, type DerivedState, type State } from './state';
import { recallCampaign, rememberCampaign, type TabCampaign } from './tabs';
import type { UndoHistory } from './undo-history';

function summaryOf(state: DerivedState, whyNoUndo?: string): TabCampaign {
  const { id, name } = state.campaign;
  const otherLines = state.records.list('campaigns').filter(({ otherLineOf }) => otherLineOf === id).length;
  return { id, name, isUnused: hasNoPlay(state) && name === FIRST_CAMPAIGN, otherLines, whyNoUndo };
}

function newsOfDeletion(gone: TabCampaign | undefined, shown: TabCampaign): Partial<State> {
  const text = `“${gone?.name}”, which this tab had open, has been deleted. “${shown.name}” is open instead.`;
  return { selected: undefined, ...(!gone?.isUnused && { notice: { text } }) };
}

function newsOfSplit(before: TabCampaign | undefined, shown: TabCampaign): Partial<State> {
  if (before?.id !== shown.id || shown.otherLines <= before.otherLines) return {};
  const text = `Another tab has found that “${shown.name}” was played on differently in two places. Both are kept, under Sessions and campaigns.`;
  return { selected: undefined, notice: { text } };
}

/** Knows which campaign and session this tab shows, and publishes the state that follows from the records. */
export class Publisher {
  campaign = '';
  /** Names a session that the referee is reading instead of the one in play. */
  session: string | undefined;
  /** Names the campaign that is open in a tab that this one follows. */
  followed: string | undefined;
  /** This is the campaign that the tab showed last, even if that was before a reload. */
  private shown: TabCampaign | undefined;
  private hasBegun = false;
  /** Holds what moves had to say before there was a screen to say it on. */
  private early: Partial<State> = {};
  private readonly deriver: StateDeriver;
  private readonly persistence: Persistence<Pending>;
  private readonly history: UndoHistory;
  private readonly screen: ScreenStore;

  constructor(
    shipped: Library,
    persistence: Persistence<Pending>,
    history: UndoHistory,
    screen: ScreenStore,
  ) {
    this.deriver = createStateDeriver(persistence.memory.game, shipped);
    this.persistence = persistence;
    this.history = history;
    this.screen = screen;
  }

  get library(): Library {
    return this.deriver.deriveTables(this.persistence.memory).library;
  }

  /** A reloaded tab keeps its campaign. A new one takes the campaign that any tab opened last. */
  chooseFirstCampaign(): void {
    this.shown = recallCampaign();
    this.history.clear(this.shown?.whyNoUndo);
    this.campaign = this.shown?.id ?? String(this.screen.getState().prefs.get('campaign'));
  }

  begin(): Promise<void> {
    this.hasBegun = true;
    return this.publish(this.early);
  }

  publishMove(changes: Change[], outcome: MoveOutcome, isAsked: boolean): Promise<void> {
    const { opens, selected, notice, label } = outcome;
    if (opens) this.campaign = opens;
    // New entries go to the session in play, so that is the one to show.
    const isPlay = changes.some(
      ({ store, before }) => store === 'campaigns' || (store === 'entries' && !before),
    );
    if (isAsked && isPlay) this.session = undefined;
    const isElsewhere =
      opens || (isAsked && changes.some(({ store, before }) => store === 'sessions' && !before));
    return this.publish({
      ...((isAsked || notice) && { notice, announcement: { text: notice ? '' : (label ?? '') } }),
      ...((selected || isElsewhere) && { selected }),
    });
  }

  async publish(more: Partial<State> = {}): Promise<void> {
    if (!this.hasBegun) return void Object.assign(this.early, more);
    const { persistence, history } = this;
    // A page that only reads keeps what it shows while another tab fills an emptied database.
    if (persistence.memory.list('campaigns').length === 0) return;
    await persistence.withLoadedRecords(() => {
      const wanted = this.followed ?? this.campaign;
      const isGone = this.shown?.id === wanted && !persistence.memory.get('campaigns', wanted);
      if (isGone) history.clear('The campaign that this tab had open is gone, so there is nothing to undo.');
      const derived = this.deriver.deriveState(persistence.memory, {
        campaign: wanted,
        session: this.session,
        undo: history.labelOf('undo'),
        redo: history.labelOf('redo'),
      });
      const shown = summaryOf(derived, history.whyStopped);
      const news = isGone
        ? newsOfDeletion(this.shown, shown)
        : !more.notice && newsOfSplit(this.shown, shown);
      if (!dequal(shown, this.shown)) rememberCampaign((this.shown = shown));
      this.campaign = shown.id;
      this.screen.state.setState({ ...derived, ...more, ...news });
    });
  }
}
