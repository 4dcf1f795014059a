/** How long after a press another one counts as its double, in milliseconds. */
export const doubleTime = 500;
/** How far a double may land from its press, in pixels. A finger is less exact than a mouse. */
export const reach = { mouse: 10, finger: 32 };
