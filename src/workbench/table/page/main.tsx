import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import './app.css';
import './board.css';
import { Boundary } from './faults/Boundary';
import { FaultPanel } from './faults/FaultPanel';
import { report, reportFault, showFault } from './faults/report';
import { keepFocus } from './frame/keepFocus';
import { ignoreSecondPresses } from './frame/secondPresses';
import { openTable } from './opening';
import { openStorage } from './saving/storage';
import { loadingFault, sitting } from './sitting';

const { typed, edition, failure } = sitting;

/** The table, unless the author's file cannot be loaded. Then no stored game is touched. */
function start(): ReactNode {
  if (failure !== undefined) showFault(failure);
  if (loadingFault) reportFault(loadingFault);
  if (failure !== undefined || loadingFault) return null;
  openStorage();
  try {
    return <App greeting={openTable()} />;
  } catch (error) {
    report(error);
    return <App greeting={null} />;
  }
}

const root = document.getElementById('root');
if (root) {
  // Whatever a press throws ends up here, so no button fails in silence.
  addEventListener('error', ({ error, message }) => {
    report(error ?? message);
  });
  addEventListener('unhandledrejection', ({ reason }) => {
    report(reason);
  });
  ignoreSecondPresses();
  keepFocus(root);
  const app = start();
  createRoot(root, { onCaughtError: report }).render(
    <StrictMode>
      <Boundary resetBy={null} fallback={null}>
        {app}
      </Boundary>
      <FaultPanel file={edition && typed} canClose={app !== null} />
    </StrictMode>,
  );
}
