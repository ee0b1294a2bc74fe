import type { ReactElement } from 'react';
import { listed } from '../../game/core';
import { canAct, isPresent } from '../../game/creatures';
import { afflict, beginFight, checkMorale, patrolsOf, remindersOf, type FightStatus } from '../../game/fight';
import { useStore } from '../../store/context';
import { Button, KeyHint } from '../../ui/button';
import { ActionButton } from '../frame';
import { give } from './give';
import { prisonerAction } from './take-prisoners';

const CAUSES = { death: 'the first death', half: 'half are down', leader: 'the leader has fallen' };

/** Reminds the referee of what is due in the fight, such as a morale check. It never blocks play. */
export function Prompts({ status }: { status: FightStatus }): ReactElement {
  const store = useStore();
  const { morale, fight, foes } = status;
  const { standing } = morale;
  const wouldEndFreeSome = foes.some(
    (foe) =>
      isPresent(foe) &&
      foe.conditions.some(({ kind, endsWithFight }) => endsWithFight && kind === foe.condition),
  );
  const prisoners = prisonerAction(
    fight.id,
    foes.filter((foe) => foe.condition === 'surrendered'),
  );
  const patrols = patrolsOf(status).filter(({ rounds }) => rounds === 0);
  return (
    <div role="status" className="row text-accent gap-x-4 gap-y-0.5 text-sm font-semibold empty:hidden">
      {remindersOf(status).map((words) => (
        <span key={words}>{words}.</span>
      ))}
      {patrols.map(({ entry, name }) => (
        <Button key={entry} look="small" onClick={() => give(store, beginFight(entry))}>
          {name} joins the foes
        </Button>
      ))}
      {morale.due.length > 0 && (
        <span className="row">
          Morale is due: {listed(morale.due.map((cause) => CAUSES[cause]))}.
          <Button look="small" onClick={() => give(store, checkMorale)}>
            Check morale
            <KeyHint of="m ↵" isAlwaysShown />
          </Button>
        </span>
      )}
      {fight.morale.isBroken && standing.length > 0 && (
        <span className="row">
          Their morale has broken.
          <Button look="small" onClick={() => give(store, afflict(standing, 'fled'))}>
            They run
          </Button>
          <Button look="small" onClick={() => give(store, afflict(standing, 'surrendered'))}>
            They give up
          </Button>
        </span>
      )}
      {prisoners && <ActionButton action={prisoners} />}
      {foes.length > 0 && !foes.some(canAct) && (
        <span>
          {wouldEndFreeSome
            ? 'No foe can act for now. “end” counts the helpless as overcome, and lifts what lasts only rounds.'
            : 'No foe is left standing: type “end”.'}
        </span>
      )}
    </div>
  );
}
