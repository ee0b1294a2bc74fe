import { useLayoutEffect, type ReactElement } from 'react';
import { PANEL_SPECS } from '../panels';
import { Panel } from '../panels/panel';
import { PartyStrip } from '../screen/party/strip';
import { Printer } from '../screen/print/printer';
import { usePref, useStore } from '../screen/store';
import { guardClicks } from '../ui/clicks';
import { Dialogs } from './dialogs';
import { Header } from './header';
import { onKey } from './keyboard';
import { Middle } from './middle';
import { Notices } from './notices';

function Announcer(): ReactElement {
  const { text } = useStore((state) => state.announcement);
  const step = useStore((state) => state.entries.length);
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

  useLayoutEffect(guardClicks, []);
  useLayoutEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  return (
    <div className="relative flex flex-col gap-1.5 p-1.5 lg:h-dvh lg:min-h-[36rem]">
      <Header />
      <main className="flex min-h-0 grow flex-col gap-1.5 lg:basis-0">
        <Notices />
        <div className="flex flex-wrap gap-1.5">
          {PANEL_SPECS.map((spec, index) => (
            <Panel key={spec.name} spec={spec} shortcut={index + 1} />
          ))}
        </div>
        <Middle />
        <PartyStrip />
        <Announcer />
      </main>
      <Dialogs />
      <Printer />
    </div>
  );
}
