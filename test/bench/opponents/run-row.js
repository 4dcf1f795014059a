// Measures one row for `index.js`, and prints its lines of Markdown as JSON.
import { rows } from './rows.js';

const [name, options] = process.argv.slice(2);
const { measure, ...row } = rows[name];
const lines = measure({ ...row, ...JSON.parse(options) });
const { user, system } = process.cpuUsage();
console.log(JSON.stringify({ lines, seconds: (user + system) / 1e6 }));
