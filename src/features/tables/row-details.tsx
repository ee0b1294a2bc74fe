import type { ReactElement } from 'react';
import { KINDS, type Creature, type RowData } from '../../engine/packs';
import { capital } from '../../game/core';
import { armourBounds, convertArmour } from '../../game/creatures';
import { useCampaign } from '../../store/context';
import { Check, Select } from '../../ui/fields';
import { LabelledCell, NumberCell } from './cells';
import { BOUNDS } from './faults';

type Item = NonNullable<RowData['item']>;

const WORDS = [
  ['hd', 'Hit dice', 'w-32'],
  ['number', 'Number appearing', 'w-48'],
  ['book', 'Book', 'w-28'],
  ['plural', 'Plural', 'w-44'],
  ['family', 'Family', 'w-36'],
  ['places', 'By, on or in water (B, O, I)', 'w-56'],
  ['note', 'Creature’s note', 'w-72 grow'],
] as const;

const NUMBERS = [
  ['move', 'Move'],
  ['lair', '% in lair'],
] as const;

const TRAITS = [
  ['smart', 'Can think'],
  ['guise', 'Passes for a person'],
  ['roams', 'A plant that roams'],
  ['warship', 'A warship'],
] as const;

const KIND_OPTIONS = [
  ['', 'As the table says'] as const,
  ...KINDS.map((kind) => [kind, capital(kind)] as const),
];

function CreatureFields({
  creature,
  onChange,
}: {
  creature: Creature;
  onChange: (creature: Creature) => void;
}): ReactElement {
  const campaign = useCampaign();
  const set = (change: Creature): void => onChange({ ...creature, ...change });
  return (
    <>
      <NumberCell
        optional
        label="AC"
        bounds={armourBounds(campaign, BOUNDS.ac)}
        value={convertArmour(campaign, creature.ac)}
        onType={(typed) => set({ ac: convertArmour(campaign, typed) })}
      />
      {NUMBERS.map(([key, label]) => (
        <NumberCell
          key={key}
          optional
          label={label}
          bounds={BOUNDS[key]}
          value={creature[key]}
          onType={(value) => set({ [key]: value })}
        />
      ))}
      {WORDS.map(([key, label, className]) => (
        <LabelledCell
          key={key}
          label={label}
          className={className}
          value={creature[key]}
          onType={(text) => set({ [key]: text })}
        />
      ))}
      <Select
        label="Kind"
        value={creature.kind ?? ''}
        options={KIND_OPTIONS}
        onChange={(kind) => set({ kind: kind || undefined })}
      />
      {TRAITS.map(([key, label]) => (
        <Check
          key={key}
          label={label}
          checked={creature[key] ?? false}
          onChange={(isSo) => set({ [key]: isSo })}
        />
      ))}
    </>
  );
}

const ITEM_WORDS = [
  ['users', 'Who can use it'],
  ['look', 'How it looks'],
  ['note', 'Item’s note'],
] as const;

interface ItemProps {
  item: Item;
  targets: [id: string, name: string][];
  onChange: (item: Item) => void;
}

const ItemFields = ({ item, targets, onChange }: ItemProps): ReactElement => (
  <>
    {ITEM_WORDS.map(([key, label]) => (
      <LabelledCell
        key={key}
        label={label}
        className="w-64 grow"
        value={item[key]}
        onType={(text) => onChange({ ...item, [key]: text })}
      />
    ))}
    <Select
      label="A sword’s alignment"
      value={item.alignment ?? ''}
      options={[['', 'On the usual table'], ...targets]}
      onChange={(id) => onChange({ ...item, alignment: id || undefined })}
    />
    <Check
      label="Kept from the players"
      checked={item.secret ?? false}
      onChange={(secret) => onChange({ ...item, secret })}
    />
  </>
);

interface Props extends Pick<ItemProps, 'targets'> {
  row: RowData;
  label: string;
  onChange: (row: RowData) => void;
}

/** Edits a row's creature and item fields, which is everything besides its odds and its text. */
export function RowDetails({ row, label, targets, onChange }: Props): ReactElement {
  const { creature, item } = row;
  return (
    <div role="group" aria-label={label} className="border-rule my-1 w-full border-l-2 pl-3">
      <div className="row gap-x-3">
        <Check
          label="A creature"
          checked={!!creature}
          onChange={(isSo) => onChange({ ...row, creature: isSo ? {} : undefined })}
        />
        {creature && (
          <CreatureFields creature={creature} onChange={(next) => onChange({ ...row, creature: next })} />
        )}
      </div>
      <div className="row gap-x-3">
        <Check
          label="A magic item"
          checked={!!item}
          onChange={(isSo) => onChange({ ...row, item: isSo ? {} : undefined })}
        />
        {item && (
          <ItemFields item={item} targets={targets} onChange={(next) => onChange({ ...row, item: next })} />
        )}
      </div>
    </div>
  );
}
