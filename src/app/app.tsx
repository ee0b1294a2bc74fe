import { lazy, Suspense, useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { BackupBar } from '../campaign/backup-bar';
import { Jottings } from '../log/jottings';
import { Log } from '../log/log';
import { PANEL_SPECS } from '../panels';
import { Panel } from '../panels/panel';
import { Printer } from '../print/printer';
import { Result } from '../result/result';
import { usePref } from '../store/prefs';
import { campaignOf, useStore } from '../store/state';
import { Dialogs } from './dialogs';
import { Header } from './header';
import { onKey } from './keyboard';
import { Notices } from './notices';

const JourneyStrip = lazy(() => import('../panels/marsh/strip'));

function Journey(): ReactNode {
  const journey = useStore((state) => campaignOf(state).world.journey);
  return <Suspense>{journey && <JourneyStrip journey={journey} />}</Suspense>;
}

function Announcer(): ReactElement {
  const text = useStore((state) => state.announcement);
  const step = useStore((state) => state.entries.size);
  // A new node is read out even when its words are the last one's.
  return (
    <p role="status" className="sr-only">
      <span key={step}>{text}</span>
    </p>
  );
}

export function App(): ReactElement {
  const [theme] = usePref<string>('theme', '');
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  useLayoutEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  return (
    <div className="relative flex flex-col gap-1.5 p-1.5 lg:h-dvh lg:min-h-[36rem]">
      <Header />
      <main className="flex min-h-0 grow flex-col gap-1.5">
        <Notices />
        <div className="flex flex-wrap gap-1.5">
          {PANEL_SPECS.map((spec, index) => (
            <Panel key={spec.name} spec={spec} shortcut={index + 1} />
          ))}
        </div>
        <Journey />
        <div className="grid min-h-0 grow gap-1.5 lg:grid-cols-[1fr_26rem] lg:grid-rows-[minmax(0,1fr)]">
          <Result />
          <div className="card flex min-h-0 min-w-0 flex-col max-lg:max-h-[90dvh] lg:contain-strict">
            <Log />
            <Jottings />
            <BackupBar />
          </div>
        </div>
        <Announcer />
      </main>
      <Dialogs />
      <Printer />
    </div>
  );
}
