/**
 * As much of a gamepad as its mapping promises. Without the standard one, that is a stick first and the main buttons
 * first. Any later axis may be a trigger, which rests at -1 once it has been pulled.
 */
export function promisedBy({ mapping, buttons, axes }: Gamepad): Pick<Gamepad, 'buttons' | 'axes'> {
  return mapping === 'standard'
    ? { buttons, axes }
    : { buttons: buttons.slice(0, 4), axes: axes.slice(0, 2) };
}
