// Makes one site of the guides, the examples and the API reference.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { CommentTag, Converter, DocumentReflection, normalizePath, ReflectionKind } from 'typedoc';

const inDocs = (path) => normalizePath(fileURLToPath(new URL(path, import.meta.url)));

const exampleFolders = ['games', 'starter', 'recipes', 'online'];

/** For each game's category, the page of its rules. */
const gamePages = {
  'Crisis in 4D': 'crisis-in-4d.md',
  'Space Station Escape': 'space-station-escape.md',
};

function titleGuides(project) {
  for (const guide of project.getReflectionsByKind(ReflectionKind.Document)) {
    guide.name = /^# (.+)/.exec(guide.content[0].text)?.[1] ?? guide.name;
    guide.frontmatter.group = 'Guides';
  }
}

/** Gives each example's file a page, so that a link to it is not a download. */
function addExamplePages(project) {
  const index = project.documents.find(({ name }) => name === 'Examples');
  const paths = exampleFolders.flatMap((folder) =>
    readdirSync(inDocs(`examples/${folder}`), { recursive: true })
      .map((file) => normalizePath(`${folder}/${file}`))
      .filter((path) => /\.tsx?$/.test(path) && !/\btest\b/.test(path)),
  );
  for (const path of paths) {
    const file = inDocs(`examples/${path}`);
    const code = `\`\`\`\`${path.split('.').pop()}\n${readFileSync(file, 'utf8')}\`\`\`\``;
    const content = [
      { kind: 'text', text: `# ${path}\n\n` },
      { kind: 'code', text: code },
    ];
    const page = new DocumentReflection(path, index, content, {});
    index.addChild(page);
    project.registerReflection(page, undefined, file);
  }
}

function linkGamePages(project) {
  const link = (path) => ({
    kind: 'relative-link',
    text: path,
    ...project.files.registerAbsolute(inDocs(path)),
  });
  const words = (text) => ({ kind: 'text', text });
  for (const { comment } of Object.values(project.reflections)) {
    const name = comment?.getTag('@category')?.content[0].text.trim();
    if (!Object.hasOwn(gamePages, name)) continue;
    comment.blockTags.push(
      new CommentTag('@see', [
        ...[words(`[The rules of ${name}](`), link(gamePages[name])],
        ...[words('), and [how to build an interface]('), link('interfaces.md'), words(').')],
      ]),
    );
  }
}

function dropThisParameters(project) {
  for (const parameter of project.getReflectionsByKind(ReflectionKind.Parameter)) {
    if (parameter.name === 'this') project.removeReflection(parameter);
  }
}

export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    titleGuides(project);
    addExamplePages(project);
    linkGamePages(project);
    dropThisParameters(project);
  });
}
