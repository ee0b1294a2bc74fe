import { useMemo, type ReactElement, type ReactNode } from 'react';
import { canAct } from '../../game/creatures';
import {
  endFight,
  fightStatusOf,
  flee,
  foesAttack,
  initiativeWords,
  nextRound,
  powerReminders,
  rulesOfStep,
  type FightStatus,
} from '../../game/fight';
import { useStore, useView } from '../../store/context';
import { Button, KeyHint } from '../../ui/button';
import { ActionBar, Stage, useFeatures, type Action } from '../frame';
import { Foes } from './foes';
import { choose, chosenIn, give, toggleChosen } from './give';
import { Members } from './members';
import { Orders } from './orders';
import { ordersText } from './orders-box';
import { Prompts } from './prompts';
import { Rules } from './rules';
import { Steps, StepView, useSteps } from './steps';

const DROPPING = (['food', 'treasure'] as const).map((dropped): Action => ({
  label: `Flee, dropping ${dropped}`,
  run: (store) => give(store, flee(dropped)),
}));

function Bar({ status: { fight, foes } }: { status: FightStatus }): ReactElement {
  const [store, features] = [useStore(), useFeatures()];
  const startSaves = (): void => {
    const text = ordersText(store.getState());
    if (chosenIn(text, foes.length).size > 0) return choose(store, text.trim());
    toggleChosen(
      store,
      foes.filter(canAct).map(({ number }) => number),
      foes.length,
    );
  };
  return (
    <>
      <Button look="main" onClick={() => give(store, foesAttack())}>
        Foes attack
        <KeyHint of="a ↵" isAlwaysShown />
      </Button>
      <Button onClick={() => give(store, nextRound)}>
        Next round
        <KeyHint of="↵" isAlwaysShown />
      </Button>
      <ActionBar
        actions={[
          {
            label: 'Saving throws',
            title: 'For the foes that are chosen, or else for all',
            prominence: 'high',
            run: startSaves,
          },
          { label: 'Flee', prominence: 'high', run: () => give(store, flee()) },
          { label: 'End', title: 'End the fight', prominence: 'high', run: () => give(store, endFight) },
          ...(fight.ground === 'below' ? DROPPING : []),
          ...features.flatMap(({ fightActions }) => fightActions?.(fight) ?? []),
        ]}
      />
    </>
  );
}

function Underway({ status }: { status: FightStatus }): ReactElement {
  const { id, round, initiative } = status.fight;
  const steps = useSteps(id);
  const last = steps.at(-1)?.entry;
  const broughtUp = last ? rulesOfStep(last.display) : [];
  return (
    <Stage
      name="Fight"
      title={`Round ${round}`}
      status={initiative && initiativeWords(initiative)}
      bar={<Bar status={status} />}
    >
      <div className="flex min-h-0 grow flex-col gap-1.5 px-3 pt-0.5 pb-2">
        <div className="scroll-shadow relative min-h-16 shrink overflow-y-auto">
          <Foes status={status} />
        </div>
        <Members lines={status.lines} />
        <Rules
          label="Their powers"
          rules={powerReminders(status).filter((rule) => !broughtUp.includes(rule))}
        />
        <Prompts status={status} />
        <div className="border-accent bg-wash shrink-0 border-l-2 px-2.5 py-1 font-serif text-[1.0625rem] leading-snug">
          {last && <StepView key={last.id} entry={last} />}
          <Rules label="Powers in play" rules={broughtUp} />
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
  const view = useView();
  const status = useMemo(() => view.world.fight.current && fightStatusOf(view), [view]);
  return status && <Underway status={status} />;
}
