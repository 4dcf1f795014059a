import type { FullRulebook } from '../../core/rulebook';
import { read, readBy } from '../../input/schema';
import type { Fields } from '../../input/untrusted';

/** The same game under another id. Its states and views have the new id, and its tables the old. */
export function renamed(book: FullRulebook, id: string): FullRulebook {
  const { sight, storage } = book;
  const asOld = <Value extends object>(value: Value): Value => ({ ...value, game: book.id });
  const asNew = <Value extends object>(value: Value): Value => ({ ...value, game: id });
  return {
    ...book,
    id,
    sight: {
      ...sight,
      view: (table, common) => sight.view(table, asNew(common)),
      // The view itself is passed on, since a sampler is kept for it.
      sample: (view, random) => Object.assign(sight.sample(view, random), { game: book.id }),
      standIn: (view) => sight.standIn(asOld(view)),
      openView: (view) => sight.openView(asOld(view)),
    },
    storage: {
      ...storage,
      schemas() {
        const schemas = storage.schemas();
        return {
          ...schemas,
          table: readBy((state) =>
            asNew(read(schemas.table, asOld(state as Fields), 'invalid-state', 'state')),
          ),
          view: readBy((view) =>
            read(schemas.view, asOld(view as Fields), 'invalid-state', 'view'),
          ),
        };
      },
      checkTable(state) {
        storage.checkTable(asOld(state));
      },
      open: (state) => storage.open(asOld(state)),
      close: (table, before) => asNew(storage.close(table, before)),
    },
  };
}
