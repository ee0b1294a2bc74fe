import { useState, type ReactElement } from 'react';
import { newSession, nextName } from '../../game/campaign';
import { figure, gp, joined, MOST_TEXT, sessionsOf } from '../../game/core';
import { endSession, isReckoning, purseOf, reckon, setRecap, type Overruled } from '../../game/ledger';
import { draftRecap } from '../../game/players';
import { useSelector, useStore } from '../../store/context';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Check } from '../../ui/fields';
import { NumberSetting } from '../../ui/number-setting';
import { closeDialog } from '../frame';
import { printSession } from '../print';
import { backUp } from './backups';
import { LooseEnds } from './loose-ends';
import { isCopiedOutside } from './safekeeping';

const FIGURE = { least: 0, most: 99_999_999 };
const AS_WORKED_OUT: Overruled = { unsafe: [], experience: {}, shares: {} };

/** Renders a field that overrules a calculated number. Clearing it restores the calculated value. */
const Figure = (props: {
  label: string;
  bare?: boolean;
  value: number | undefined;
  onValid: (value?: number) => void;
}): ReactElement => (
  <span className="[&_input]:w-20">
    <NumberSetting optional bounds={FIGURE} {...props} />
  </span>
);

export function EndSession(): ReactElement {
  const store = useStore();
  const state = useSelector((all) => all);
  const { session, entries, view, records, campaign } = state;
  const ended = entries.filter(isReckoning);
  // If the session was ended before, only new earnings are offered, and the gold to share defaults to 0.
  const [typed, setTyped] = useState(AS_WORKED_OUT);
  const overruled = { ...typed, pot: typed.pot ?? (ended.length > 0 ? 0 : undefined) };
  const [draft, setDraft] = useState<string>();
  const recap = draft ?? (session.recap || draftRecap(view, entries));
  const { earnings, foes, gold, total, pot, parts, remainder } = reckon(state, entries, overruled);
  const set = (change: Partial<Overruled>): void => setTyped({ ...typed, ...change });
  const keepRecap = (): unknown => draft !== undefined && store.play(setRecap(session.id, draft));
  const isDue = ended.length === 0 || total > 0 || parts.some(({ experience, share }) => experience || share);
  const next = nextName('Session', sessionsOf(records.list('sessions'), campaign.id));
  const short = pot - remainder - Math.max(0, purseOf(state));

  const award = async (): Promise<void> => {
    setTyped(AS_WORKED_OUT);
    await store.play(endSession(session.id, overruled, recap));
    if (!isCopiedOutside(store.getState())) await backUp(store);
  };

  const footer = (
    <>
      <Button onClick={() => printSession(store)}>Print</Button>
      <Button onClick={() => backUp(store)}>Back up</Button>
      {isDue ? (
        <Button key="award" data-once look="main" onClick={award}>
          Award and share out
        </Button>
      ) : (
        <Button
          key="next"
          data-once
          look="main"
          onClick={() => (closeDialog(store), store.play(newSession(next)))}
        >
          Start {next}
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title={`End of ${session.name}`}
      size="full"
      footer={footer}
      onClose={() => (keepRecap(), closeDialog(store))}
    >
      <div className="min-w-0 basis-1/2 overflow-y-auto px-1">
        {ended.map(({ id, display }) => (
          <p key={id} role="status" className="bg-wash mb-2 rounded-sm px-2 py-1 font-serif wrap-anywhere">
            Awarded already.{' '}
            {joined(
              display.lines.map(({ label, text }) => `${label}: ${text}`),
              '. ',
            ) || display.headline}
            .
          </p>
        ))}
        <h3 className="subhead">Experience: {figure(total)}</h3>
        <div className="row gap-x-4">
          <Figure label="For foes" value={foes} onValid={(value) => set({ foes: value })} />
          <Figure label="For gold" value={gold} onValid={(value) => set({ gold: value })} />
          <Figure label="Your own award" value={typed.award} onValid={(value) => set({ award: value })} />
        </div>
        <div className="flex flex-col">
          {earnings.hauls.map(({ entry, words, place }) => (
            <Check
              key={entry}
              label={`${joined([words, place], ', from ')}: brought to safety`}
              checked={!typed.unsafe.includes(entry)}
              onChange={(isSafe) =>
                set({
                  unsafe: isSafe ? typed.unsafe.filter((other) => other !== entry) : [...typed.unsafe, entry],
                })
              }
            />
          ))}
        </div>
        <h3 className="subhead">Shares</h3>
        {parts.length === 0 ? (
          <p className="hint">
            With members under Party, each has a part of the experience and a share of the purse.
          </p>
        ) : (
          <>
            <div className="row">
              <Figure label="Gold to share out" value={pot} onValid={(value) => set({ pot: value })} />
              <span className="hint">of {gp(purseOf(state))} in the purse. Unsold gems are not shared.</span>
            </div>
            <table className="my-1 w-full">
              <thead className="caption text-left">
                <tr>
                  <th>Who</th>
                  <th>Experience</th>
                  <th>Gold</th>
                </tr>
              </thead>
              <tbody>
                {parts.map(({ member: { id, role, count }, name, experience, share, reached }) => (
                  <tr key={id}>
                    <th scope="row" className="py-1 text-left font-serif font-normal wrap-anywhere">
                      <bdi>{name}</bdi>{' '}
                      <span className="hint">
                        {role && (count ? 'half shares; experience each' : 'hireling, half')}
                      </span>{' '}
                      {reached && <b className="text-accent">Reaches level {reached}</b>}
                    </th>
                    <td>
                      <Figure
                        bare
                        label={`${name}’s experience`}
                        value={experience}
                        onValid={(value) => set({ experience: { ...typed.experience, [id]: value } })}
                      />
                    </td>
                    <td>
                      <Figure
                        bare
                        label={`${name}’s share`}
                        value={share}
                        onValid={(value) => set({ shares: { ...typed.shares, [id]: value } })}
                      />
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
            <p className={short > 0 ? 'fault' : 'font-serif'}>
              {short > 0
                ? `That is ${gp(short)} more than the purse holds.`
                : remainder > 0 && `The remainder, ${gp(remainder)}, stays in the purse.`}
            </p>
          </>
        )}
      </div>
      <div className="min-w-0 basis-1/2 overflow-y-auto px-1">
        <h3 className="subhead">
          <label htmlFor="recap">Recap</label>
        </h3>
        <textarea
          id="recap"
          dir="auto"
          rows={7}
          maxLength={MOST_TEXT.note}
          className="input w-full py-1 font-serif text-base"
          value={recap}
          onChange={({ target }) => setDraft(target.value)}
          onBlur={keepRecap}
        />
        <p className="hint">It opens both printed copies, and the next session.</p>
        <LooseEnds />
      </div>
    </Dialog>
  );
}
