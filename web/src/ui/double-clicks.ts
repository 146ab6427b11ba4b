/**
 * A button that commits often turns into another under the pointer: Move into End activation,
 * Resign into Really resign. The second half of a double click must not press that one.
 */
export function ignoreDoubleClicks(): void {
  const ignore = (event: PointerEvent): void => {
    const commits =
      event.target instanceof Element && event.target.closest('.primary, [data-commits]');
    if (!commits || event.detail < 2 || event.pointerType !== 'mouse') return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('click', ignore, { capture: true });
}
