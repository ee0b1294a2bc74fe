export type Topic =
  | 'travel'
  | 'room'
  | 'building'
  | 'meeting'
  | 'talk'
  | 'rumour'
  | 'news'
  | 'trade'
  | 'rest'
  | 'fight'
  | 'death'
  | 'find'
  | 'note'
  | 'event'
  | 'weather'
  | 'hunger'
  | 'other';

/** One thing that the chronicle tells. */
export interface Happening {
  topic: Topic;
  /** This says what the party did, in the past tense. Without it, `what` is a whole sentence. */
  verb?: string;
  /** This is the verb's object. */
  what: string;
  /** This follows the object in the chronicle, as in " for 2 gp". The recap leaves it out. */
  detail?: string;
  /** This opens the sentence, as in "at the Copper Eel". */
  where?: string;
  /** This is the length of a rest. */
  days?: number;
  /** The recap has this instead of `what`. */
  brief?: string;
  /** This sentence is told instead if the happening before had the same object, which is `after`. */
  sequel?: { after: string; sentence: string };
}
