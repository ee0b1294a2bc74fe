// Each feature adds its own members to these interfaces with `declare module`, in its `feature.ts`.
// That is how the core knows the sum of the features' types without importing any feature.

/** The state of a campaign, with one slice for each feature. Only a fact changes it. */
export interface World {}

/** Every kind of fact, by the name that is stored in its `is`. */
export interface FactKinds {}

/** Lists every kind of entity that a roll can make, such as a pile of coins, by its `is`. */
export interface RolledEntityKinds {}

/** Lists every kind of entity that has its own record, such as a party member, by its `is`. */
export interface CampaignEntityKinds {}

/** The fields that features keep on a campaign's record. */
export interface CampaignFields {}

/** Everything that the result area can show, by its `kind`, with the fields that say which one. */
export interface SelectionKinds {
  /** `path` is the line to scroll to. With `isAsLogged`, the entry is shown as its own session left it. */
  entry: { id: string; path?: string; isAsLogged?: boolean };
}
