import { useState, type ReactElement } from 'react';

import { MOST_TEXT } from '../../game/core';
import { armourBounds, convertArmour } from '../../game/creatures';
import { setClassOrLevel } from '../../game/ledger';
import { editMember, MEMBER_BOUNDS, type MemberRecord } from '../../game/party';
import { useCampaign, useStore } from '../../store/context';
import { Button, IconButton } from '../../ui/button';
import { ProseSetting, Select, TextSetting } from '../../ui/fields';
import { NumberSetting } from '../../ui/number-setting';
import { HealthForm, Conditions } from './conditions';
import { HitPointsNow, typedName, type LineProps } from './member';
import { Progress, Saves, Wage } from './progress';

const ROLES = [
  ['', 'Character'],
  ['hireling', 'Hireling'],
  ['bearer', 'Bearer'],
] as const;

/** The night has six hours, so a seventh watch would have none. */
const WATCHES = ['None', '1st', '2nd', '3rd', '4th', '5th', '6th'].map(
  (words, watch) => [watch, words] as const,
);

/** This is the id of the list from which a class can be chosen. */
export const CLASS_LIST = 'character-classes';

export const COLUMN_NAMES = ['Name', 'Class', 'Level', 'Hit points', 'AC', 'Watch', 'Role', 'Note'];

export function MemberRow({ line, number }: LineProps & { number: number }): ReactElement {
  const [store, campaign] = [useStore(), useCampaign()];
  const [isHealthOpen, setHealthOpen] = useState(false);
  const { name, record } = line;
  const { id, ac, role } = record;
  const edit = (change: Partial<MemberRecord>): unknown => store.play(editMember(id, change));
  return (
    <div role="group" aria-label={`Member ${number}`} className="border-rule border-t py-1">
      <div className="member-columns">
        <TextSetting
          label="Name"
          className="font-semibold"
          value={typedName(line)}
          onCommit={(text) => edit({ name: text })}
        />
        <TextSetting
          label="Class"
          list={CLASS_LIST}
          placeholder="Class"
          value={record.class ?? ''}
          onCommit={(text) => store.play(setClassOrLevel(id, { class: text || undefined }))}
        />
        <NumberSetting
          bare
          optional
          label="Level"
          bounds={MEMBER_BOUNDS.level}
          value={record.level}
          onValid={(level) => store.play(setClassOrLevel(id, { level }))}
        />
        <span className="flex items-center justify-end gap-1">
          <span className="text-faint text-sm @2xl:not-empty:after:content-['_of'] @max-2xl:not-empty:after:content-['_left.']">
            <HitPointsNow line={line} />
          </span>
          <NumberSetting
            bare
            optional
            label="Hit points"
            bounds={MEMBER_BOUNDS.hp}
            value={record.hp}
            onValid={(hp) => edit({ hp })}
          />
        </span>
        <NumberSetting
          bare
          optional
          label="AC"
          bounds={armourBounds(campaign)}
          value={convertArmour(campaign, ac)}
          onValid={(typed) => edit({ ac: convertArmour(campaign, typed) })}
        />
        <Select
          bare
          label="Watch"
          value={record.watch ?? 0}
          options={WATCHES}
          onChange={(watch) => edit({ watch: watch || undefined })}
        />
        <Select
          bare
          label="Role"
          value={role ?? ''}
          options={ROLES}
          onChange={(next) => edit({ role: next || undefined })}
        />
        <ProseSetting
          className="member-note"
          label={`Note on ${name}`}
          placeholder="Note"
          maxLength={MOST_TEXT.note}
          value={record.note ?? ''}
          onCommit={(note) => edit({ note: note || undefined })}
        />
        <IconButton icon="close" label={`Remove ${name}`} onClick={() => edit({ deleted: true })} />
      </div>
      <div className="hint flex flex-wrap items-baseline gap-x-4 pt-0.5 pl-1.5">
        {name !== typedName(line) && <bdi className="text-ink">{name}</bdi>}
        <Progress line={line} />
        <Wage line={line} />
        <Saves line={line} />
        <span className="ml-auto flex flex-wrap items-baseline gap-x-1">
          <Conditions line={line} />
          <Button
            look="small"
            title="A wound, healing, a condition, a save or death"
            aria-expanded={isHealthOpen}
            onClick={() => setHealthOpen(!isHealthOpen)}
          >
            Health…
          </Button>
        </span>
      </div>
      {isHealthOpen && <HealthForm line={line} onDone={() => setHealthOpen(false)} />}
    </div>
  );
}
