/** What an author's game may import, besides the root. */
export const libraryEntries = [
  'bots',
  'define',
  'games',
  'learning',
  'room',
  'testing',
  'text',
  'ui',
];
