import { useMemo, type ReactElement, type ReactNode } from 'react';
import { initiativeWords } from '../../display/fight';
import { isStanding } from '../../game/fight/foes';
import { fightStatusOf, type FightStatus } from '../../game/fight/status';
import { endFight, flee, foesAttack, nextRound } from '../../game/fight/steps';
import { callPatrol } from '../../panels/city/actions';
import { Button, KeyHint } from '../../ui/button';
import { Steps, StepView, useSteps } from '../result/steps';
import { Stage } from '../stage/stage';
import { useStore } from '../store';
import { Foes } from './foes';
import { choose, chosenIn, give, toggleChosen } from './give';
import { Members } from './members';
import { Orders } from './orders';
import { useOrders } from './orders-box';
import { Prompts } from './prompts';

function Bar({ status: { fight, foes } }: { status: FightStatus }): ReactElement {
  const startSaves = (): void => {
    const { text } = useOrders.getState();
    if (chosenIn(text, foes.length).size > 0) return choose(text.trim());
    toggleChosen(
      foes.filter(isStanding).map(({ number }) => number),
      foes.length,
    );
  };
  return (
    <>
      <Button data-once look="main" onClick={() => give(foesAttack)}>
        Foes attack
        <KeyHint of="A" />
      </Button>
      <Button data-once onClick={() => give(nextRound)}>
        Next round
        <KeyHint of="Enter" />
      </Button>
      <Button title="For the foes that are chosen, or else for all" onClick={startSaves}>
        Saving throws
      </Button>
      <Button data-once onClick={() => give(flee())}>
        Flee
      </Button>
      {fight.ground === 'below' &&
        (['food', 'treasure'] as const).map((dropped) => (
          <Button
            key={dropped}
            data-once
            look="small"
            title={`Run, dropping ${dropped}`}
            onClick={() => give(flee(dropped))}
          >
            Drop {dropped}
          </Button>
        ))}
      {fight.ground === 'city' && (
        <Button data-once onClick={callPatrol}>
          Call patrol
        </Button>
      )}
      <Button onClick={() => give(endFight)}>End</Button>
    </>
  );
}

function Underway({ status }: { status: FightStatus }): ReactElement {
  const { id, round, initiative } = status.fight;
  const steps = useSteps(id);
  const last = steps.at(-1)?.entry;
  return (
    <Stage
      name="Fight"
      title={`Round ${round}`}
      status={initiative && initiativeWords(initiative)}
      bar={<Bar status={status} />}
    >
      <div className="flex min-h-0 grow flex-col gap-1.5 px-3 pt-0.5 pb-2">
        <div className="relative min-h-16 shrink overflow-y-auto">
          <Foes status={status} />
          <Members members={status.members} />
        </div>
        <Prompts status={status} />
        <div className="border-accent bg-wash shrink-0 border-l-2 px-2.5 py-1 font-serif text-[1.0625rem] leading-snug">
          {last && <StepView key={last.id} entry={last} />}
        </div>
        <Orders status={status} />
        <div tabIndex={0} className="relative min-h-5 grow basis-0 overflow-y-auto px-2.5">
          <Steps steps={steps.slice(0, -1)} />
        </div>
      </div>
    </Stage>
  );
}

export function FightStage(): ReactNode {
  const { library, records, world, campaign, view, creatures } = useStore((state) => state);
  // The party and the referee's corrections are read through the books.
  const status = useMemo(
    () => world.fight && view && creatures && fightStatusOf({ library, records, world, campaign }),
    [library, records, world, campaign, view, creatures],
  );
  return status && <Underway status={status} />;
}
