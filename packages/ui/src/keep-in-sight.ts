/** The ref of whichever row is selected. It scrolls when the selection moves, and at no other render. */
export function keepInSight(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: "nearest" });
}
