const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

function turnLatinText(): void {
  for (const element of document.querySelectorAll<HTMLElement>('.clip, .clamp, .wrap')) {
    element.toggleAttribute('data-latin', !RIGHT_TO_LEFT.test(element.textContent));
  }
}

/**
 * In a mirrored window, text without a right-to-left letter must run from the left, or a clipped
 * line loses its start. WebKit cuts by `direction` alone, and `dir="auto"` would also turn a
 * translated sentence that starts with a name. Gives the function that stops this.
 */
export function keepLatinTextLeftToRight(): () => void {
  const observer = new MutationObserver(turnLatinText);
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  turnLatinText();
  return () => observer.disconnect();
}
