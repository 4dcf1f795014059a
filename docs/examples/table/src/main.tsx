import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.js';
import './app.css';
import './board.css';
import { keepFocus } from './page/keepFocus.js';
import { ignoreSecondPresses } from './page/secondPresses.js';
import { openStorage } from './saving/storage.js';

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
