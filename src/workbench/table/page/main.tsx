import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import './app.css';
import './board.css';
import { keepFocus } from './frame/keepFocus';
import { ignoreSecondPresses } from './frame/secondPresses';
import { openStorage } from './saving/storage';

const root = document.getElementById('root');
if (root) {
  openStorage();
  ignoreSecondPresses();
  keepFocus(root);
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
