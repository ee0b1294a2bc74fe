import { useState, type ReactElement } from 'react';
import { changeSettings } from '../../game/core';
import { addMember, rosterOf } from '../../game/party';
import { useStore, useView } from '../../store/context';
import type { Store } from '../../store/store';
import { Button } from '../../ui/button';
import { Check, TextBox } from '../../ui/fields';
import { Form } from '../../ui/form';
import { CLASS_LIST, COLUMN_NAMES, MemberRow } from './member-row';
import { Prisoners } from './prisoners';
import { PartySettings } from './settings';

export const switchArmour = (store: Store): Promise<void> =>
  store.play(
    changeSettings('how armour class is shown', {
      ascendingArmour: !store.getState().campaign.ascendingArmour,
    }),
  );

function NewMember(): ReactElement {
  const store = useStore();
  const [name, setName] = useState('');
  const add = (): void => {
    void store.play(addMember(name));
    setName('');
  };
  return (
    <Form onSend={add} className="row">
      <TextBox
        label="New member"
        placeholder="A character’s name, or 4 heavy foot"
        className="w-64"
        value={name}
        onChange={setName}
      />
      <Button data-repeats type="submit">
        Add a member
      </Button>
    </Form>
  );
}

/** Lists the party's members and prisoners, with the settings that hold for them all. */
export function PartyList(): ReactElement {
  const [store, view] = [useStore(), useView()];
  const { lines } = rosterOf(view);
  return (
    <section aria-label="Members" className="@container">
      {lines.length > 0 ? (
        <p aria-hidden className="member-columns caption whitespace-nowrap @max-2xl:hidden">
          {COLUMN_NAMES.map((name) => (
            <span key={name}>{name}</span>
          ))}
        </p>
      ) : (
        <p className="hint mb-1.5">
          Add the players’ characters and their hirelings, if you wish. Members share the treasure, and are
          the foes’ targets in a fight.
        </p>
      )}
      {lines.map((line, index) => (
        <MemberRow key={line.record.id} line={line} number={index + 1} />
      ))}
      <datalist id={CLASS_LIST}>
        {view.library.rules('characters').classes.map(({ name, gloss }) => (
          <option key={name} value={name} label={gloss} />
        ))}
      </datalist>
      <div className="row justify-between pt-0.5">
        <NewMember />
        <Check
          label="Ascending AC"
          checked={view.campaign.ascendingArmour === true}
          onChange={() => switchArmour(store)}
        />
      </div>
      <Prisoners />
      <details className="mt-1">
        <summary className="text-faint w-fit cursor-pointer py-0.5 text-sm">
          Movement, reactions and pace
        </summary>
        <PartySettings />
      </details>
    </section>
  );
}
