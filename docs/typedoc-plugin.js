// Makes one site of the guides, the examples and the API reference.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  Comment,
  CommentTag,
  Converter,
  DocumentReflection,
  normalizePath,
  ReflectionKind,
} from 'typedoc';

const inDocs = (path) => normalizePath(fileURLToPath(new URL(path, import.meta.url)));

const exampleFolders = [
  '../src/classics',
  'examples/games',
  'examples/starter',
  'examples/recipes',
];

/** For each game's category, the page of its rules. */
const gamePages = {
  'Crisis in 4D': 'crisis-in-4d.md',
  'Space Station Escape': 'space-station-escape.md',
};

/** For a category of functions, the guide that teaches them. */
const guidePages = {
  Classics: 'games.md',
  Matches: 'saving.md',
  Bots: 'bots.md',
  Search: 'bots.md',
  Simulation: 'bots.md',
  Learning: 'learning.md',
  Text: 'interfaces.md',
  Interfaces: 'interfaces.md',
  Rooms: 'servers.md',
  Hosts: 'servers.md',
  Clients: 'servers.md',
  Stores: 'servers.md',
  Defining: 'defining.md',
  Helpers: 'defining.md',
  'Defined games': 'defining.md',
  Testing: 'defining.md',
};

/** For each kind of export, its folder in the Markdown reference. */
const apiFolders = {
  [ReflectionKind.Variable]: 'variables',
  [ReflectionKind.Function]: 'functions',
  [ReflectionKind.Class]: 'classes',
  [ReflectionKind.Interface]: 'interfaces',
  [ReflectionKind.TypeAlias]: 'type-aliases',
};

/** So small that an example's source comes after every guide that a search finds. */
const exampleRelevance = 0.0001;

const words = (text) => ({ kind: 'text', text });
const categoryOf = (comment) => comment?.getTag('@category')?.content[0].text.trim();

function linkTo(project, path) {
  return { kind: 'relative-link', text: path, ...project.files.registerAbsolute(inDocs(path)) };
}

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
    readdirSync(inDocs(folder), { recursive: true })
      .map((file) => normalizePath(`${folder}/${file}`))
      .filter((path) => /\.tsx?$/.test(path) && !/\btest\b|classics.index/.test(path)),
  );
  for (const path of paths) {
    const file = inDocs(path);
    const title = path.replace(/^(examples|\.\.\/src)\//, '');
    const code = `\`\`\`\`${path.split('.').pop()}\n${readFileSync(file, 'utf8')}\`\`\`\``;
    const content = [
      { kind: 'text', text: `# ${title}\n\n` },
      { kind: 'code', text: code },
    ];
    const page = new DocumentReflection(title, index, content, {});
    page.relevanceBoost = exampleRelevance;
    index.addChild(page);
    project.registerReflection(page, undefined, file);
  }
}

/** The guides link to the Markdown reference. In the site, each such link leads to the site's own page. */
function linkExportPages(project) {
  project.files.registerReflection(inDocs('api/README.md'), project.children[0]);
  for (const entry of project.children) {
    for (const each of entry.children) {
      const page = `api/${entry.name}/${apiFolders[each.kind]}/${each.name}.md`;
      project.files.registerReflection(inDocs(page), each);
    }
  }
}

function linkGamePages(project) {
  const link = (path) => linkTo(project, path);
  for (const { comment } of Object.values(project.reflections)) {
    const name = categoryOf(comment);
    if (!Object.hasOwn(gamePages, name)) continue;
    comment.blockTags.push(
      new CommentTag('@see', [
        ...[words(`[The rules of ${name}](`), link(gamePages[name])],
        ...[words('), and [how to build an interface]('), link('interfaces.md'), words(').')],
      ]),
    );
  }
}

/** Opens each function's page on its description, its guide and its example, above the types. */
function leadWithWords(project) {
  for (const declaration of project.getReflectionsByKind(ReflectionKind.Function)) {
    const { comment } = declaration.signatures[0];
    if (!comment || declaration.comment) continue;
    const lead = new Comment(comment.summary, comment.getTags('@example'));
    const guide = guidePages[categoryOf(comment)];
    if (guide) {
      const title = /^# (.+)/.exec(readFileSync(inDocs(guide), 'utf8'))[1];
      lead.summary.push(words(`\n\nThe guide is [${title}](`), linkTo(project, guide), words(').'));
    }
    declaration.comment = lead;
    comment.summary = [];
    comment.removeTags('@example');
  }
}

export function dropThisParameters(project) {
  for (const parameter of project.getReflectionsByKind(ReflectionKind.Parameter)) {
    if (parameter.name === 'this') project.removeReflection(parameter);
  }
}

export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    titleGuides(project);
    addExamplePages(project);
    linkExportPages(project);
    linkGamePages(project);
    leadWithWords(project);
    dropThisParameters(project);
  });
}
