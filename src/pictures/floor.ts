// A floor of cells in a host's colour, through which its backdrop shows.
import type { OwnArt } from '../contract/own-art.js';
import { cssColour } from '../core/css-colour.js';

/** How much of a backdrop the floor hides. The field's colour has hidden some of it already. */
const FROSTING = { plain: 0.55, onField: 0.3 };

export function floorOf({ backdrop, field }: OwnArt): OwnArt['paintFloor'] {
  if (!backdrop && !field) return undefined;
  return (context, cols, rows, plain) => {
    context.save();
    context.translate(-cols / 2, -rows / 2);
    context.clearRect(0, 0, cols, rows);
    if (backdrop) context.globalAlpha = field ? FROSTING.onField : FROSTING.plain;
    context.fillStyle = cssColour(field?.() ?? plain);
    context.fillRect(0, 0, cols, rows);
    context.globalAlpha = 0.05;
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        context.fillStyle = (x + y) % 2 ? '#fff' : '#000';
        context.fillRect(x, y, 1, 1);
      }
    }
    context.restore();
  };
}
