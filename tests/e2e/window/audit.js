// The body of a function that lists what is wrong with the page as it is drawn now.
// A virtual list that measures its rows in two passes raises a harmless ResizeObserver notice.
const problems = new Set(window.faults.filter((fault) => !fault.includes('ResizeObserver loop')));
const report = (element, what) => problems.add(`${what}: ${element.outerHTML.slice(0, 160)}`);

const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
function luminance(layers) {
  for (const colour of layers) {
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
  }
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((it) => linear(it / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}
const grounds = (element) =>
  element ? [...grounds(element.parentElement), getComputedStyle(element).backgroundColor] : [];

for (const element of document.querySelectorAll('body *')) {
  const style = getComputedStyle(element);
  if (element.getClientRects().length === 0 || style.visibility === 'hidden') continue;
  if ([...element.childNodes].some((node) => node instanceof Text && node.data.trim())) {
    const ratio = luminance([style.color]) / luminance(grounds(element));
    if (Math.max(ratio, 1 / ratio) < 4.5) report(element, 'contrast below AA');
  }
  const hasName = element.textContent.trim() || element.ariaLabel || element.labels?.length;
  if (element.matches('button, input, textarea, .list, dialog') && !hasName) {
    report(element, 'no name');
  }
  if (element.matches('body > *, .scroll, .list, .toolbar, header')) {
    if (element.scrollWidth > element.clientWidth + 1) report(element, 'too wide');
  }
  const isCut = element.scrollWidth > element.clientWidth;
  if (element.matches('[data-root] .name') && isCut && element.clientWidth < 100) {
    report(element, 'name squeezed out');
  }
  if (element.matches('.clip') && isCut && style.direction === 'rtl') {
    if (/^[ -~]+$/.test(element.textContent)) report(element, 'start cut off');
  }
  if (element.matches('[role=tab]') && element.offsetTop > element.previousElementSibling?.offsetTop) {
    report(element, 'tabs on two rows');
  }
  if (element.matches('.upper > nav') && element.scrollHeight > element.clientHeight) {
    report(element, 'too tall');
  }
  if (element.matches('.notice, [role=alert] .empty')) report(element, 'an error');
}
return [...problems];
