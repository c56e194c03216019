/** The icons that no screen has before a run has ended. */
export const LATER_ICONS = {
  film: 'M3.5 5.5h17v13h-17zm7 4v5l4-2.5z',
  share: 'M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8',
};
