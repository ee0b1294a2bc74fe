import type { ReactElement } from 'react';
import { listed } from '../../game/core';
import { canAct } from '../../game/creatures';
import {
  beginFight,
  checkMorale,
  patrolOf,
  remindersOf,
  setCondition,
  type FightStatus,
} from '../../game/fight';
import { useStore } from '../../store/context';
import { Button, KeyHint } from '../../ui/button';
import { give } from './give';

const CAUSES = { death: 'the first death', half: 'half are down', leader: 'the leader has fallen' };

/** Reminds the referee of what is due in the fight, such as a morale check. It never blocks play. */
export function Prompts({ status }: { status: FightStatus }): ReactElement {
  const store = useStore();
  const { morale, fight, foes } = status;
  const standing = foes.filter(canAct).map(({ key }) => key);
  const patrol = patrolOf(status);
  return (
    <div role="status" className="row text-accent gap-x-4 gap-y-0.5 text-sm font-semibold empty:hidden">
      {remindersOf(status).map((words) => (
        <span key={words}>{words}.</span>
      ))}
      {patrol?.rounds === 0 && (
        <Button look="small" onClick={() => give(store, beginFight(patrol.entry))}>
          The patrol joins the foes
        </Button>
      )}
      {morale.due.length > 0 && (
        <span className="row">
          Morale is due: {listed(morale.due.map((cause) => CAUSES[cause]))}.
          <Button look="small" onClick={() => give(store, checkMorale)}>
            Check morale
            <KeyHint of="M" />
          </Button>
        </span>
      )}
      {fight.morale.isBroken && standing.length > 0 && (
        <span className="row">
          Their morale has broken: type “all fled” or “all surrendered”.
          <Button look="small" onClick={() => give(store, setCondition(standing, 'fled'))}>
            They run
          </Button>
          <Button look="small" onClick={() => give(store, setCondition(standing, 'surrendered'))}>
            They give up
          </Button>
        </span>
      )}
      {foes.length > 0 && standing.length === 0 && <span>No foe is left standing: type “end”.</span>}
    </div>
  );
}
