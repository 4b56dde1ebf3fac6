// A control may vanish when it is used, as an edge does when it is cut. The focus then goes to the
// nearest thing that held the control, so that the keyboard carries on from the same place.
export function keepFocus(): void {
  let path: (HTMLElement | SVGElement)[] = [];
  addEventListener("focusin", (event) => {
    path = event
      .composedPath()
      .filter((part) => part instanceof HTMLElement || part instanceof SVGElement);
  });
  new MutationObserver(() => {
    const [control, ...holders] = path;
    const canHaveFocus =
      control?.matches("a, :enabled, summary, [tabindex]") && control.isConnected;
    const holder = holders.find((part) => part.isConnected);
    if (
      !canHaveFocus &&
      holder &&
      [control, document.body].some((old) => old === document.activeElement)
    ) {
      holder.setAttribute("tabindex", holder.getAttribute("tabindex") ?? "-1");
      holder.focus({ preventScroll: true });
    }
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "tabindex"],
  });
}
