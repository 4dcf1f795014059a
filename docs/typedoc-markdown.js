// Makes the API reference that the package ships: Markdown, with a page for each entry.
import { readdirSync, readFileSync } from 'node:fs';
import { Application, Converter, PageEvent, RendererEvent } from 'typedoc';
import { dropThisParameters, exportNamed, inDocs } from './typedoc-plugin.js';

/** A section with no words in it adds nothing to the signature above it. */
const wordlessSections = [
  /^#+ (Type )?Parameters\n\n(?!.*Description)(\|.*\n)+\n?/gm,
  /^#+ Returns\n\n(.+\n)+(\n(?=#|\*\*\*)|$(?![^]))/gm,
  /^#+ (Inherited from|Overrides)\n\n(.+\n)+\n?/gm,
];

function dropWordlessSections(page) {
  for (const section of wordlessSections) page.contents = page.contents.replace(section, '');
}

/** A guide's link to the reference must lead to the export that its text names. */
function checkLinksOfGuides(app, project) {
  for (const guide of readdirSync(inDocs('.')).filter((file) => file.endsWith('.md'))) {
    const links = readFileSync(inDocs(guide), 'utf8').matchAll(/\[`(\w+)`\]\(api\/(.+?)\)/g);
    for (const [link, name, url] of links) {
      const target = exportNamed(project, name);
      const wanted = target && app.renderer.router.getFullUrl(target);
      if (url !== wanted) app.logger.warn(`In ${guide}, ${link} should lead to ${wanted}`);
    }
  }
}

export function load(app) {
  // The settings extend the site's, and have no way to unset its style sheet.
  app.on(Application.EVENT_BOOTSTRAP_END, () => app.options.reset('customCss'));
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => dropThisParameters(project));
  app.renderer.on(PageEvent.END, dropWordlessSections);
  app.renderer.on(RendererEvent.END, ({ project }) => checkLinksOfGuides(app, project));
}
