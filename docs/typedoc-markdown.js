// Makes the API reference that the package ships: Markdown, with a page for each export.
import { Application, Converter, PageEvent } from 'typedoc';
import { dropThisParameters } from './typedoc-plugin.js';

/** A section with no words in it adds nothing to the signature above it. */
const wordlessSections = [
  /^#+ (Type )?Parameters\n\n(?!.*Description)(\|.*\n)+\n?/gm,
  /^#+ Returns\n\n(.+\n)+(\n(?=#|\*\*\*)|$(?![^]))/gm,
  /^#+ (Inherited from|Overrides)\n\n(.+\n)+\n?/gm,
];

function dropWordlessSections(page) {
  for (const section of wordlessSections) page.contents = page.contents.replace(section, '');
}

export function load(app) {
  // The settings extend the site's, and have no way to unset its style sheet.
  app.on(Application.EVENT_BOOTSTRAP_END, () => app.options.reset('customCss'));
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => dropThisParameters(project));
  app.renderer.on(PageEvent.END, dropWordlessSections);
}
