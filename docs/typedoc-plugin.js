// Tidies the site: guides take their titles from their headings, and `this: void` is left out.
import { Converter, ReflectionKind } from 'typedoc';

export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const guide of project.getReflectionsByKind(ReflectionKind.Document)) {
      guide.name = /^# (.+)/.exec(guide.content[0].text)?.[1] ?? guide.name;
      guide.frontmatter.group = 'Guides';
    }
    for (const parameter of project.getReflectionsByKind(ReflectionKind.Parameter)) {
      if (parameter.name === 'this') project.removeReflection(parameter);
    }
  });
}
