/** Asks before the player leaves a page on which a clock is running against them. */

/** @type {() => Promise<boolean> | null} */
let warn = () => null;

/** @param {typeof warn} warning Asks whether to go on. Null while nothing is at stake. */
export function warnBeforeLeaving(warning) {
  warn = warning;
  document.addEventListener("click", async (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || link.target || link.pathname === location.pathname) return;
    const answer = !opensElsewhere(event) && !event.defaultPrevented && warn();
    if (!answer) return;
    event.preventDefault();
    if (await answer) location.assign(link.href);
  });
}

/** @param {Event} click On a link. @returns Whether it asks for another tab or window. */
export function opensElsewhere(click) {
  return click instanceof MouseEvent && (click.ctrlKey || click.metaKey || click.shiftKey);
}

export async function mayLeave() {
  return (await warn()) ?? true;
}
