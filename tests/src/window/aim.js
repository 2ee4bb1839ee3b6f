/* global find */
// A page that is still loading can move the target after the pointer has reached it. A press that
// lands elsewhere is kept from the page, and `endAim` reports the miss so that it is aimed again.
const aim = new AbortController();
const listen = (type, listener) =>
  addEventListener(type, listener, { capture: true, signal: aim.signal });
const place = (element) => JSON.stringify(element.getBoundingClientRect());
let pressed;
let hasMissed = false;

listen('pointerdown', (event) => {
  if (pressed) return;
  const [element] = find();
  hasMissed = !event.composedPath().includes(element);
  pressed = { element, place: element && place(element), x: event.x, y: event.y };
});

// It can also move between the press and the release.
listen('click', (event) => {
  if (!pressed?.element?.isConnected || pressed.isClicked) return;
  pressed.isClicked = true;
  const { element, x, y } = pressed;
  const isDrag = Math.hypot(event.x - x, event.y - y) > 3;
  if (isDrag) return;
  hasMissed ||= !event.composedPath().includes(element) && place(element) !== pressed.place;
});

for (const type of ['pointerdown', 'mousedown', 'mouseup', 'click', 'dblclick', 'contextmenu']) {
  listen(type, (event) => {
    if (!hasMissed) return;
    event.preventDefault();
    event.stopPropagation();
  });
}

window.endAim = () => {
  aim.abort();
  return hasMissed ? 'missed' : 'hit';
};
