/**
 * Runs in the page, on the table: what spills over its edge, the parts that lie on one another, text
 * that is too small, and whatever the person needs for their move and cannot press.
 */
export function layoutFaults(felt) {
  const page = felt.ownerDocument;
  const window = page.defaultView;
  window.scrollTo(0, 0);
  const all = (selector) => [...felt.querySelectorAll(selector)].filter(shows);
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) =>
    `${element.closest('[data-pile]')?.dataset.pile ?? element.className} ${element.ariaLabel ?? element.textContent}`.slice(
      0,
      60,
    );
  function shows(element) {
    const { width, height } = element.getBoundingClientRect();
    return width > 1 && height > 1 && element.checkVisibility({ opacityProperty: true });
  }

  // A pile's cards are meant to overlap, and the button of won cards lies on them.
  // A turned card's box is a little bigger than the card.
  const slack = 4;
  const parts = all(
    '.felt-card .card, .felt-plate, .felt-says p, .felt-news, .felt-known, .felt-spot > small, .felt-row > small, .felt-look, .felt-middle > dl, .felt-bar button, .felt-bar [role=status], .felt-rail label',
  );
  const groupOf = (part) =>
    part.closest('.felt-spot[data-role=won]') ?? part.closest('[data-pile]') ?? part;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  const faults = new Set();
  const edge = boxOf(felt);
  for (const [at, part] of parts.entries()) {
    const box = boxOf(part);
    const beyond = [edge.left - box.left, box.right - edge.right, box.bottom - edge.bottom];
    if (Math.max(...beyond) > slack) faults.add(`spills: ${nameOf(part)}`);
    for (const other of parts.slice(at + 1)) {
      if (groupOf(other) !== groupOf(part) && overlap(box, boxOf(other)))
        faults.add(`overlap: ${nameOf(groupOf(part))} and ${nameOf(groupOf(other))}`);
    }
  }

  for (const element of all('*')) {
    const hasText = [...element.childNodes].some((node) => node.nodeName === '#text');
    const isOrnament = element.closest('.card') !== null;
    const size = parseFloat(window.getComputedStyle(element).fontSize);
    if (hasText && !isOrnament && size > 0 && size < 11)
      faults.add(`${size}px text in ${element.closest('[class]').className}`);
  }

  for (const element of all('[data-playable], [data-move], .felt-trick .card')) {
    const { left, top, width, height } = boxOf(element);
    const shares = [0.1, 0.2, 0.35, 0.5, 0.8];
    const isInSight = shares.some((x) =>
      shares.some((y) =>
        element.contains(page.elementFromPoint(left + x * width, top + y * height)),
      ),
    );
    if (!isInSight) faults.add(`out of sight: ${nameOf(element)}`);
  }
  if (page.documentElement.scrollWidth > window.innerWidth) faults.add('the page is too wide');
  return [...faults];
}
