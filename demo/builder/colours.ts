/** By the name after `--arcade-`. */
export const COLOURS = { accent: 'Accent', background: 'Background', text: 'Text', field: 'Field' };

export const PALETTES: Record<string, Record<string, string | undefined>> = {
  Original: {},
  Paper: { accent: '#b3401a', background: '#fbf6ea', text: '#2c2420' },
  Ocean: { accent: '#5fd4ff', background: '#07203a', text: '#e6f5ff' },
  Forest: { accent: '#b8e986', background: '#10241a', text: '#eef7e8' },
  Neon: { accent: '#ff6fd8', background: '#170a26', text: '#fbeeff' },
};

/** Of a colour such as #ffcb52. */
function luminance(colour: string): number {
  const [red, green, blue] = [1, 3, 5].map((at) => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Black or white, whichever reads better on a colour. */
export const inkFor = (colour: string): string => (luminance(colour) > 0.18 ? '#000000' : '#ffffff');

/** As WCAG measures it, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const lights = [one, other].map((colour) => luminance(colour) + 0.05);
  return Math.max(...lights) / Math.min(...lights);
}
