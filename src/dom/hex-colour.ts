/** From `#rrggbb` or `#rgb` to 0xRRGGBB. */
export const colourNumber = (hex: string): number =>
  parseInt(hex.length > 4 ? hex.slice(1) : hex.slice(1).replace(/./g, '$&$&'), 16);

/** WCAG's relative luminance. */
function luminanceOf(hex: string): number {
  const [red, green, blue] = [16, 8, 0].map((shift) => {
    const share = ((colourNumber(hex) >> shift) & 255) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio between two such colours, from 1 to 21. */
export function contrastOf(first: string, second: string): number {
  const [one, other] = [first, second].map((colour) => luminanceOf(colour) + 0.05);
  return Math.max(one / other, other / one);
}
