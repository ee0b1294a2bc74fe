import * as z from 'zod/mini';
import { DEFAULT_PARTY, DEFAULT_SWITCHES } from '../../engine/common';
import type { Library } from '../../engine/library';
import type { CampaignFields, World } from './extensions';
import type { Fact, FactKind, Reducer } from './facts';
import type { Feature, PlaceName, Running } from './feature';
import { recordKindsOf, type RecordKinds } from './record-kinds';
import type { NewRolledEntity, RolledEntity, RolledEntityKind } from './rolled-entities';
import type { MoveDefinition, RollDefinition } from './rolls';
import type { Campaign, CampaignId, EntryId } from './schemas';
import { CORE_FACTS, CORE_VERSION, initialCoreState } from './state';
import type { Settings, View } from './view';

function byName<Value>(what: string, pairs: [string, Value][]): Map<string, Value> {
  const all = new Map<string, Value>();
  for (const [name, value] of pairs) {
    if (all.has(name)) throw new Error(`Two features define the ${what} “${name}”.`);
    all.set(name, value);
  }
  return all;
}

/** Checks a value against the schema that its `is` names. */
const oneOf = (what: string, schemaOf: (is: string) => z.ZodMiniType | undefined): z.ZodMiniType =>
  z.unknown().check((check) => {
    const schema = schemaOf(String((Object(check.value) as { is?: unknown }).is));
    const issues = schema
      ? (schema.safeParse(check.value).error?.issues ?? [])
      : [{ path: [], message: `it is no ${what} that this version knows` }];
    for (const { path, message } of issues)
      check.issues.push({ code: 'custom', input: check.value, path, message });
  });

/** Combines the features into the one registry in which the core looks up moves, facts and entities. */
export class Game {
  readonly features: readonly Feature[];
  readonly recordKinds: RecordKinds;
  /** A stored checkpoint is used only if it was made with the same version. */
  readonly worldVersion: string;
  private readonly moves: Map<string, MoveDefinition>;
  private readonly facts: Map<string, FactKind<unknown>>;
  private readonly reducers = new Map<string, Reducer<unknown>[]>();
  private readonly rolledEntities: Map<string, RolledEntityKind<RolledEntity>>;

  /** Holds each feature's `placeName`. They are listed once, because a long campaign asks about thousands of entries. */
  private readonly placeNamers: NonNullable<Feature['placeName']>[];

  constructor(features: Feature[]) {
    const all: Feature[] = [{ version: CORE_VERSION, facts: CORE_FACTS }, ...features];
    const pairsOf = <Value>(part: keyof Feature): [string, Value][] =>
      all.flatMap((feature) => Object.entries(feature[part] ?? {}) as [string, Value][]);
    this.features = features;
    this.placeNamers = features.flatMap(({ placeName }) => placeName ?? []);
    this.worldVersion = [CORE_VERSION, ...features.map(({ version }) => version)].join('.');
    this.moves = byName(
      'move',
      all.flatMap(({ moves = [] }) => moves.map((move): [string, MoveDefinition] => [move.name, move])),
    );
    this.facts = byName('fact', pairsOf<FactKind<unknown>>('facts'));
    for (const [name, { apply }] of this.facts) this.reducers.set(name, [apply]);
    for (const [name, listener] of pairsOf<Reducer<unknown>>('listeners'))
      this.reducers.get(name)?.push(listener);
    this.rolledEntities = byName('rolled entity', pairsOf<RolledEntityKind<RolledEntity>>('rolledEntities'));
    const campaignEntities = byName('campaign entity', pairsOf<z.ZodMiniType>('campaignEntities'));
    const rolledEntity = oneOf('rolled entity', (is) => this.rolledEntities.get(is)?.schema);
    const correction = z.object({ holding: rolledEntity });
    this.recordKinds = recordKindsOf({
      fact: oneOf('fact', (is) => (is === 'corrected' ? correction : this.facts.get(is)?.schema)),
      rolledEntity,
      campaignEntity: oneOf('record', (is) => campaignEntities.get(is)),
      campaignFields: Object.fromEntries(pairsOf<z.ZodMiniType>('campaignFields')),
    });
  }

  /** Returns the definition of the move that made an entry, or an empty one if none is registered. */
  definitionOf({ move }: { move: string }): MoveDefinition {
    return this.moves.get(move) ?? { name: move };
  }

  rollDefinitionOf(entry: { move: string }): RollDefinition {
    const definition = this.definitionOf(entry);
    if (!('roller' in definition)) throw new Error('This entry has no dice to change.');
    return definition as RollDefinition;
  }

  factKindOf({ is }: Fact): FactKind<unknown> {
    return this.facts.get(is) as FactKind<unknown>;
  }

  reducersOf({ is }: Fact): readonly Reducer<unknown>[] {
    return this.reducers.get(is) ?? [];
  }

  entityKindOf({ is }: NewRolledEntity): RolledEntityKind<RolledEntity> {
    return this.rolledEntities.get(is) as RolledEntityKind<RolledEntity>;
  }

  /** Returns the world before any fact. `campaign` may be missing while a backup is being compared. */
  newWorld(campaign: Campaign | undefined): World {
    return Object.assign(
      initialCoreState(),
      ...this.features.map(({ initialState }) => initialState?.(campaign)),
    ) as World;
  }

  newCampaignFields(library: Library, id: CampaignId): CampaignFields {
    return Object.assign(
      {},
      ...this.features.map(({ newCampaign }) => newCampaign?.(library, id)),
    ) as CampaignFields;
  }

  settingsOf(view: View): Settings {
    const defaults: Settings = { party: DEFAULT_PARTY, switches: DEFAULT_SWITCHES, pace: {} };
    return this.features.reduce((before, { settings }) => settings?.(before, view) ?? before, defaults);
  }

  running(world: World): Running | undefined {
    return this.features.map(({ running }) => running?.(world)).find(Boolean);
  }

  /** Returns the next moment, later than now, at which time must stop for the referee. */
  nextStop(view: View): number | undefined {
    const stops = this.features.flatMap(({ nextStop }) => nextStop?.(view) ?? []);
    return stops.length > 0 ? Math.min(...stops) : undefined;
  }

  /** Returns undefined if the entry made no place, or if that place is gone. */
  placeName(view: View, entry: EntryId, room?: number): PlaceName | undefined {
    for (const placeName of this.placeNamers) {
      const name = placeName(view, entry, room);
      if (name) return name;
    }
    return undefined;
  }
}
