/** A double click is one click: its second half may land on whatever the first has brought there. */

export function takeDoubleClicksAsOne(): void {
  let first: Element | null = null;
  const filter = (event: MouseEvent): void => {
    const target = event.target as Element;
    // A label hands its click on to its field, and a double click in a field selects a word.
    if (target.matches("input, textarea") && first?.closest("label, input, textarea")) return;
    const repeater = target.closest("[data-repeats]");
    if (event.detail < 2) first = target;
    else if (!first || !repeater?.contains(first)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", filter, { capture: true });
}
