// A browser that blocks cookies refuses both of these. The write counter still stops its tabs from clashing.

export function openChannel(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

export interface TabCampaign {
  id: string;
  name: string;
  /** It is the campaign of a first visit, with nothing in it, which nobody would miss. */
  isUnused: boolean;
  /** Counts the lines of play that have been set apart from it. */
  otherLines: number;
  /** Undo stops here, with these words, even after a reload. */
  whyNoUndo?: string;
}

const KEY = 'referee-screen campaign';

/** Returns the campaign that this tab had open before it was reloaded. */
export function recallCampaign(): TabCampaign | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as TabCampaign | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberCampaign(campaign: TabCampaign): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(campaign));
  } catch {
    // After a reload the tab then opens the campaign that any tab opened last.
  }
}
