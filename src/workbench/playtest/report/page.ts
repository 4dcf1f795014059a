import { generator } from '../../command/file-kinds';
import { ruleText } from '../compare-flag';
import type { Results } from '../playtest';
import { findingsOf, leftOutOf, summaryOf, warningsOf } from './findings';
import { Markup, markup } from './markup';
import {
  changesSection,
  courseSection,
  deadSection,
  fairnessSection,
  oddSection,
  skillSection,
} from './sections';

const style = new Markup(`
body { font: 16px/1.5 system-ui, sans-serif; color: #222; background: #fff; max-width: 50rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #ccd; }
li { margin: 0.4rem 0; }
svg { display: block; max-width: 100%; height: auto; margin: 1rem 0; }
.wide { overflow-x: auto; margin: 1rem 0; }
table { border-collapse: collapse; width: 100%; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
th, td { text-align: left; padding: 0.3rem 0.6rem; border-bottom: 1px solid #e1e5e9; }
tbody th { font-weight: normal; }
small { color: #555; white-space: nowrap; }
strong { color: #a03f00; white-space: nowrap; }
.warning { background: #fff4dc; border-left: 4px solid #e69f00; padding: 0.5rem 0.8rem; }
dd { margin: 0 0 0.5rem; }
dd code, .warning code { display: block; font-size: 0.8rem; user-select: all; color: #444; }
`);

/** The report: one file, with no script, that asks the network for nothing. */
export function pageOf(results: Results): string {
  const sections = [
    changesSection,
    fairnessSection,
    courseSection,
    skillSection,
    deadSection,
    oddSection,
  ];
  const rules = results.variants.map(({ label, rules: inForce }) => {
    const all = Object.entries(inForce)
      .map(([name, value]) => ruleText(name, value))
      .filter((rule) => rule !== label);
    return all.length > 0
      ? markup`<p>With ${label}, the house rules were ${all.join(', ')}.</p>`
      : '';
  });
  const { leftOut, games } = results;
  const fault = leftOut
    ? markup`<p class="warning">${leftOutOf(leftOut, games)} <code>${leftOut.replay}</code></p>`
    : '';
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${new Markup(generator)}
<title>Playtest of ${results.name}</title>
<style>${style}</style>
</head>
<body>
<main>
<h1>Playtest of ${results.name}</h1>
${fault}
<ul>${findingsOf(results).map((finding) => markup`<li>${finding}</li>\n`)}</ul>
${warningsOf(results).map((warning) => markup`<p class="warning">${warning}</p>\n`)}
<p>${summaryOf(results)}</p>
${sections.map((section) => section(results))}
<h2>How to read this</h2>
<p>Ranges in brackets are 95% intervals, each taken alone, and exact for a share of games. A game "looks fair" only if they put every seat within a tenth of an even share. "More than luck" is stricter: it allows for every seat, measure or contest that was looked at, so luck alone passes for a finding on each question in at most one playtest of twenty. Bots do not bluff, bargain or bear grudges, and people do.</p>
${rules}
</main>
</body>
</html>
`.source;
}
