import type { Undead } from '../../engine/fight';
import { capital, joined, type Move } from '../core';
import { conditionFact } from '../creatures';
import { levelOfMember, type Member } from '../party';
import type { Foe } from './foes';
import type { FightStatus } from './status';
import { defineStep, during, throwStep } from './step-log';
import { stepDisplay, whoWords, type FighterSnapshot } from './step-text';
import { fighterSnapshot } from './treatments';

export const TURNING = defineStep<'rollTurning', { cleric: string; foes: FighterSnapshot[] }>({
  roller: 'rollTurning',
  effects({ total, fates }, { cleric, foes }) {
    const [turned = [], destroyed = []] = ['turned', 'destroyed'].map((fate) =>
      foes.filter((_, index) => fates[index] === fate),
    );
    const deeds = joined(
      [destroyed.length && `destroys ${whoWords(destroyed)}`, turned.length && `turns ${whoWords(turned)}`],
      ', and ',
    );
    return {
      display: stepDisplay(capital(`${cleric} ${deeds || 'fails to turn them'} (rolled ${total}).`)),
      facts: [
        ...turned.map((foe) => conditionFact(foe, 'turned')),
        ...destroyed.map((foe) => conditionFact(foe, 'slain')),
      ],
    };
  },
});

export const asUndead = ({ statsOf }: FightStatus, { side: { band } }: Foe): Undead => ({
  hd: band.hd ?? 1,
  hasPower: statsOf(band).dangerous,
});

export const turningLevel = ({ record }: Member): number => Math.max(1, levelOfMember(record));

export const turnUndead = (cleric: Member, foes: Foe[]): Move =>
  during((context, status) =>
    throwStep(context, TURNING, {
      cleric: cleric.one,
      level: turningLevel(cleric),
      undead: foes.map((foe) => asUndead(status, foe)),
      foes: foes.map(fighterSnapshot),
    }),
  );
