import type { ReactElement } from 'react';
import { listed } from '../../display/words';
import { beginFight } from '../../game/fight/begin';
import { isStanding } from '../../game/fight/foes';
import { patrolOf, remindersOf } from '../../game/fight/reminders';
import type { FightStatus } from '../../game/fight/status';
import { checkMorale, setCondition } from '../../game/fight/steps';
import { Button, KeyHint } from '../../ui/button';
import { give } from './give';

const CAUSES = { death: 'the first death', half: 'half are down', leader: 'the leader has fallen' };

/** What is due. It reminds, and stops nothing. */
export function Prompts({ status }: { status: FightStatus }): ReactElement {
  const { morale, fight, foes } = status;
  const standing = foes.filter(isStanding).map(({ key }) => key);
  const patrol = patrolOf(status);
  return (
    <div role="status" className="row text-accent gap-x-4 gap-y-0.5 text-sm font-semibold empty:hidden">
      {remindersOf(status).map((words) => (
        <span key={words}>{words}.</span>
      ))}
      {patrol?.rounds === 0 && (
        <Button look="small" onClick={() => give(beginFight(patrol.entry))}>
          The patrol joins the foes
        </Button>
      )}
      {morale.due.length > 0 && (
        <span className="row">
          Morale is due: {listed(morale.due.map((cause) => CAUSES[cause]))}.
          <Button look="small" onClick={() => give(checkMorale)}>
            Check morale
            <KeyHint of="M" />
          </Button>
        </span>
      )}
      {fight.morale.isBroken && standing.length > 0 && (
        <span className="row">
          Their morale has broken: type “all fled” or “all surrendered”.
          <Button look="small" onClick={() => give(setCondition(standing, 'fled'))}>
            They run
          </Button>
          <Button look="small" onClick={() => give(setCondition(standing, 'surrendered'))}>
            They give up
          </Button>
        </span>
      )}
      {foes.length > 0 && standing.length === 0 && <span>No foe is left standing: type “end”.</span>}
    </div>
  );
}
