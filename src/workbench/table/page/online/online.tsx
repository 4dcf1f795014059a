import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../app.css';
import '../board.css';
import { Boundary } from '../faults/Boundary';
import { keepFocus } from '../frame/keepFocus';
import { ignoreSecondPresses } from '../frame/secondPresses';
import '../newGame.css';
import { loadingFault } from '../sitting';
import { DeadEnd } from './DeadEnd';
import './online.css';
import { OnlineApp } from './OnlineApp';

const root = document.getElementById('root');
if (root) {
  if (loadingFault) console.error(loadingFault.stack);
  ignoreSecondPresses();
  keepFocus(root);
  const undrawn = (
    <DeadEnd title="This table cannot be drawn">The game is kept. Reload to try again.</DeadEnd>
  );
  createRoot(root).render(
    <StrictMode>
      <div className="app">
        <Boundary resetBy={null} fallback={undrawn}>
          {loadingFault ? (
            <DeadEnd title="The game cannot be loaded">
              It has an error. Tell whoever sent you the link.
            </DeadEnd>
          ) : (
            <OnlineApp />
          )}
        </Boundary>
      </div>
    </StrictMode>,
  );
}
