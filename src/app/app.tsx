import { useLayoutEffect, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { FolderOffer, SavedStatus } from '../features/campaign';
import { FeaturesContext, useIsFighting } from '../features/frame';
import { PartyStrip } from '../features/party';
import { Printer } from '../features/print';
import { usePref, useSelector, useStore } from '../store/context';
import { guardClicks } from '../ui/clicks';
import { keepFocus } from '../ui/keep-focus';
import { guardComposition } from '../ui/keys';
import { TermNote } from '../ui/term';
import { Crash } from './crash';
import { DialogHost } from './dialogs';
import { PANEL_SPECS, SCREEN_FEATURES } from './features';
import { Header } from './header';
import { onKey } from './keyboard';
import { Middle } from './middle';
import { Notices } from './notices';
import { Panel } from './panel';
import { TabsProvider } from './tabs';

function Announcer(): ReactElement {
  const { text } = useSelector((state) => state.announcement);
  const step = useSelector((state) => state.entries.length);
  // The key makes a new node, so that screen readers announce the text even when it repeats the last one.
  return (
    <p role="status" className="sr-only">
      <span key={step}>{text}</span>
    </p>
  );
}

function Screen(): ReactElement {
  const store = useStore();
  const [theme] = usePref<string>('theme', '');
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  const isFighting = useIsFighting();
  useLayoutEffect(guardClicks, []);
  useLayoutEffect(guardComposition, []);
  useLayoutEffect(keepFocus, []);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(store, event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [store]);
  return (
    <TabsProvider>
      <div
        data-takes-orders={isFighting || undefined}
        className="relative flex flex-col gap-1.5 p-1.5 lg:h-dvh lg:min-h-[36rem]"
      >
        <Header />
        <main className="flex min-h-0 grow flex-col gap-1.5 lg:basis-0">
          <Notices />
          <div className="flex flex-wrap gap-1.5">
            {PANEL_SPECS.map((spec) => (
              <Panel key={spec.name} spec={spec} />
            ))}
          </div>
          <Middle />
          <Announcer />
        </main>
        <footer className="card flex shrink-0 items-center gap-x-3 pr-1 pl-3">
          <PartyStrip />
          <FolderOffer />
          <SavedStatus />
        </footer>
        <DialogHost />
        <Printer />
        <TermNote />
      </div>
    </TabsProvider>
  );
}

/** Renders the referee's page. If anything in it throws, the crash page offers a reload and a backup. */
export const App = (): ReactElement => (
  <FeaturesContext value={SCREEN_FEATURES}>
    <ErrorBoundary FallbackComponent={Crash}>
      <Screen />
    </ErrorBoundary>
  </FeaturesContext>
);
