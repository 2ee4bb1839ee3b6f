/** Each is `#rrggbb`. */
export const isColour = (text: string): boolean => /^#[0-9a-f]{6}$/i.test(text);

const channels = (colour: string) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour).map((channel) => {
    const value = channel / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a / b, b / a);
}

/** Above this, black text has more contrast than white. */
export const isLight = (colour: string): boolean => luminance(colour) > 0.179;

/** Moves every channel by `share` of the way to `end`: 0 for black, 255 for white. */
export function shade(colour: string, end: number, share: number): string {
  const moved = channels(colour).map((channel) => Math.round(channel + (end - channel) * share));
  return `#${moved.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
