import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { Failure } from './app/failure';
import './app/theme.css';
import { workOffline } from './app/updates';
import { openStore } from './store/open';

const screen = await openStore().then(
  () => <App />,
  (error: unknown) => <Failure error={error} />,
);
createRoot(document.getElementById('screen') ?? document.body).render(<StrictMode>{screen}</StrictMode>);
void workOffline();
